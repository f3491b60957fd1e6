"""The searches, taking turns, and the last resort among them."""

from heapq import heappop, heappush

from ..moves import HOME, Move
from ..position import Position
from ..types import Iterator, Play, Work
from .descent import Descent, Outcome
from .layout import Layout, as_moves, ends, members, played
from .lenient import Lenient
from .outline import Outline
from .portable import bit_count
from .shorten import shorten
from .traps import Traps

TYPE_CHECKING = False
if TYPE_CHECKING:
    _Trail = tuple["_Trail", Play] | None
    """The plays that led to a board, the last outermost."""

_MOST_BOARDS = 100_000
_FIRST_PATIENCE = 20
_MOST_PATIENCE = 5_000
_BOARDS_PER_TRAP = 2
_EXTRA_RUNS = 5

_QUICK_NODES = 10_000
"""The catalogue's budget. Every listed deal is won by the quick search alone."""
_FEW_QUICK_NODES = 1_000


def decide(
    position: Position, shortened: bool = True, doubtful: bool = False
) -> Work[tuple[Move, ...] | None]:
    """Yield at each node, then return a winning line, or None with proof that there is none."""
    layout = Layout(position)
    line = yield from find_line(layout, doubtful)
    if line is None:
        return None
    if shortened:
        line = yield from shorten(layout, line)
    return as_moves(layout, line)


def find_line(layout: Layout, doubtful: bool = False) -> Work[list[Play] | None]:
    """Search by cheap nodes, which settle nearly every position, and after so many by dear ones.

    For a `doubtful` position, which no catalogue says can be won, the dear ones begin sooner.
    """
    descent = Descent(layout)
    quick = _quickly(layout, descent)
    if layout.position.variant.decks > 1:
        outcome = yield from quick  # With several decks, the dear nodes settle no more.
    else:
        try:
            for _ in range(_FEW_QUICK_NODES if doubtful else _QUICK_NODES):
                yield next(quick)
        except StopIteration as done:
            outcome = done.value
        else:
            outcome = yield from _thoroughly(layout, descent)
    return outcome.line if outcome.won else None


def _quickly(layout: Layout, descent: Descent) -> Work[Outcome]:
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


def _thoroughly(layout: Layout, descent: Descent) -> Work[Outcome]:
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


class Exhaustive:
    """Every move from every board: slow, but it settles what outlines are too coarse to see.

    It leaves out only the boards seen before and those in proved traps.
    """

    def __init__(self, layout: Layout, traps: Traps) -> None:
        start = Outline.start(layout)
        self._traps = traps
        self._seen = {(layout.board, start.face_down)}
        # The boards nearest a win go first, and of those the earliest found.
        self._queue: list[tuple[int, int, Outline, bytes, _Trail]] = [
            (0, 0, start, layout.board, None)
        ]

    def run(self, nodes: int) -> Work[Outcome]:
        """Go on for so many nodes, yielding at each. With its memory full, it does no more."""
        for _ in range(nodes):
            if not self._queue or len(self._seen) > _MOST_BOARDS:
                break
            _, _, here, board, trail = heappop(self._queue)
            if here.won:
                return Outcome(won=True, line=_line_of(trail))
            for play, outline, after in successors(here, board):
                key = after, outline.face_down
                if key not in self._seen and not self._traps.sprung(here, outline):
                    self._seen.add(key)
                    left = 2 * bit_count(outline.stuck) + bit_count(outline.loose)
                    heappush(self._queue, (left, len(self._seen), outline, after, (trail, play)))
            yield
        return Outcome(lost=not self._queue)


def successors(outline: Outline, board: bytes) -> Iterator[tuple[Play, Outline, bytes]]:
    """Every legal play, with the outline and the board that it leads to."""
    layout = outline.layout
    for end in ends(board):
        if outline.due >> end & 1 and (after := played(board, end, HOME)):
            yield (end, HOME), outline.after(layout.size + end), after
        for card in members(layout.takers[end] & ~(outline.home | outline.face_down)):
            if after := played(board, card, end):
                is_step = outline.stuck >> card & 1
                yield (card, end), outline.after(card) if is_step else outline, after


def _line_of(trail: "_Trail") -> list[Play]:
    line = []
    while trail:
        trail, play = trail
        line.append(play)
    return line[::-1]
