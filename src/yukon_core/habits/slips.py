"""Finds the moves of a game that show a costly habit."""

from ..arguments import check_each, check_type
from ..game import Game
from ..hints.fair import fair_plan
from ..hints.locks import locked_pairs
from ..hints.reasons import is_swap
from ..hints.slices import finished
from ..hints.trimming import trimmed
from ..language import Sentence
from ..moves import Move
from ..position import Position
from .costs import COSTS
from .signs import sign
from .steps import spoils, step_of, steps_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    Plan = tuple[Move, ...]
    Plans = dict[Position, Plan]

MOST_SHOWN, _MOST_OF_A_HABIT = 3, 2

_LONGEST_PLAN = 8
"""A player is not blamed for missing a longer one."""
_LONGEST_PURPOSE = 24


class Slip:
    """`move`, played in `position`, began `game.turns[turn]`. `better` ends by turning a card."""

    def __init__(
        self, turn: int, position: Position, move: Move, habit: str, better: "Plan", why: Sentence
    ) -> None:
        self.turn = turn
        self.position = position
        self.move = move
        self.habit = habit
        self.better = better
        self.sentence = why
        self.clear = spoils(position, move, better)
        """Whether the move made the better plan impossible. Such slips cost the most."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Slip) and self._findings() == other._findings()

    def __repr__(self) -> str:
        return f"<Slip at turn {self.turn}, {self.habit}: {self.sentence}>"

    def _findings(self) -> object:
        return self.turn, self.move, self.habit, self.better


def all_slips(game: Game) -> list[Slip]:
    """Every slip of the present attempt, up to the cursor, the costliest first."""
    return finished(slip_slices(game))


def slip_slices(game: Game, plans: "Plans | None" = None) -> "Generator[None, None, list[Slip]]":
    """`all_slips` as a generator that yields every few milliseconds, with no hold on `game`.

    Most of the time goes on each position's `plan_to_turn`. `plans` holds those that are known.
    """
    check_type("game", game, Game)
    start, end = game.attempt_start, game.cursor
    return attempt_slips(game.positions[start : end + 1], game.turns[start:end], start, plans)


def attempt_slips(
    positions: list[Position], turns: "list[Plan]", start: int, plans: "Plans | None" = None
) -> "Generator[None, None, list[Slip]]":
    """The same, for the turns of an attempt that begins at `game.turns[start]`."""
    costs = COSTS.get(positions[0].variant.id, {})
    found = (yield from suspects(positions, turns, start, plans)) if costs else []
    slips = [slip for slip in found if (slip.habit, slip.clear) in costs]
    return sorted(slips, key=lambda slip: (-costs[slip.habit, slip.clear], slip.turn))


def costliest(slips: "Sequence[Slip]") -> list[Slip]:
    """The few of `all_slips` that a review shows: of those that miss the same plan, the first."""
    check_each("slips", slips, Slip)
    shown: list[Slip] = []
    aims = []
    for slip in slips:
        aim = steps_of(slip.position, slip.better)[-1]
        alike = [other for other in shown if other.habit == slip.habit]
        if aim not in aims and len(shown) < MOST_SHOWN and len(alike) < _MOST_OF_A_HABIT:
            aims.append(aim)
            shown.append(slip)
    return shown


def count_by_habit(slips: "Sequence[Slip]") -> dict[str, int]:
    check_each("slips", slips, Slip)
    counts: dict[str, int] = {}
    for slip in slips:
        counts[slip.habit] = counts.get(slip.habit, 0) + 1
    return counts


def suspects(
    positions: list[Position], turns: "list[Plan]", start: int, plans: "Plans | None" = None
) -> "Generator[None, None, list[Slip]]":
    """Each move that shows a habit, in order of play, whether or not that is known to cost."""
    slips = []
    for index, position in enumerate(positions[: len(turns)]):
        yield
        if not any(position.hidden):
            break
        played = [move for turn in turns[index : index + _LONGEST_PURPOSE] for move in turn]
        slip = yield from _examine(start + index, position, played, (plans or {}).get(position))
        if slip:
            slips.append(slip)
    return slips


def _examine(
    turn: int, position: Position, played: list[Move], plan: "Plan | None"
) -> "Generator[None, None, Slip | None]":
    """Only the first of the moves is judged. Any others of its turn were automatic."""
    move = played[0]
    if is_swap(position, move) or len(position.moves()) < 2:
        return None
    if not position.turns_a_card(move):
        needed = yield from _was_needed(position, played)
        if needed:
            return None
    better = (yield from plan_to_turn(position)) if plan is None else plan
    if not better or step_of(position, move) in steps_of(position, better):
        return None
    yield
    found = sign(position, move, better)
    # A position with a lock has nothing left to lose.
    if not found or locked_pairs(position):
        return None
    return Slip(turn, position, move, found[0], better, found[1])


def _was_needed(position: Position, played: list[Move]) -> "Generator[None, None, bool]":
    """Whether the first of these moves was part of the player's own way to the next turned card."""
    here = position
    for count, move in enumerate(played):
        if here.turns_a_card(move):
            plan = yield from trimmed(position, tuple(played[: count + 1]))
            return step_of(position, played[0]) in steps_of(position, plan)
        here = here.play(move)
    return False


def plan_to_turn(position: Position) -> "Generator[None, None, Plan]":
    """Fair hints, followed until one turns a card. No moves if none does so soon."""
    plan: Plan = ()
    hidden = position.hidden
    while position.hidden == hidden:
        moves = yield from fair_plan(position, quick=True)
        plan += moves
        if not moves or len(plan) > _LONGEST_PLAN:
            return ()
        for move in moves:
            position = position.play(move)
    return plan
