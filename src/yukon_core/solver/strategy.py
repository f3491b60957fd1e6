"""The searches, taking turns."""

from ..moves import Move
from ..position import Position
from .board import as_moves
from .descent import Descent, Outcome
from .exhaustive import Exhaustive
from .layout import Layout
from .lenient import Lenient
from .shorten import shorten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from .board import Play

_FIRST_PATIENCE = 20
_MOST_PATIENCE = 5_000
_BOARDS_PER_TRAP = 2
_EXTRA_RUNS = 5

_QUICK_NODES = 10_000
"""The catalogue's budget. Every listed deal is won by the quick search alone."""
_FEW_QUICK_NODES = 1_000


def decide(
    position: Position, shortened: bool = True, doubtful: bool = False
) -> "Generator[None, None, tuple[Move, ...] | None]":
    """Yield at each node, then return a winning line, or None with proof that there is none."""
    layout = Layout(position)
    line = yield from find_line(layout, doubtful)
    if line is None:
        return None
    if shortened:
        line = yield from shorten(layout, line)
    return as_moves(layout, line)


def find_line(layout: Layout, doubtful: bool = False) -> "Generator[None, None, list[Play] | None]":
    """Search by cheap nodes, which settle nearly every position, and after so many by dear ones.

    For a `doubtful` position, which no catalogue says can be won, the dear ones begin sooner.
    """
    decks = layout.position.variant.decks
    quick_nodes = _FEW_QUICK_NODES * decks**2 if doubtful else _QUICK_NODES
    descent = Descent(layout)
    quick = _quickly(layout, descent)
    try:
        for _ in range(quick_nodes):
            yield next(quick)
    except StopIteration as done:
        outcome: Outcome = done.value
    else:
        outcome = yield from _thoroughly(layout, descent)
    return outcome.line if outcome.won else None


def _quickly(layout: Layout, descent: Descent) -> "Generator[None, None, Outcome]":
    """Look for a win and for a proof of loss by turns.

    The proof is first sought among outlines. Once those turn out to allow a win, only a search of
    every board can give one.
    """
    exhaustive = None
    patience = _FIRST_PATIENCE
    while True:
        outcome = yield from descent.run(patience, on_board=True)
        if outcome.won or outcome.lost:
            return outcome
        if not exhaustive:
            outcome = yield from descent.run(patience, on_board=False)
            if outcome.won:
                exhaustive = Exhaustive(layout, descent.traps)
        if exhaustive:
            outcome = yield from exhaustive.run(patience * _BOARDS_PER_TRAP)
        if outcome.won or outcome.lost:
            return outcome
        patience = _longer(patience)


def _thoroughly(layout: Layout, descent: Descent) -> "Generator[None, None, Outcome]":
    """Give most turns to the lenient search while its game is easier, or else to the descent."""
    descent.is_thorough = True
    lenient, exhaustive = Lenient(layout), Exhaustive(layout, descent.traps)
    patience = _FIRST_PATIENCE
    while True:
        runs = [descent.run(patience, on_board=True), lenient.run(patience)]
        if lenient.is_stumped:
            runs.append(exhaustive.run(patience * _BOARDS_PER_TRAP))
        elif lenient.is_easier:
            runs += [lenient.run(patience) for _ in range(_EXTRA_RUNS)]
        else:
            runs += [descent.run(patience, on_board=True) for _ in range(_EXTRA_RUNS)]
        for run in runs:
            outcome = yield from run
            if outcome.won or outcome.lost:
                return outcome
        patience = _longer(patience)


def _longer(patience: int) -> int:
    return min(patience + patience // 8, _MOST_PATIENCE)
