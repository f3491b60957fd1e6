"""What the coach is doing, and all that its parts work with. Its message follows from its state."""

from ...origin import Origin
from ...position import Position
from ...protocol.question import Answer, Question
from ...protocol.verdicts import LOSSES, NEVER
from ..play.clock import Clock
from ..play.events import CHANGED
from ..play.outlook import Outlook
from ..play.stage import MOVED_ON, Stage
from ..play.table import Table
from ..play.voice import BAD, BUSY, GOOD, Notice, Voice
from ..play.wording import FOR_GUESSED_CARDS, THINKING
from ..saves.preferences import Preferences
from ..saves.saved_game import SavedGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeVar

    from ..play.clock import Scheduler
    from ..practice.notebook import Notebook
    from .advisers import Advisers

    A = TypeVar("A", bound=Answer)

WORK, PAUSE = "coach at work", "coach's pause"
"""The scheduler's names for what lasts no longer than an activity."""
_NOTICEABLE_WAIT = 0.6


class Activity:
    """One thing that the coach does, such as waiting, hinting or showing. This one only tells."""

    is_running = False
    """Whether it goes on by itself. If so, it cannot be put away."""

    def __init__(self, notice: Notice | None = None) -> None:
        self._notice = notice

    def notice(self) -> Notice | None:
        return self._notice

    def hint_kind(self) -> str:
        """`winning` or `fair`, if it shows a hint."""
        return ""

    def controls(self) -> "Sequence[str]":
        """The commands to offer for as long as it lasts, even under a passing remark."""
        return ()


class Waiting(Activity):
    is_running = True

    def notice(self) -> Notice:
        return Notice(THINKING, BUSY)


RESTING = Activity()


class Coach:
    """It speaks of whatever is on the stage. `advisers` and `notebook` come with the extras."""

    def __init__(
        self,
        stage: Stage,
        table: Table,
        clock: Clock,
        voice: Voice,
        preferences: Preferences,
        scheduler: "Scheduler",
        has_solver: bool,
    ) -> None:
        self.stage = stage
        self.table = table
        self.clock = clock
        self.voice = voice
        self.preferences = preferences
        self.scheduler = scheduler
        self.has_solver = has_solver
        self.outlook = Outlook(table, voice, scheduler, self._exits)
        self.advisers: Advisers
        self.notebook: Notebook
        self.activity = RESTING
        self.taken_back = 0
        """The turns that Take me back has just undone. A review still covers them."""
        self.turning_points: set[Position] = set()
        """Where the player has been told that a move lost."""
        self._verdict = ""
        self._hopeless: Origin | None = None
        stage.events.on(MOVED_ON, self._moved_on)
        table.events.on(CHANGED, lambda: setattr(self, "taken_back", 0))

    @property
    def verdict(self) -> str:
        """What the solver has said of the position on the stage, if anything."""
        return NEVER if self.stage.game.origin == self._hopeless else self._verdict

    @property
    def is_at_a_dead_end(self) -> bool:
        return self.outlook.dead_end and not self.stage.study

    @property
    def remedies(self) -> "Sequence[str]":
        """The commands to offer in a lost game. None helps if the deal never could be won."""
        can_help = self.has_solver and self.verdict != NEVER and self.stage.game.move_count
        return ("review", "take-back") if can_help else ()

    def learn(self, verdict: str) -> None:
        self._verdict = verdict
        if verdict == NEVER:
            self._hopeless = self.stage.game.origin

    def qualified(self, notice: Notice) -> Notice:
        """Where cards were guessed, what tells of a win or a loss says that it rests on them."""
        is_news = notice.tone in (GOOD, BAD) or "go-back" in notice.actions
        is_verdict = is_news or self.stage.study or (self.verdict in LOSSES and notice.tone != BUSY)
        if is_verdict and self.stage.game.origin.is_guessed:
            return notice.adding(FOR_GUESSED_CARDS)
        return notice

    def begin(self, activity: Activity, *, aloud: bool = True) -> None:
        self._become(activity)
        self.voice.hush()
        if aloud:
            self._speak()

    def tell(self, notice: Notice) -> None:
        """An answer that stands until the next move."""
        self.begin(Activity(notice))

    def wait(self, waiting: Activity | None = None) -> None:
        self.begin(waiting or Waiting(), aloud=False)
        self.scheduler.after("waiting", _NOTICEABLE_WAIT, self._speak)

    def rest(self) -> None:
        self._become(RESTING)

    def ask(
        self,
        kind: "type[A]",
        seconds: float,
        then: "Callable[[A | None], None]",
        about: SavedGame | None = None,
        *,
        aside: bool = False,
    ) -> None:
        """`then` gets None if there is no solver.

        A question lasts as long as the activity that waits for it, so no answer comes stale.
        One that is asked `aside` outlasts activities, and gives way to their questions.
        """
        saved = about or self.stage.saved
        question = Question(kind.ASK, saved.game.origin, "", seconds).to_json()
        turns = saved.attempt_turns()
        send = self.advisers.ask_aside if aside else self.advisers.ask
        send(question, lambda data: then(kind.from_json(data) if data else None), turns)

    def _exits(self) -> "Sequence[str]":
        """The best ways out of a dead end, and never more than two."""
        if self.stage.commands.can("easier"):
            if self.verdict == NEVER:
                return ("easier",)
            return "review" if self.remedies else "undo", "easier"
        return ("new",) if self.verdict == NEVER else self.remedies or ("undo", "new")

    def _speak(self) -> None:
        if notice := self.activity.notice():
            self.voice.speak(self.qualified(notice).in_full())

    def _moved_on(self) -> None:
        self._verdict = ""
        self.rest()

    def _become(self, activity: Activity) -> None:
        before, self.activity = self.activity, activity
        self.stage.end_interlude()
        if before is not RESTING:
            for name in (WORK, PAUSE, "waiting"):
                self.scheduler.cancel(name)
            self.advisers.forget()
