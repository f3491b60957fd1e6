"""A best-first search of the face-up cards."""

from heapq import heappop, heappush

from ..moves import HOME, Move
from ..position import Position
from .reasons import is_swap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    Plan = tuple[Move, ...]


def plans(position: Position, effort: int) -> "Generator[None, None, tuple[int, Plan, Plan]]":
    """The best plan's score, that plan, and the best that does not open with a swap."""
    frontier: list[tuple[int, int, Position, Plan]] = [(0, 0, position, ())]
    seen = {position}
    found: list[tuple[int, int, Plan]] = []
    work = 0
    while frontier and work < effort // 8:
        cost, _, here, line = heappop(frontier)
        yield
        for move in here.moves():
            work += 1
            if here.turns_a_card(move):
                found.append((cost - 100 - 5 * here.hidden[move.source], work, line + (move,)))
            elif move.target == HOME:
                found.append((cost, work, line + (move,)))
            elif (after := here.play(move)) not in seen:
                seen.add(after)
                heappush(frontier, (cost + 5, work, after, line + (move,)))
    found.sort()
    direct = [plan for _, _, plan in found if not is_swap(position, plan[0])]
    return (-found[0][0], found[0][2], direct[0] if direct else ()) if found else (0, (), ())
