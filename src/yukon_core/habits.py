"""Costly habits that show in the face-up cards, and a game's slips."""

from .arguments import check_each, check_type
from .game import Game
from .hints.fair import fair_plan
from .hints.proofs import locked_pairs
from .language import Sentence, _, ngettext, pgettext
from .moves import Move
from .plans.claims import JOINS, SHALLOW, SPOILS, Claim, harm, shallow, stranded, unseen_need
from .plans.lines import (
    Step,
    after,
    cards_of,
    finished,
    is_same,
    is_space,
    is_swap,
    landings,
    steps_of,
    trimmed,
)
from .plans.words import Words
from .position import Position
from .types import Plan, Plans, Sequence, Work

HABITS = ("king", "place", "keep", "deep", "uncover")
KING, PLACE, KEEP, DEEP, UNCOVER = HABITS

NAMES = {
    KING: pgettext("habit", "Choose the better King"),
    PLACE: pgettext("habit", "Choose the better card"),
    KEEP: _("Don’t hurry cards home"),
    DEEP: _("Deep columns first"),
    UNCOVER: pgettext("habit", "Ask what a move would uncover"),
}
TAKEAWAYS = {
    KING: _("Empty columns are few, so give one to the King that uncovers something useful."),
    PLACE: _("When two cards fit on the same card, move the one that uncovers something useful."),
    KEEP: _("Before a card goes home, look for any that still need to move onto it."),
    DEEP: _("Begin with the columns that have the most face-down cards: they take longest."),
    UNCOVER: _("Don’t move a card just because it fits: first look for a way to turn a card up."),
}

CLEAR, OTHER = True, False
COSTS: dict[str, dict[tuple[str, bool], float]] = {
    "yukon": {
        (KING, CLEAR): 24.5,
        (KING, OTHER): 5.0,
        (PLACE, CLEAR): 16.8,
        (PLACE, OTHER): 4.0,
        (KEEP, CLEAR): 13.8,
        (DEEP, CLEAR): 4.2,
        (UNCOVER, CLEAR): 20.5,
        (UNCOVER, OTHER): 4.9,
    },
    "russian": {(KING, CLEAR): 6.6, (KING, OTHER): 2.8, (UNCOVER, CLEAR): 5.9},
    "alaska": {(KING, CLEAR): 10.7, (PLACE, CLEAR): 15.0, (UNCOVER, CLEAR): 17.2},
}
"""Wins lost in 100 each time, by variant, then by habit and whether the slip is `clear`.

`python -m bench habits costs` measures them. Only costs clearly above nothing are listed, and what
is not listed is never called a slip. Yukon's KEEP and Alaska's KING are rare, and their costs are
those of a wider test for the same habit.
"""

MOST_SHOWN, _MOST_OF_A_HABIT = 3, 2

_LONGEST_PLAN = 8
"""A player is not blamed for missing a longer one."""
_LONGEST_PURPOSE = 24
_JUST_AFTER = 3
"""A player who makes the better plan with so few moves to spare has not missed it."""


class Sign:
    """The `habit` that a move shows beside a better plan, and the `claims` that bear it out.

    It is `clear` if the move spoils that plan. Such slips cost the most.
    """

    def __init__(self, habit: str, claims: list[Claim], clear: bool) -> None:
        self.habit = habit
        self.claims = claims
        self.clear = clear

    def sentence(self) -> Sentence:
        step = self.claims[0].step
        words = Words(step.before)
        if self.claims[0].kind == SHALLOW:
            return words.say(*self.claims)
        card = words.card(step.card)
        if not step.onto:
            return words.say(_("It is too soon to send {card} home.", card=card), *self.claims)
        return words.say(_("Moving {card} turns no card up.", card=card), *self.claims)


class Slip:
    """`move`, played in `position`, began `game.turns[turn]`. `better` ends by turning a card.

    If the move was `needless`, then `better` is what the player went on to do, less that move.
    """

    def __init__(self, turn: int, sign: Sign, better: Plan, stuck_for: int = 0) -> None:
        step = sign.claims[0].step
        self.turn = turn
        self.position = step.before
        self.move = step.move
        self.habit = sign.habit
        self.clear = sign.clear
        self.better = better
        self.needless = stuck_for > 0
        self.sentence = _needless(sign.claims[0], stuck_for) if stuck_for else sign.sentence()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Slip) and self._findings() == other._findings()

    def __repr__(self) -> str:
        return f"<Slip at turn {self.turn}, {self.habit}: {self.sentence}>"

    def _findings(self) -> object:
        return self.turn, self.move, self.habit, self.better


def all_slips(game: Game) -> list[Slip]:
    """Every slip of the present attempt, up to the cursor, the costliest first."""
    return finished(slip_slices(game))


def slip_slices(game: Game, plans: Plans | None = None) -> Work[list[Slip]]:
    """`all_slips` as a generator that yields every few milliseconds, with no hold on `game`.

    Most of the time goes on each position's `plan_to_turn`. `plans` holds those that are known.
    """
    check_type("game", game, Game)
    start, end = game.attempt_start, game.cursor
    return attempt_slips(game.positions[start : end + 1], game.turns[start:end], start, plans)


