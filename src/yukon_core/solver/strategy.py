"""The searches, taking turns."""

from ..moves import Move
from ..position import Position
from .board import as_moves
from .descent import Descent
from .exhaustive import Exhaustive
from .layout import Layout
from .shorten import shorten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from .board import Play

_FIRST_PATIENCE = 20
_MOST_PATIENCE = 5_000
_BOARDS_PER_TRAP = 2


def decide(
    position: Position, shortened: bool = True
) -> "Generator[None, None, tuple[Move, ...] | None]":
    """Yield at each node, then return a winning line, or None with proof that there is none."""
    layout = Layout(position)
    line = yield from find_line(layout)
    if line is None:
        return None
    if shortened:
        line = yield from shorten(layout, line)
    return as_moves(layout, line)


def find_line(layout: Layout) -> "Generator[None, None, list[Play] | None]":
    """Look for a win and for a proof of loss by turns, a little longer each time.

    The proof is first sought among outlines. Once those turn out to allow a win, only a search of
    every board can give one.
    """
    descent = Descent(layout)
    exhaustive = None
    patience = _FIRST_PATIENCE
    while True:
        outcome = yield from descent.run(patience, on_board=True)
        if outcome.won or outcome.lost:
            return outcome.line if outcome.won else None
        if not exhaustive:
            outcome = yield from descent.run(patience, on_board=False)
            if outcome.won:
                exhaustive = Exhaustive(layout, descent.traps)
        if exhaustive:
            outcome = yield from exhaustive.run(patience * _BOARDS_PER_TRAP)
        if outcome.won or outcome.lost:
            return outcome.line if outcome.won else None
        patience = min(patience + patience // 8, _MOST_PATIENCE)
