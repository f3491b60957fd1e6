"""Asking the solver about the game on the table."""

from ...protocol.question import Answer, Question
from ..play.notice import BUSY, Notice
from ..play.table import Table
from ..play.voice import Voice
from . import wording
from .link import OFF, SolverLink
from .state import INTERRUPTED, Activity, Coach

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import TypeVar

    from ..play.scheduler import Scheduler

    A = TypeVar("A", bound=Answer)
    T = TypeVar("T")

_NOTICEABLE_WAIT = 0.6


class Waiting(Activity):
    is_running = True

    def notice(self) -> Notice:
        return Notice(wording.THINKING, BUSY)


class Asker:
    """A question lasts as long as the activity that waits for it, so no answer comes stale."""

    def __init__(
        self, coach: Coach, table: Table, link: SolverLink, voice: Voice, scheduler: "Scheduler"
    ) -> None:
        self._coach = coach
        self._table = table
        self._link = link
        self._voice = voice
        self._scheduler = scheduler
        coach.events.on(INTERRUPTED, self._drop)

    def ask(
        self,
        kind: "type[A]",
        seconds: float,
        then: "Callable[[A | None], None]",
        waiting: Activity | None = None,
    ) -> None:
        """`then` gets None if there is no solver."""
        self.wait(waiting)
        self.follow_up(kind, self.question(kind, seconds), then)

    def question(self, kind: "type[A]", seconds: float) -> Question:
        """About the game as it stands now."""
        game, turns = self._table.game, self._table.saved.attempt_turns()
        return Question(kind.ASK, game.variant.id, game.number, turns, seconds)

    def follow_up(
        self, kind: "type[A]", question: Question, then: "Callable[[A | None], None]"
    ) -> None:
        """Ask while the present activity stands."""
        self._link.ask(
            question.to_json(), lambda data: then(kind.from_json(data) if data else None)
        )

    def think_here(
        self, work: "Generator[None, None, T]", then: "Callable[[T], None]", waiting: Activity
    ) -> None:
        """Work something out on the page, in slices."""
        self.wait(waiting)
        self._scheduler.run("thinking", work, then)

    def wait(self, waiting: Activity | None = None) -> None:
        self._coach.begin(waiting or Waiting(), aloud=False)
        self._scheduler.after("waiting", _NOTICEABLE_WAIT, self._announce_wait)

    def no_solver(self) -> Notice:
        return Notice(wording.SOLVER_OFF if self._link.state == OFF else wording.SOLVER_MISSING)

    def _announce_wait(self) -> None:
        if notice := self._coach.activity.notice():
            self._voice.speak(notice.text)

    def _drop(self) -> None:
        self._link.forget()
        self._scheduler.cancel("thinking")
        self._scheduler.cancel("waiting")