def attempt_slips(
    positions: list[Position],
    turns: list[Plan],
    start: int,
    plans: Plans | None = None,
) -> Work[list[Slip]]:
    """The same, for the turns of an attempt that begins at `game.turns[start]`."""
    costs = COSTS.get(positions[0].variant.id, {})
    found = (yield from suspects(positions, turns, start, plans)) if costs else []
    slips = [slip for slip in found if (slip.habit, slip.clear) in costs]
    return sorted(slips, key=lambda slip: (-costs[slip.habit, slip.clear], slip.turn))


def costliest(slips: Sequence[Slip]) -> list[Slip]:
    """The few of `all_slips` that a review shows: of those that miss the same plan, the first."""
    check_each("slips", slips, Slip)
    shown: list[Slip] = []
    aims = []
    for slip in slips:
        last = steps_of(slip.position, slip.better)[-1]
        aim = cards_of(last.before, last.move)
        alike = [other for other in shown if other.habit == slip.habit]
        if aim not in aims and len(shown) < MOST_SHOWN and len(alike) < _MOST_OF_A_HABIT:
            aims.append(aim)
            shown.append(slip)
    return shown


def count_by_habit(slips: Sequence[Slip]) -> dict[str, int]:
    check_each("slips", slips, Slip)
    counts: dict[str, int] = {}
    for slip in slips:
        counts[slip.habit] = counts.get(slip.habit, 0) + 1
    return counts


def suspects(
    positions: list[Position],
    turns: list[Plan],
    start: int,
    plans: Plans | None = None,
) -> Work[list[Slip]]:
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


def plan_to_turn(position: Position) -> Work[Plan]:
    """Fair hints, followed until one turns a card. No moves if none does so soon."""
    plan: Plan = ()
    hidden = position.hidden
    while position.hidden == hidden:
        moves = yield from fair_plan(position, quick=True)
        plan += moves
        if not moves or len(plan) > _LONGEST_PLAN:
            return ()
        position = after(position, moves)
    return plan


def sign_of(step: Step, better: Plan) -> Work[Sign | None]:
    """`better` ends by turning a card. Only the face-up cards are read."""
    spoilt = yield from harm(step, better)
    needy, clear = stranded(step, landings(step.before, better))[:1], bool(spoilt)
    if needy and not (step.turns and step.onto):
        return Sign(KING if is_space(step.onto) else PLACE if step.onto else KEEP, needy, clear)
    if step.turns:
        deeper = shallow(step, steps_of(step.before, better)[-1])
        if deeper and spoilt and spoilt.kind not in (JOINS, SPOILS):
            return Sign(DEEP, [deeper, spoilt], clear)
        return None
    unseen = unseen_need(step) if step.onto else None
    if unseen and is_space(step.onto):
        return Sign(KING, [spoilt or unseen], clear)
    return Sign(UNCOVER, [claim], clear) if (claim := spoilt or unseen) else None


def _examine(
    turn: int, position: Position, played: list[Move], plan: Plan | None
) -> Work[Slip | None]:
    """The first of the moves is judged, as a part of the player's way to the next turned card."""
    if is_swap(position, played[0]) or len(position.moves()) < 2:
        return None
    way = steps_of(position, played)
    step, own = way[0], tuple(played[: len(way)]) if way[-1].turns else ()
    own = yield from trimmed(position, own)
    if not step.turns and _is_part_of(step, own):
        return None
    better = (yield from plan_to_turn(position)) if plan is None else plan
    if not better or _is_part_of(step, better):
        return None
    yield
    column, slip = better[-1].source, None
    soon = after(position, played[: len(way) + len(better) + _JUST_AFTER])
    if soon.hidden[column] == position.hidden[column]:
        sign = yield from sign_of(step, better)
        slip = Slip(turn, sign, better) if sign else None
    elif not step.turns and len(own) <= _LONGEST_PLAN:
        slip = yield from _needless_slip(turn, steps_of(position, played, len(played)), own)
    # A position with a lock has nothing left to lose.
    return slip if slip and not locked_pairs(position) else None


def _is_part_of(step: Step, plan: Plan) -> bool:
    planned = landings(step.before, plan)
    return any(card == step.card and is_same(onto, step.onto) for card, onto in planned)


def _needless_slip(turn: int, steps: list[Step], own: Plan) -> Work[Slip | None]:
    """The player turned the card anyway. So the move is a slip only if a card paid for it."""
    sign = yield from sign_of(steps[0], own)
    if not sign or not stranded(steps[0], landings(steps[0].before, own)):
        return None
    card, stuck_for = sign.claims[0].card, 0
    for step in steps[1:]:
        if step.card == card or step.moves_of(card):
            break
        stuck_for += 1
    has_paid = stuck_for >= max(_JUST_AFTER, [step.turns for step in steps].index(True))
    return Slip(turn, sign, own, stuck_for) if has_paid else None


def _needless(claim: Claim, stuck_for: int) -> Sentence:
    words = Words(claim.step.before)
    needless = _("There was no need to move {card}.", card=words.card(claim.step.card))
    cost = ngettext(
        "That card was still stuck {count} move later.",
        "That card was still stuck {count} moves later.",
        stuck_for,
    )
    return words.say(needless, claim, cost)
