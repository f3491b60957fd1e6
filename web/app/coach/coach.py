"""What the coach is doing, and all that its parts work with. Its message follows from its state."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from app.play.endgame import Endgame
from app.play.messages import BAD, BUSY, GOOD, Message
from app.play.narration import FOR_GUESSED_CARDS
from app.play.stage import MOVED_ON, Stage
from app.play.table import Clock
from app.storage.preferences import Preferences
from app.storage.saved_game import SavedGame
from app.types import Scheduler
from app.worker.protocol import LOSSES, NEVER, Answer, Question
from yukon_core.language import _
from yukon_core.origin import Origin
from yukon_core.position import Position

if TYPE_CHECKING:
    from app.coach.progress import SlipLog
    from app.coach.workers import Workers

    A = TypeVar("A", bound=Answer)


WORK, PAUSE = "coach at work", "coach's pause"
"""The scheduler's names for what lasts no longer than an activity."""
_NOTICEABLE_WAIT = 0.6
SOLVER_OFF = _("On this page the coach cannot work that out. Fair hints still work.")
SOLVER_MISSING = _("The coach cannot work that out just now. Fair hints still work.")


class Activity:
    """One thing that the coach does, such as waiting, hinting or showing. This one only tells."""

    is_running = False
    """Whether it goes on by itself. If so, it cannot be put away."""

    def __init__(self, message: Message | None = None) -> None:
        self._message = message

    def message(self) -> Message | None:
        return self._message

    def hint_kind(self) -> str:
        """`winning` or `fair`, if it shows a hint."""
        return ""

    def controls(self) -> Sequence[str]:
        """The commands to offer for as long as it lasts, even under a passing message."""
        return ()


class Waiting(Activity):
    is_running = True

    def message(self) -> Message:
        return Message(_("Thinking…"), BUSY)


RESTING = Activity()


class Coach:
    """It speaks of whatever is on the stage. `workers` and `slip_log` come with the extras."""

    def __init__(
        self,
        stage: Stage,
        clock: Clock,
        preferences: Preferences,
        scheduler: Scheduler,
        has_solver: bool,
    ) -> None:
        self.stage = stage
        self.table = stage.table
        self.clock = clock
        self.messages = stage.messages
        self.preferences = preferences
        self.scheduler = scheduler
        self.has_solver = has_solver
        self.endgame = Endgame(stage.table, stage.messages, scheduler, self._exits)
        self.activity = RESTING
        self.turning_points: set[Position] = set()
        """Where the player has been told that a move lost."""
        self._verdict = ""
        self._hopeless: Origin | None = None
        stage.events.on(MOVED_ON, self._moved_on)

    @property
    def verdict(self) -> str:
        """What the solver has said of the position on the stage, if anything."""
        return NEVER if self.stage.game.origin == self._hopeless else self._verdict

    @property
    def is_at_a_dead_end(self) -> bool:
        return self.endgame.dead_end and not self.stage.study

    @property
    def remedies(self) -> Sequence[str]:
        """The commands to offer in a lost game. None helps if the deal never could be won."""
        can_help = self.has_solver and self.verdict != NEVER and self.stage.game.move_count
        return ("take-back", "review") if can_help else ()

    def equip(self, workers: "Workers", slip_log: "SlipLog") -> None:
        self.workers, self.slip_log = workers, slip_log

    def learn(self, verdict: str) -> None:
        self._verdict = verdict
        if verdict == NEVER:
            self._hopeless = self.stage.game.origin

    def qualified(self, message: Message) -> Message:
        """Where cards were guessed, what tells of a win or a loss says that it rests on them."""
        is_news = message.tone in (GOOD, BAD) or "go-back" in message.actions
        is_verdict = (
            is_news or self.stage.study or (self.verdict in LOSSES and message.tone != BUSY)
        )
        if is_verdict and self.stage.game.origin.is_guessed:
            return message.adding(FOR_GUESSED_CARDS)
        return message

    def begin(self, activity: Activity, *, aloud: bool = True) -> None:
        self._become(activity)
        self.messages.hush()
        if aloud:
            self._speak()

    def tell(self, message: Message) -> None:
        """An answer that stands until the next move."""
        self.begin(Activity(message))

    def tell_of_no_solver(self) -> None:
        self.tell(Message(SOLVER_MISSING if self.has_solver else SOLVER_OFF))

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
        question = Question(kind.ASK, saved.game.origin, saved.attempt_text(), seconds).to_json()
        send = self.workers.ask_aside if aside else self.workers.ask
        send(question, lambda data: then(kind.from_json(data) if data else None))

    def _exits(self) -> Sequence[str]:
        """The ways out of a dead end, the best first."""
        easier = ["easier"] * self.stage.commands.can("easier")
        if self.verdict == NEVER:
            return easier or ["new"]
        return list(self.remedies) + easier if self.remedies else ["undo"] + (easier or ["new"])

    def _speak(self) -> None:
        if message := self.activity.message():
            self.messages.speak(self.qualified(message).in_full())

    def _moved_on(self) -> None:
        self._verdict = ""
        self.rest()

    def _become(self, activity: Activity) -> None:
        before, self.activity = self.activity, activity
        self.stage.end_preview()
        if before is not RESTING:
            for name in (WORK, PAUSE, "waiting"):
                self.scheduler.cancel(name)
            self.workers.forget()
