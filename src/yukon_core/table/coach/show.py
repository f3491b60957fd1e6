"""“Watch the solver”: the solver plays the rest, a move at a time, each shown before it is made."""

from ...protocol.hints import HintAnswer
from ..play.clock import Clock
from ..play.notice import GOOD, Notice
from ..play.outlook import Outlook
from ..play.table import Table
from ..saves.transcript import SOLVER
from . import wording
from .asking import Asker, Waiting
from .pointing import Pointer
from .state import INTERRUPTED, Coach

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.scheduler import Scheduler

_THINKING_SECONDS = 10
_GLANCE_SECONDS = 0.4
_READING_PACE = 30
"""Letters a second: a longer reason stands for longer."""


class Showing(Waiting):
    """`pointer` shows what is about to be played. It is None while the solver looks for that."""

    def __init__(self, paused: bool, pointer: Pointer | None = None) -> None:
        self.paused = paused
        self.pointer = pointer

    def notice(self) -> Notice:
        if shown := self.pointer:
            return Notice(shown.reason, GOOD, marks=shown.reason_marks, arrows=shown.arrows)
        return super().notice()

    def controls(self) -> list[str]:
        return ["resume" if self.paused else "pause", "step", "take-over"]


class Show:
    def __init__(
        self,
        coach: Coach,
        asker: Asker,
        table: Table,
        outlook: Outlook,
        clock: Clock,
        scheduler: "Scheduler",
    ) -> None:
        self._coach = coach
        self._asker = asker
        self._table = table
        self._outlook = outlook
        self._clock = clock
        self._scheduler = scheduler
        coach.events.on(INTERRUPTED, lambda: scheduler.cancel("show"))

    def start(self) -> None:
        self._ask(paused=False, last=None)

    def pause(self) -> None:
        """Pause, or go on after a pause."""
        if showing := self._showing():
            showing.paused = not showing.paused
            self._wait_then_play(showing)

    def hold(self) -> None:
        if (showing := self._showing()) and not showing.paused:
            self.pause()

    def step(self) -> None:
        self.hold()
        self._play()

    def stop(self) -> None:
        if self._showing():
            self._coach.tell(Notice(wording.YOUR_TURN))

    def _showing(self) -> Showing | None:
        activity = self._coach.activity
        return activity if isinstance(activity, Showing) else None

    def _ask(self, paused: bool, last: Pointer | None) -> None:
        if not self._table.game.position.won:
            waiting = Showing(paused)
            self._asker.ask(
                HintAnswer,
                _THINKING_SECONDS,
                lambda hint: self._answered(hint, waiting, last),
                waiting,
            )

    def _answered(self, hint: HintAnswer | None, waiting: Showing, last: Pointer | None) -> None:
        game, coach = self._table.game, self._coach
        if not hint:
            coach.tell(self._asker.no_solver())
            return
        coach.learn(hint.verdict)
        if not hint.winning:
            text = wording.NOTHING_TO_SHOW if hint.lost else wording.NO_WIN_FOUND
            coach.tell(Notice(text, actions=coach.remedies if game.move_count else ()))
        else:
            showing = Showing(waiting.paused, Pointer(game.position, hint, last))
            coach.begin(showing)
            self._wait_then_play(showing)

    def _wait_then_play(self, showing: Showing) -> None:
        if showing.pointer and not showing.paused:
            letters = len(str(showing.pointer.reason))
            self._scheduler.after("show", _GLANCE_SECONDS + letters / _READING_PACE, self._play)
        else:
            self._scheduler.cancel("show")

    def _play(self) -> None:
        if not self._clock.visible:
            self.hold()
        elif (showing := self._showing()) and (shown := showing.pointer):
            self._table.play_turn(self._outlook.way_home or shown.moves, SOLVER)
            self._ask(showing.paused, shown)
