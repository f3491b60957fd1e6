"""The fair hint: a plan made from the face-up cards alone."""

from ..arguments import check_each, check_type
from ..language import Sentence, verbatim
from ..moves import Move
from ..plans.lines import is_swap, trimmed
from ..position import Position
from .advice import explanation
from .planner import Planner
from .safe import safe_moves, safe_run
from .slices import finished

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from .planner import Plan

# A search's effort and its patience. A hint may take two searches.
FULL = (3_000, 40_000)
QUICK = (1_200, 3_000)


class Hint:
    """`moves` ends by turning a card or sending one home. `sentence` explains its first move."""

    def __init__(self, moves: tuple[Move, ...], reason: "Sentence | str") -> None:
        self.moves = moves
        self.sentence = verbatim(reason) if isinstance(reason, str) else reason

    @property
    def reason(self) -> str:
        return str(self.sentence)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Hint) and (self.moves, self.reason) == (other.moves, other.reason)

    def __hash__(self) -> int:
        return hash(self.moves)

    def __repr__(self) -> str:
        return f"<Hint {' '.join(map(str, self.moves))}: {self.reason}>"


def fair_hint(position: Position, quick: bool = False) -> Hint | None:
    """The best plan in sight, or None if none is found that makes progress."""
    return finished(fair_hint_slices(position, quick))


def fair_hint_slices(
    position: Position, quick: bool = False
) -> "Generator[None, None, Hint | None]":
    """`fair_hint` as a generator, which yields every few milliseconds and returns the hint."""
    moves = yield from fair_plan(position, quick)
    yield
    return Hint(moves, explanation(position, moves)) if moves else None


def fair_plan(position: Position, quick: bool = False) -> "Generator[None, None, Plan]":
    """The moves of the fair hint, with no words. There are none if there is no hint."""
    check_type("position", position, Position)
    return safe_run(position) or (yield from _plan(position, QUICK if quick else FULL))


def is_spent(position: Position, rest: "Sequence[Move]") -> bool:
    """Whether to plan afresh: nothing is left but perhaps one safe move, which may begin a run."""
    check_type("position", position, Position)
    check_each("rest", rest, Move)
    return not rest or (len(rest) == 1 and rest[0] in safe_moves(position))


def _plan(position: Position, budget: tuple[int, int]) -> "Generator[None, None, Plan]":
    """The best plan that cannot start a loop, even if a new one is made after every move.

    A loop is all swaps. So a plan may open with one only if the plan made after it does not, or
    has more merit: merit cannot rise all the way round.
    """
    planner = Planner(position, *budget)
    plan = yield from _best(position, planner)
    if not _opens_with_swap(position, plan):
        return plan
    after = position.play(plan[0])
    next_planner = Planner(after, *budget)
    next_plan = yield from _best(after, next_planner)
    if next_plan and (next_planner.merit > planner.merit or not _opens_with_swap(after, next_plan)):
        return plan
    direct = planner.best_without_swap()
    plan = yield from trimmed(position, direct)
    return direct if _opens_with_swap(position, plan) else plan


def _best(position: Position, planner: Planner) -> "Generator[None, None, Plan]":
    yield from planner.run()
    return (yield from trimmed(position, planner.best()))


def _opens_with_swap(position: Position, plan: "Plan") -> bool:
    return bool(plan) and is_swap(position, plan[0])
