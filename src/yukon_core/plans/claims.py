"""What is true of a move: the harm that it does, and its use to a plan.

A player checks a reason by looking at the cards. So a claim must hold on the board, and not only
along the line that the coach had in mind. Where several hold, the strongest is given.
"""

from ..cards import suit_of
from ..moves import HOME, Move
from ..position import Position
from ..types import Landing, Place, Plan, Rule, Sequence, Work
from .lines import (
    FAILED,
    OPEN,
    SOLVED,
    Step,
    carried_over,
    is_face_down,
    is_same,
    is_space,
    is_swap,
    landings,
    shortest,
    steps_of,
    unturned,
)

# Harms, the strongest first. `card` is the one that suffers, and `place` where it was to go.
NEVER = "never"
"""A search has proved that it never moves again, or never goes home if `place` is None."""
NEEDS = "needs"
"""It is misplaced and could move there. After the move it has no other place, nor can go home."""
PLAN_NEEDS = "plan needs"
"""The plan takes it there, or home, and after the move no plan as short reaches the goal."""
COVERS = "covers"
"""The move covers it, and the plan sends it home."""
JOINS = "joins"
"""The move brings it into one column with the card that the plan lands it on."""
SPOILS = "spoils"
"""The plan, which ends by moving it, is blocked."""
MAY_NEED = "may need"
"""It is face down and fits there. After the move it would have no place, nor could go home."""
SHALLOW = "shallow"
"""The move turns a card, but the plan moves this one, off more face-down cards."""
WASTES = "wastes"
"""Nothing stronger holds, and the goal, which ends by moving it, is still `count` moves away."""

# Uses. `card` is the one that gains.
FREES = "frees"
"""It could not move before, or could not go home if `place` is None. Now it can."""
PREPARES = "prepares"
"""The plan takes it there later, which it could not do without this move."""

_MOST_POSITIONS = 200
_LONG_PLAN = 3


class Claim:
    """What `step` does to `card`. Cards are known by their places before the step."""

    def __init__(
        self, kind: str, step: Step, card: Place, place: Place | None, count: int = 0
    ) -> None:
        self.kind = kind
        self.step = step
        self.card = card
        self.place = place
        self.count = count

    def __repr__(self) -> str:
        return f"<Claim: {self.step.move} {self.kind} {self.card}>"


def harm(
    step: Step, plan: Sequence[Move], rule: Rule | None = None, length: int = 0
) -> Work[Claim | None]:
    """How a step spoils a plan. None if that still works, or another is found that is as short.

    The goal is that of the plan's last move, unless a `rule` gives it, with the plan's `length`.
    """
    position = step.before
    rule = rule or _same_goal(steps_of(position, plan)[-1])
    if rule(position, step.move) == SOLVED or carried_over(position, plan, [step.move]) is not None:
        return None
    planned = landings(position, plan)
    found = strongest(obstacles(step, planned))
    if found and found.kind == NEEDS:
        return found
    later = unturned(position, step.move)
    other = yield from shortest(later, rule, length or len(plan), _MOST_POSITIONS)
    if other:
        return None
    is_sure = found and (found.kind != PLAN_NEEDS or other is not None)
    return found if is_sure else Claim(SPOILS, step, *planned[-1])


def strongest(claims: list[Claim]) -> Claim | None:
    return ([claim for claim in claims if claim.kind == NEEDS] + claims)[0] if claims else None


def obstacles(step: Step, planned: list[Landing]) -> list[Claim]:
    """What a step puts in the way of each landing: first the places taken, then the cards joined.

    PLAN_NEEDS may be said only once it is known that no plan as short does without.
    """
    needy = [claim.card for claim in stranded(step)]
    others = step.columns[step.move.target][: -step.move.count] if step.onto else []
    below = [place for place in others if not is_face_down(step.before, place)][1:]
    taken, joined = [], []
    for card, onto in planned:
        if card != step.card and is_same(onto, step.taken):
            taken.append(Claim(NEEDS if card in needy else PLAN_NEEDS, step, card, onto))
        elif not onto and not step.onto and _loses_its_foundation(step, card):
            taken.append(Claim(PLAN_NEEDS, step, card, None))
        elif card == step.onto and not onto:
            taken.append(Claim(COVERS, step, card, None))
        elif (card in step.carried and onto in below) or (card in below and onto in step.carried):
            joined += [Claim(JOINS, step, card, onto)] * (onto != step.onto)
    return taken + joined


