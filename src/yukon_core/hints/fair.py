"""The fair hint: a plan made from the face-up cards, and from what they show the rest to be."""

from ..arguments import check_each, check_type
from ..language import Sentence
from ..moves import HOME, Move
from ..plans.lines import after, finished, is_swap, trimmed
from ..position import Position
from ..types import Callable, Plan, Sequence, Work
from .advice import explanation
from .planner import Planner
from .proofs import safe_moves, safe_run

# A search's effort and its patience. A hint may take two searches.
FULL = (3_000, 40_000)
QUICK = (1_200, 3_000)

_ENDGAME_NODES = 3_000
"""For each search by the solver. With no clock, every runtime gives the same hint."""


class Hint:
    """`moves` ends by turning a card or sending one home. `sentence` explains its first move."""

    def __init__(self, moves: tuple[Move, ...], sentence: Sentence) -> None:
        self.moves = moves
        self.sentence = sentence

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


def fair_hint_slices(position: Position, quick: bool = False) -> Work[Hint | None]:
    """`fair_hint` as a generator, which yields every few milliseconds and returns the hint."""
    moves = yield from fair_plan(position, quick)
    yield
    return Hint(moves, explanation(position, moves)) if moves else None


def fair_plan(position: Position, quick: bool = False) -> Work[Plan]:
    """The moves of the fair hint, with no words. There are none if there is no hint."""
    check_type("position", position, Position)
    if quick or safe_moves(position) or not _is_known(position):
        return (yield from _natural_plan(position, QUICK if quick else FULL))
    return (yield from _Endgame().plan(position))


def is_spent(position: Position, rest: Sequence[Move]) -> bool:
    """Whether to plan afresh: nothing is left but perhaps one safe move, which may begin a run."""
    check_type("position", position, Position)
    check_each("rest", rest, Move)
    return not rest or (len(rest) == 1 and rest[0] in safe_moves(position))


def _natural_plan(position: Position, budget: tuple[int, int]) -> Work[Plan]:
    """The best plan that cannot start a loop, even if a new one is made after every move.

    A loop is all swaps. So a plan may open with one only if the plan made after it does not, or
    has more merit: merit cannot rise all the way round.
    """
    if run := safe_run(position):
        return run
    planner = Planner(position, *budget)
    plan = yield from _best(position, planner)
    if not _opens_with_swap(position, plan):
        return plan
    later = position.play(plan[0])
    next_planner = Planner(later, *budget)
    next_plan = yield from _best(later, next_planner)
    if next_plan and (next_planner.merit > planner.merit or not _opens_with_swap(later, next_plan)):
        return plan
    direct = planner.best_without_swap()
    plan = yield from trimmed(position, direct)
    return direct if _opens_with_swap(position, plan) else plan


def _best(position: Position, planner: Planner) -> Work[Plan]:
    yield from planner.run()
    return (yield from trimmed(position, planner.best()))


def _opens_with_swap(position: Position, plan: Plan) -> bool:
    return bool(plan) and is_swap(position, plan[0])


def _is_known(position: Position) -> bool:
    """Whether the face-down cards are all alike, so that the face-up ones show what each is."""
    piles = zip(position.columns, position.hidden)
    return len({card for column, down in piles for card in column[:down]}) < 2


class _Endgame:
    """With every card known, the solver mends a natural plan that it proves to lose.

    It overrules nothing else. A game that the natural plans win has no losing move, so it is played
    as before, and a deal that they make fair is fair whatever the solver finds.
    """

    def __init__(self) -> None:
        self._naturals: dict[Position, Plan] = {}

    def plan(self, position: Position) -> Work[Plan]:
        """A mended plan is given only if the mended plans that follow it make progress.

        So a loop could hold none, and the natural plans cannot loop by themselves.
        """
        natural = yield from self._natural(position)
        mended = yield from self._mended(position)
        leads_on = mended != natural and (yield from _first_moves(position, self._mended))
        return mended if leads_on else natural

    def _natural(self, position: Position) -> Work[Plan]:
        if position not in self._naturals:
            self._naturals[position] = yield from _natural_plan(position, FULL)
        return self._naturals[position]

    def _mended(self, position: Position) -> Work[Plan]:
        natural = yield from self._natural(position)
        if natural and (yield from _winning_line(position, natural)) is not None:
            return natural
        line = yield from _winning_line(position, ())
        # A player who asks again after each move may never come to the plan's losing one.
        if line and (opening := (yield from _first_moves(position, self._natural))):
            onward = yield from _winning_line(position, opening)
            line = line if onward is None else onward
        return _to_progress(position, line) if line else natural


def _first_moves(position: Position, plan_for: Callable[[Position], Work[Plan]]) -> Work[Plan]:
    """Each new plan's first move, up to one that is no swap. No moves if they stop or loop."""
    moves: Plan = ()
    seen = set()
    while position not in seen and (plan := (yield from plan_for(position))):
        moves += plan[:1]
        if not is_swap(position, plan[0]):
            return moves
        seen.add(position)
        position = position.play(plan[0])
    return ()


def _winning_line(position: Position, opening: Plan) -> Work[Plan | None]:
    """A win that begins with `opening`. No moves if none is found, and None if there is none."""
    # The page gives only quick hints itself, and must not load the solver.
    from ..solver.strategy import decide

    search = decide(after(position, opening), shortened=False, doubtful=True)
    try:
        for _ in range(_ENDGAME_NODES):
            yield next(search)
    except StopIteration as done:
        line: Plan | None = done.value
        return None if line is None else opening + line
    return ()


def _to_progress(position: Position, line: Plan) -> Plan:
    for count, move in enumerate(line, 1):
        if move.target == HOME or position.turns_a_card(move):
            return line[:count]
        position = position.play(move)
    return line
