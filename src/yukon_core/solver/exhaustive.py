"""Every move from every board: slow, but it settles what outlines are too coarse to see."""

from collections.abc import Generator, Iterator

from ..moves import HOME
from .board import Play, ends, played
from .descent import Attempt
from .layout import Layout, members
from .outline import Outline
from .traps import Traps

_MOST_BOARDS = 300_000


class Exhaustive:
    """A depth-first search that leaves out only the boards seen before and those in proved traps."""

    def __init__(self, layout: Layout, traps: Traps) -> None:
        self._traps = traps
        start = Outline.start(layout)
        self._seen = {(layout.board, start.face_down)}
        self._path = [(start, _successors(start, layout.board))]
        self._line: list[Play] = []

    def attempt(self, nodes: int) -> Generator[None, None, Attempt]:
        """Go on for so many nodes, yielding at each. With its memory full, it does no more."""
        path = self._path
        while path and nodes and len(self._seen) < _MOST_BOARDS:
            outline, successors = path[-1]
            if outline.won:
                return Attempt(won=True, line=self._line)
            for play, after, board in successors:
                key = board, after.face_down
                if key not in self._seen and not self._traps.sprung(outline, after):
                    self._seen.add(key)
                    path.append((after, _successors(after, board)))
                    self._line.append(play)
                    nodes -= 1
                    yield
                    break
            else:
                path.pop()
                del self._line[-1:]
        return Attempt(lost=not path)


def _successors(outline: Outline, board: bytes) -> Iterator[tuple[Play, Outline, bytes]]:
    """Every legal play, steps before swaps."""
    layout = outline.layout
    bare = ends(board)
    for cards in (outline.stuck & ~outline.face_down, outline.loose):
        for place in bare:
            for card in members(layout.takers[place] & cards):
                if after := played(board, card, place):
                    stuck = outline.stuck >> card & 1
                    yield (card, place), outline.after(card) if stuck else outline, after
    for card in bare:
        if outline.due >> card & 1 and (after := played(board, card, HOME)):
            yield (card, HOME), outline.after(layout.size + card), after
