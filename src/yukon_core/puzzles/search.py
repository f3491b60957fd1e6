"""The shortest way to answer a puzzle."""

from ..moves import Move
from ..position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Plan = tuple[Move, ...]
    Rule = Callable[[Position, Move], str]

SOLVED, FAILED, OPEN = "solved", "failed", "open"


def shortest(start: Position, rule: "Rule", most_moves: int, most_positions: int) -> "Plan | None":
    """The fewest moves that `rule` calls solved: none if it cannot be done, None if unsure.

    A rule ends the try at a move that turns a card, so no face-down card is ever seen.
    """
    seen = {_key(start)}
    queue: list[tuple[Position, Plan]] = [(start, ())]
    complete = True
    for position, plan in queue:
        going_on = []
        for move in position.moves():
            outcome = rule(position, move)
            if outcome == SOLVED:
                return plan + (move,)
            if outcome == OPEN and len(plan) + 1 < most_moves:
                going_on.append(move)
        for move in going_on if complete else ():
            after = position.play(move)
            if (key := _key(after)) not in seen:
                seen.add(key)
                queue.append((after, plan + (move,)))
        complete = len(seen) < most_positions
    return () if complete else None


def _key(position: Position) -> bytes:
    return b"\xff".join(map(bytes, position.columns))
