"""How each habit shows in one move, beside a better plan. Only the face-up cards are read."""

from ..hints.safe import all_home
from ..language import Sentence
from ..moves import HOME, Move
from ..position import Position
from . import wording
from .steps import SPACE, deprived, joined, spoils, step_of, unturned, used_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

HABITS = ("king", "place", "keep", "deep", "uncover")
KING, PLACE, KEEP, DEEP, UNCOVER = HABITS


def sign(position: Position, move: Move, better: "Sequence[Move]") -> tuple[str, Sentence] | None:
    """The habit that a move shows, and what the move did. `better` ends by turning a card."""
    card, place = step_of(position, move)
    turns = position.turns_a_card(move)
    in_sight, face_down = left_waiting(position, move)
    # Of several that wait, name the one that the better plan moves.
    if len(in_sight) > 1 and (lost := deprived(position, move, better)) and lost[0] in in_sight:
        in_sight = [lost[0]]
    if place == HOME and in_sight:
        return KEEP, wording.hurried_home(card, in_sight[0])
    if turns:
        return _shallow(position, move, better) if place >= 0 else None
    if place == SPACE and (in_sight or face_down):
        return KING, wording.wrong_king(card, in_sight[0] if in_sight else None)
    if in_sight:
        return PLACE, wording.took_place(card, place, in_sight[0])
    if spoils(position, move, better):
        cause = obstruction(position, move, better)
        return UNCOVER, wording.in_the_way(card, _lid(position, better), cause)
    # A card that can go home as soon as it turns up needs no place.
    needy = [other for other in face_down if position.foundation_for(other) is None]
    if place >= 0 and needy:
        return UNCOVER, wording.took_place_of_hidden(card, place, needy[0])
    return None


def obstruction(position: Position, move: Move, plan: "Sequence[Move]") -> Sentence | None:
    """How a move gets in the way of a plan, if that is simple to say."""
    if other := deprived(position, move, plan):
        return wording.deprives(step_of(position, move), other)
    other = joined(position, move, plan)
    return wording.joins(other) if other else None


def left_waiting(position: Position, move: Move) -> tuple[list[int], list[int]]:
    """The cards whose last open place a move uses up: misplaced ones, and face-down ones.

    A misplaced card lies on one that it does not fit. Those on most face-down cards come first.
    """
    variant, step, after = position.variant, step_of(position, move), unturned(position, move)
    used = used_up(step)
    # A card cannot land in its own column, so it loses nothing there.
    beside = next((cards for cards in position.columns if cards[-1:] == (used,)), ())
    piles = [(cards[down:], down) for cards, down in zip(after.columns, after.hidden)]
    waiting = [
        card
        for card in (variant.takes_space if used == SPACE else variant.takes[used])
        if card != step[0] and not _has_place(after, card)
    ]
    misplaced = []
    for cards, down in piles:
        fitting = () if down else variant.takes_space
        for index, card in enumerate(cards):
            if card in waiting and card not in fitting and card not in beside:
                misplaced.append((0 if index else -down, card))
            fitting = variant.takes[card]
    unseen = [card for card in waiting if not any(card in cards for cards, _ in piles)]
    face_down = [card for card in unseen if not all_home(after, card)]
    return [card for _, card in sorted(misplaced)], face_down


def _has_place(position: Position, card: int) -> bool:
    """Whether a card that it lands on is uncovered, or a space that it may fill is open."""
    variant = position.variant
    for cards, down in zip(position.columns, position.hidden):
        if not cards and card in variant.takes_space:
            return True
        if len(cards) > down and cards[-1] in variant.fits_on[card]:
            return True
    return False


def _shallow(
    position: Position, move: Move, better: "Sequence[Move]"
) -> tuple[str, Sentence] | None:
    depth, deepest = position.hidden[move.source], position.hidden[better[-1].source]
    needing = deprived(position, move, better) if deepest > depth else None
    if not needing:
        return None
    step, lid = step_of(position, move), _lid(position, better)
    return DEEP, wording.dug_shallow(step, depth, needing[0], lid, deepest)


def _lid(position: Position, plan: "Sequence[Move]") -> int:
    """The card that lies on the one that a plan turns."""
    source = plan[-1].source
    return position.columns[source][position.hidden[source]]
