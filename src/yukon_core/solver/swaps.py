"""Making a step on a real board, with the swaps that clear its way."""

from heapq import heappop, heappush

from ..moves import HOME
from .board import played
from .layout import END, members, union
from .outline import Outline, binding, guess_mark

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Play

_MOST_BOARDS = 16


def make_step(step: int, outline: Outline, board: bytes) -> "tuple[bytes, list[Play]] | int":
    """The board after a step and the plays that lead there, or else the cards that were in the way.

    It tries only swaps that bear on the step, and not for long, so a failure proves nothing.
    """
    going_home, card = divmod(step, outline.layout.size)
    queue: list[tuple[int, int, bytes, list[Play]]] = [(0, 0, board, [])]
    seen = {board}
    involved = 0
    for _ in range(_MOST_BOARDS):
        if not queue:
            break
        _, _, board, plays = heappop(queue)
        if going_home and (after := played(board, card, HOME)):
            return after, plays + [(card, HOME)]
        first = board[board.index(card) + 1] if going_home else card
        # Each card that has to move, and how far removed it is from the step itself.
        movers, listed = [(first, 0)], 1 << first
        for mover, remove in movers:
            for place in members(outline.layout.places[mover] & outline.open):
                after = played(board, mover, place)
                if after is None:
                    for other in _in_the_way(board, mover, place):
                        if (outline.loose & ~listed) >> other & 1:
                            listed |= 1 << other
                            movers.append((other, remove + 1))
                elif mover == card and not going_home:
                    return after, plays + [(card, place)]
                elif after not in seen:
                    seen.add(after)
                    heappush(queue, (remove, -len(seen), after, plays + [(mover, place)]))
        involved |= listed
    return involved


def suspected_trap(step: int, after: Outline, involved: int) -> int:
    """A guess at the facts that kept a step from being made, given the cards in its way."""
    layout = after.layout
    places = union(layout.places, involved)
    facts = after.confining(involved, places & ~after.open)
    facts |= binding(places & after.open, involved, after.stuck)
    return facts | 1 << 2 * layout.size + step | guess_mark(layout)


def _in_the_way(board: bytes, card: int, place: int) -> bytes:
    """The cards whose leaving would help a card onto a place."""
    start, target = board.index(card), board.index(place) + 1
    if start < target <= board.index(END, start):
        return board[start + 1 : target + 1]
    return board[target : target + 1]
