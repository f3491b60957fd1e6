"""Every move from every board: slow, but it settles what outlines are too coarse to see."""

from collections.abc import Generator, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from ..moves import HOME
from .board import Play, ends, played
from .descent import Attempt
from .layout import Layout, members
from .outline import Outline
from .traps import Traps

_MOST_BOARDS = 100_000


class _Reached(NamedTuple):
    """A board waiting its turn. Those nearest a win go first, and of those the earliest found."""

    steps_left: int
    serial: int
    outline: Outline
    board: bytes
    came_by: "tuple[_Reached, Play] | None"


class Exhaustive:
    """It leaves out only the boards seen before and those in proved traps."""

    def __init__(self, layout: Layout, traps: Traps) -> None:
        start = Outline.start(layout)
        self._traps = traps
        self._seen = {(layout.board, start.face_down)}
        self._queue = [_Reached(0, 0, start, layout.board, None)]

    def attempt(self, nodes: int) -> Generator[None, None, Attempt]:
        """Go on for so many nodes, yielding at each. With its memory full, it does no more."""
        for _ in range(nodes):
            if not self._queue or len(self._seen) > _MOST_BOARDS:
                break
            here = heappop(self._queue)
            if here.outline.won:
                return Attempt(won=True, line=_line_to(here))
            for play, outline, board in successors(here.outline, here.board):
                key = board, outline.face_down
                if key not in self._seen and not self._traps.sprung(here.outline, outline):
                    self._seen.add(key)
                    left = 2 * outline.stuck.bit_count() + outline.loose.bit_count()
                    reached = _Reached(left, len(self._seen), outline, board, (here, play))
                    heappush(self._queue, reached)
            yield
        return Attempt(lost=not self._queue)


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


def _line_to(reached: _Reached) -> list[Play]:
    line = []
    while reached.came_by:
        reached, play = reached.came_by
        line.append(play)
    return line[::-1]