def stranded(step: Step, planned: Sequence[Landing] = ()) -> list[Claim]:
    """The cards that need the place that a step uses up, those on most face-down cards first.

    A plan that takes the place for one card cannot blame the step for denying it to another.
    """
    position, found = step.before, []
    for move in position.moves():
        card = move.source, len(position.columns[move.source]) - move.count
        wants_it = move.target == step.taken[0] and card != step.card
        if not wants_it or is_swap(position, move) or step.options(card):
            continue
        # A card that its foundation waits for needs only to be uncovered.
        if step.after.foundation_for(position.lead(move)) is None:
            found.append((-position.hidden[move.source] * position.turns_a_card(move), card))
    cards = [card for _, card in sorted(found) if _spares(planned, card, step.taken)]
    return [Claim(NEEDS, step, card, step.taken) for card in cards]


def unseen_need(step: Step) -> Claim | None:
    """Which cards are face down follows from the rest. Where they lie has no say."""
    before, variant = step.before, step.before.variant

    def takers(place: Place) -> tuple[int, ...]:
        column, index = place
        if is_face_down(before, place):
            return ()
        return (
            variant.takes_space if is_space(place) else variant.takes[before.columns[column][index]]
        )

    served = [face for column in step.columns for face in takers(column[-1])]
    needy = [
        (face, (column, index))
        for column, cards in enumerate(before.columns)
        for index, face in enumerate(cards[: before.hidden[column]])
        if face in takers(step.taken)
        and face not in served
        and step.after.foundation_for(face) is None
    ]
    return Claim(MAY_NEED, step, min(needy)[1], step.taken) if needy else None


def shallow(step: Step, last: Step) -> Claim | None:
    """`last` ends the plan."""
    hidden = step.before.hidden
    is_deeper = step.turns and last.turns and hidden[last.move.source] > hidden[step.move.source]
    return Claim(SHALLOW, step, last.card, last.onto) if is_deeper else None


def use(step: Step, rest: list[Step]) -> Claim | None:
    """What a step does for the first of the later ones that needs it, or else for any card."""
    for later in rest:
        # That the card moves again is no reason to have moved it.
        if later.card != step.card and _clears_the_way(step, later):
            kind = FREES if _frees(step, later.card, later.onto) else PREPARES
            return Claim(kind, step, later.card, later.onto)
    if step.turns:
        return None
    if not is_space(step.bared) and _frees(step, step.bared, None):
        return Claim(FREES, step, step.bared, None)
    moves = [move for move in step.after.moves() if move.target == step.move.source]
    for move in [move for move in moves if step.after.turns_a_card(move)] + moves:
        card = step.columns[move.source][-move.count]
        if not is_swap(step.after, move) and _frees(step, card, step.bared):
            return Claim(FREES, step, card, step.bared)
    return None


def long_plan_to(end: int, positions: list[Position], turns: list[Plan]) -> Work[Plan]:
    """The moves in a row that ended by turning a card at `turns[end]`, if no fewer could."""
    plan, rule = turns[end][:1], _same_goal(Step(positions[end], turns[end][0]))
    for start in range(end - 1, -1, -1):
        position, longer = positions[start], turns[start] + plan
        if len(turns[start]) > 1 or position.hidden != positions[end].hidden:
            break
        if (yield from shortest(position, rule, len(plan), _MOST_POSITIONS)) != ():
            break
        plan = longer
    return plan if len(plan) >= _LONG_PLAN else ()


def _same_goal(last: Step) -> Rule:
    """To turn the same card, or else to move the same one: home, if that is where it goes."""
    face = last.before.lead(last.move)

    def rule(position: Position, move: Move) -> str:
        turns = position.turns_a_card(move)
        if last.turns:
            met = turns and move.source == last.move.source
        else:
            met = position.lead(move) == face and (move.target == HOME or last.onto is not None)
        return SOLVED if met else FAILED if turns else OPEN

    return rule


def _loses_its_foundation(step: Step, card: Place) -> bool:
    """With several decks, to an equal card."""
    face = step.before.lead(step.move)
    is_equal = card != step.card and step.before.columns[card[0]][card[1]] == face
    return is_equal and step.after.foundation_for(face) is None


def _spares(planned: Sequence[Landing], card: Place, place: Place) -> bool:
    for other, onto in planned:
        if other == card:
            return True
        if is_same(onto or other, place):
            return False
    return True


def _clears_the_way(step: Step, later: Step) -> bool:
    if later.taken == step.bared:
        return True
    if later.onto:
        left, pair = step.columns[step.move.source][1:], (later.card, later.onto)
        return any(card in left for card in pair) and any(card in step.carried for card in pair)
    order = step.before.variant.home_order
    face, other = step.before.lead(step.move), later.before.lead(later.move)
    return not step.onto and suit_of(other) == suit_of(face) and order[other] == order[face] + 1


def _frees(step: Step, card: Place, place: Place | None) -> bool:
    could = [move for move in step.before.moves_of(*card) if place or move.target == HOME]
    return not could and place in step.options(card)
