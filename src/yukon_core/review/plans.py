"""What could have been played instead of the move that lost.

A plan must settle something. A swap, or a card that is safe to send home, always keeps the win and
only puts the choice off. And a plan stops at the first card that it turns, so that it can be played
however the face-down cards lie.
"""

from ..hints import fair_plan, safe_moves
from ..hints.reasons import is_swap
from ..hints.trimming import trimmed
from ..moves import Move
from ..position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    Plan = tuple[Move, ...]

_MOST_HINTS = 6
_LONGEST_CURE = 4


def after(position: Position, moves: "Sequence[Move]") -> Position:
    for move in moves:
        position = position.play(move)
    return position


def in_sight(position: Position, moves: "Sequence[Move]") -> "Plan":
    """The moves up to the first that turns a card."""
    for index, move in enumerate(moves):
        if position.turns_a_card(move):
            return tuple(moves[: index + 1])
        position = position.play(move)
    return tuple(moves)


def settles_something(position: Position, move: Move) -> bool:
    if position.turns_a_card(move):
        return True
    return not is_swap(position, move) and move not in safe_moves(position)


def candidates(position: Position, line: "Plan", cure: int) -> "Generator[None, None, list[Plan]]":
    """Plans worth comparing, the easiest to learn from first. One opens the winning `line`.

    That line's first `cure` moves do what the losing move made impossible.
    """
    curing = line[:cure] if cure <= len(in_sight(position, line)) else ()
    direct = yield from trimmed(position, curing)
    opening = _opening(position, line)
    plans: list[Plan] = [(move,) for move in position.moves() if position.turns_a_card(move)]
    plans += [plan for plan in (direct, curing) if _ends_by_settling(position, plan)]
    plans += [(yield from _hinted(position)), (yield from trimmed(position, opening)), opening]
    ranks = [
        (plan != direct or len(plan) > _LONGEST_CURE, len(plan), plans.index(plan))
        for plan in set(plans)
        if plan
    ]
    return [plans[rank[-1]] for rank in sorted(ranks)]


def _ends_by_settling(position: Position, plan: "Plan") -> bool:
    return bool(plan) and settles_something(after(position, plan[:-1]), plan[-1])


def _opening(position: Position, line: "Plan") -> "Plan":
    """A line as far as its first turned card or, with none to turn, its first real choice."""
    if not any(position.hidden):
        for index, move in enumerate(line):
            if settles_something(position, move):
                return line[: index + 1]
            position = position.play(move)
        return line
    return in_sight(position, line)


def _hinted(position: Position) -> "Generator[None, None, Plan]":
    """Fair hints, followed until one turns a card."""
    plan: Plan = ()
    hidden = position.hidden
    for _ in range(_MOST_HINTS if any(hidden) else 0):
        moves = yield from fair_plan(position, quick=True)
        if not moves:
            break
        plan += moves
        position = after(position, moves)
        if position.hidden != hidden:
            return plan
    return ()
