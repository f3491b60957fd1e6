"""“Show me”: the solver plays the rest, a move at a time, each shown before it is made."""

from ...moves import HOME, Move
from ...protocol.hints import HintAnswer
from ..play.clock import Clock
from ..play.notice import GOOD, Notice
from ..play.outlook import Outlook
from ..play.places import pointing_at
from ..play.table import Table
from . import wording
from .asking import Asker, Waiting
from .link import SolverLink
from .state import INTERRUPTED, Coach

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.scheduler import Scheduler

_THINKING_SECONDS = 10
_PACE_SECONDS = 2.6
_HOME_PACE_SECONDS = 1.2


class Showing(Waiting):
    """`move` is the one about to be played, or None while the solver looks for it."""

    def __init__(
        self, link: SolverLink, paused: bool, move: Move | None = None, why: Notice | None = None
    ) -> None:
        super().__init__(link)
        self.paused = paused
        self.move = move
        self._why = why

    def notice(self) -> Notice:
        return self._why or super().notice()

    def controls(self) -> list[str]:
        return ["resume" if self.paused else "pause", "step", "take-over"]


class Show:
    def __init__(
        self,
        coach: Coach,
        asker: Asker,
        link: SolverLink,
        table: Table,
        outlook: Outlook,
        clock: Clock,
        scheduler: "Scheduler",
    ) -> None:
        self._coach = coach
        self._asker = asker
        self._link = link
        self._table = table
        self._outlook = outlook
        self._clock = clock
        self._scheduler = scheduler
        coach.events.on(INTERRUPTED, lambda: scheduler.cancel("show"))

    def start(self) -> None:
        self._ask(paused=False)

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

    def _ask(self, paused: bool) -> None:
        if not self._table.game.position.won:
            waiting = Showing(self._link, paused)
            self._asker.ask(
                HintAnswer, _THINKING_SECONDS, lambda hint: self._answered(hint, waiting), waiting
            )

    def _answered(self, hint: HintAnswer | None, waiting: Showing) -> None:
        game, coach = self._table.game, self._coach
        if not hint:
            coach.tell(self._asker.no_solver())
        elif not hint.winning or not hint.reason:
            text = wording.NOTHING_TO_SHOW if hint.lost else wording.NO_WIN_FOUND
            coach.tell(Notice(text, actions=coach.remedies if game.move_count else ()))
        else:
            why = Notice(hint.reason, GOOD, marks=pointing_at(game.position, hint.moves[0]))
            showing = Showing(self._link, waiting.paused, hint.moves[0], why)
            coach.begin(showing)
            self._wait_then_play(showing)

    def _wait_then_play(self, showing: Showing) -> None:
        if showing.move and not showing.paused:
            pace = _HOME_PACE_SECONDS if showing.move.target == HOME else _PACE_SECONDS
            self._scheduler.after("show", pace, self._play)
        else:
            self._scheduler.cancel("show")

    def _play(self) -> None:
        if not self._clock.visible:
            self.hold()
        elif (showing := self._showing()) and showing.move:
            self._table.play_turn(self._outlook.way_home or [showing.move], by_solver=True)
            self._ask(showing.paused)
