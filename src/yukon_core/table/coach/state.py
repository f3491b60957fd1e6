"""What the coach is doing. Its message follows from that, and never the other way round."""

from ..play.events import CHANGED, Events
from ..play.notice import Notice
from ..play.voice import Voice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

INTERRUPTED = "interrupted"
"""An activity has given way to another, so whatever it had set going must stop."""


class Activity:
    """One thing that the coach does, such as waiting, hinting or showing. This one is resting."""

    is_running = False
    """Whether it goes on by itself. If so, it cannot be put away."""

    def notice(self) -> Notice | None:
        return None

    def controls(self) -> "Sequence[str]":
        """The commands to offer for as long as it lasts, even under a passing remark."""
        return ()


RESTING = Activity()


class Told(Activity):
    """An answer that stands until the next move."""

    def __init__(self, notice: Notice) -> None:
        self._notice = notice

    def notice(self) -> Notice:
        return self._notice


class Coach:
    """`remedies` are the commands to offer in a lost game."""

    def __init__(self, table_events: Events, voice: Voice, remedies: "Sequence[str]") -> None:
        self.activity = RESTING
        self.remedies = remedies
        self.events = Events()
        self._voice = voice
        table_events.on(CHANGED, self.rest)

    def begin(self, activity: Activity, *, aloud: bool = True) -> None:
        self._become(activity)
        self._voice.hush()
        if aloud and (notice := activity.notice()):
            self._voice.speak(notice.in_full())

    def tell(self, notice: Notice) -> None:
        self.begin(Told(notice))

    def rest(self) -> None:
        self._become(RESTING)

    def _become(self, activity: Activity) -> None:
        self.activity = activity
        self.events.announce(INTERRUPTED)
