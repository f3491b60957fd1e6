"""The fair hint: a plan made from the face-up cards alone."""

from ..moves import Move
from ..position import Position
from .planner import plans
from .reasons import explain, is_swap
from .safe import safe_moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

FULL_EFFORT = 12_000
QUICK_EFFORT = 1_500


class Hint:
    """`moves` ends by turning a card or sending one home. `reason` is that of its first move."""

    def __init__(self, moves: tuple[Move, ...], reason: str) -> None:
        self.moves = moves
        self.reason = reason

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Hint) and (self.moves, self.reason) == (other.moves, other.reason)

    def __hash__(self) -> int:
        return hash(self.moves)

    def __repr__(self) -> str:
        return f"<Hint {' '.join(map(str, self.moves))}: {self.reason}>"


def fair_hint(position: Position, quick: bool = False) -> Hint | None:
    """The best plan in sight, or None if none is found that makes progress."""
    slices = fair_hint_slices(position, quick)
    while True:
        try:
            next(slices)
        except StopIteration as done:
            hint: Hint | None = done.value
            return hint


def fair_hint_slices(
    position: Position, quick: bool = False
) -> "Generator[None, None, Hint | None]":
    """`fair_hint` as a generator, which yields every few milliseconds and returns the hint."""
    moves = tuple(safe_moves(position)[:1])
    if not moves:
        moves = yield from _plan(position, QUICK_EFFORT if quick else FULL_EFFORT)
        yield
    return Hint(moves, explain(position, moves)) if moves else None


def _plan(position: Position, effort: int) -> "Generator[None, None, tuple[Move, ...]]":
    """The best plan that cannot start a loop, even if a new one is made after every move.

    A loop is all swaps. So a plan may open with one only if the plan made after it does not, or
    scores higher: scores cannot rise all the way round.
    """
    score, best, without_swap = yield from plans(position, effort)
    if not best or not is_swap(position, best[0]):
        return best
    next_score, following, _ = yield from plans(position.play(best[0]), effort)
    if following and (next_score > score or not is_swap(position.play(best[0]), following[0])):
        return best
    return without_swap
