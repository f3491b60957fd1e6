"""What the coach is doing. Its message follows from that, and never the other way round."""

from ...protocol.verdicts import NEVER
from ..play.events import CHANGED, DEALT, Events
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

    def hint_kind(self) -> str:
        """`winning` or `fair`, if it shows a hint."""
        return ""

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
    def __init__(self, table_events: Events, voice: Voice, remedies: "Sequence[str]") -> None:
        self.activity = RESTING
        self.verdict = ""
        """What the solver has said of this position, if anything."""
        self.taken_back = 0
        """The turns that Take me back has just undone. A review still covers them."""
        self.events = Events()
        self._voice = voice
        self._remedies = remedies
        table_events.on(CHANGED, self._moved_on)
        table_events.on(DEALT, lambda: self.learn(""))

    @property
    def remedies(self) -> "Sequence[str]":
        """The commands to offer in a lost game. None helps if the deal never could be won."""
        return () if self.verdict == NEVER else self._remedies

    @property
    def exits(self) -> "Sequence[str]":
        """The best ways out of a dead end, and never more than two."""
        return ("new",) if self.verdict == NEVER else self._remedies or ("undo", "new")

    def learn(self, verdict: str) -> None:
        self.verdict = verdict

    def begin(self, activity: Activity, *, aloud: bool = True) -> None:
        self._become(activity)
        self._voice.hush()
        if aloud and (notice := activity.notice()):
            self._voice.speak(notice.in_full())

    def tell(self, notice: Notice) -> None:
        self.begin(Told(notice))

    def rest(self) -> None:
        self._become(RESTING)

    def _moved_on(self) -> None:
        if self.verdict != NEVER:
            self.learn("")
        self.taken_back = 0
        self.rest()

    def _become(self, activity: Activity) -> None:
        self.activity = activity
        self.events.announce(INTERRUPTED)
