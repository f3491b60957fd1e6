"""Every move from every board: slow, but it settles what outlines are too coarse to see."""

from heapq import heappop, heappush

from ..moves import HOME
from .board import ends, played
from .descent import Outcome
from .layout import Layout, members
from .outline import Outline
from .portable import bit_count
from .traps import Traps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from .board import Play

    _Trail = tuple["_Trail", Play] | None
    """The plays that led to a board, the last outermost."""

_MOST_BOARDS = 100_000


class Exhaustive:
    """It leaves out only the boards seen before and those in proved traps."""

    def __init__(self, layout: Layout, traps: Traps) -> None:
        start = Outline.start(layout)
        self._traps = traps
        self._seen = {(layout.board, start.face_down)}
        # The boards nearest a win go first, and of those the earliest found.
        self._queue: list[tuple[int, int, Outline, bytes, _Trail]] = [
            (0, 0, start, layout.board, None)
        ]

    def run(self, nodes: int) -> "Generator[None, None, Outcome]":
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


def successors(outline: Outline, board: bytes) -> "Iterator[tuple[Play, Outline, bytes]]":
    """Every legal play, with the outline and the board that it leads to."""
    layout = outline.layout
    for end in ends(board):
        if outline.due >> end & 1 and (after := played(board, end, HOME)):
            yield (end, HOME), outline.after(layout.size + end), after
        for card in members(layout.takers[end] & ~(outline.home | outline.face_down)):
            if after := played(board, card, end):
                is_step = outline.stuck >> card & 1
                yield (card, end), outline.after(card) if is_step else outline, after


def _line_of(trail: "_Trail") -> "list[Play]":
    line = []
    while trail:
        trail, play = trail
        line.append(play)
    return line[::-1]
