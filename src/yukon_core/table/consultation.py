"""Asking the solver about the game on the table, with a notice while the player waits."""

from ..moves import Move
from ..position import Position
from .messages import coach as messages
from .notice import BUSY, Notice
from .solver_link import LOADING, OFF, SolverLink
from .table import REFUSED, Table
from .view import landing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from .notice import Place
    from .store import Document

_NOTICEABLE_WAIT = 0.6


class Consultation:
    def __init__(self, table: Table, link: SolverLink) -> None:
        self.table = table
        self.link = link
        self._waiting: Notice | None = None
        table.listeners.append(self._heard)
        link.listeners.append(self._show_progress)

    def ask(
        self,
        what: str,
        seconds: float,
        then: "Callable[[Document | None], None]",
        actions: "Sequence[str]" = (),
    ) -> None:
        """Any change to the position drops the question, so `then` never hears of an old one."""
        game = self.table.game
        turns = " ".join(self.table.sitting.attempt_turns())
        question = {"ask": what, "variant": game.variant.id, "deal": game.number, "turns": turns}
        question["seconds"] = seconds
        self.wait(actions)
        self.link.ask(question, then)

    def wait(self, actions: "Sequence[str]" = ()) -> None:
        self.drop()
        self.table.notice = self._waiting = Notice(messages.THINKING, BUSY, actions=actions)
        self._show_progress()
        self.table.scheduler.after("waiting", _NOTICEABLE_WAIT, self._announce_wait)

    def drop(self) -> None:
        self.link.forget()
        self.table.scheduler.cancel("hint")

    def no_solver(self) -> Notice:
        return Notice(messages.SOLVER_OFF if self.link.state == OFF else messages.SOLVER_MISSING)

    def _show_progress(self) -> None:
        if self._waiting:
            loading = self.link.state == LOADING
            self._waiting.text = (
                messages.loading(self.link.percent) if loading else messages.THINKING
            )

    def _announce_wait(self) -> None:
        if self._waiting and self.table.notice is self._waiting:
            self.table.speech.append(self._waiting.text)

    def _heard(self, event: str) -> None:
        if event != REFUSED:
            self.drop()


def pointing_at(position: Position, move: Move) -> "list[tuple[Place, str]]":
    """Marks for the card to move, its target, and the cards that it carries."""
    size = len(position.columns[move.source])
    marks = [((move.source, size - move.count), "hint"), (landing(position, move), "hint-target")]
    return marks + [((move.source, size - n), "hint-load") for n in range(1, move.count)]
