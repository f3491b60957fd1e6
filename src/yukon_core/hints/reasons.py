"""Why a move is worth making, as far as the face-up cards show."""

from ..cards import rank_of, suit_of
from ..language import Sentence, paragraph
from ..moves import HOME, Move
from ..position import Position
from . import wording
from .safe import all_home, safe_moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Step = tuple[Position, Move]

HORIZON = 8
"""A player cannot see a purpose that lies more moves ahead than this."""


def explain(position: Position, moves: "Sequence[Move]") -> str:
    """The explanation, as plain text."""
    return str(explanation(position, moves))


def explanation(position: Position, moves: "Sequence[Move]") -> Sentence:
    """What the first of these moves is, and what it is for, in a sentence each."""
    if not moves:
        raise ValueError("There is no move to explain.")
    move = moves[0]
    after = position.play(move)
    why = _at_once(position, move, after)
    if not why:
        steps = _in_sight(after, moves)
        why = _allows(position, move, steps) or _on_its_own(position, move, after, steps)
    return paragraph([_action(position, move), why])


def _action(position: Position, move: Move) -> Sentence:
    card = _named(position, position.lead(move), move.source)
    if move.target == HOME:
        return wording.send_home(card)
    if not position.columns[move.target]:
        return wording.fill_space(card, move.count)
    place = _named(position, position.columns[move.target][-1], move.target)
    return wording.put_on(card, move.count, place)


def _named(position: Position, card: int, column: int) -> Sentence:
    copies = sum(cards[down:].count(card) for cards, down in zip(position.columns, position.hidden))
    return wording.named(card, column if copies > 1 else None)


def _at_once(position: Position, move: Move, after: Position) -> Sentence | None:
    """The reasons that need no further move."""
    if after.won:
        return wording.WINS
    if position.turns_a_card(move):
        if not any(after.hidden):
            return wording.TURNS_THE_LAST
        down = position.hidden[move.source]
        return wording.turns(move.source, down > max(after.hidden), down == 1)
    if move in safe_moves(position):
        card = position.lead(move)
        if position.variant.takes[card]:
            return wording.NOT_NEEDED
        return wording.never_needed(rank_of(card))
    return None


def _in_sight(after: Position, moves: "Sequence[Move]") -> "list[Step]":
    """The later moves, each with its position, up to the first that turns a card."""
    steps = []
    for move in moves[1 : HORIZON + 1]:
        following = after.play(move)
        steps.append((after, move))
        if after.turns_a_card(move):
            break
        after = following
    return steps


def _allows(position: Position, move: Move, steps: "list[Step]") -> Sentence | None:
    """The first later move that needs this one."""
    variant, card = position.variant, position.lead(move)
    left = position.columns[move.source][position.hidden[move.source] : -move.count]
    # The uncovered card stays the last of its column, wherever that column's cards are carried.
    freed: int | None = move.source
    carried: int | None = None if move.target == HOME else move.target
    for before, later in steps:
        lead = before.lead(later)
        turned = later.source if before.turns_a_card(later) else None
        if later.target == freed:
            another = move.target == HOME or carried not in (None, later.source)
            if lead == card and not another:
                break  # The card itself comes back, which is no reason to have moved it.
            if left:
                return wording.frees_for(left[-1], lead, turned, lead == card)
            return wording.empties_for(move.source, lead, turned)
        if later.target == carried:
            if move.count == 1 and position.foundation_for(card) is not None:
                return wording.keep_down(card, lead)
            if later.source == freed and lead in left:
                return wording.brings_in_reach(before.columns[later.target][-1], lead, turned)
            carried = None
        if later.target == HOME:
            if later.source == freed:
                return wording.frees_for_home(lead, turned)
            next_up = variant.home_order[lead] == variant.home_order[card] + 1
            if move.target == HOME and next_up and suit_of(lead) == suit_of(card):
                return wording.lets_follow(lead, turned)
        if later.source == freed:
            freed = later.target
        if later.source == carried:
            carried = None if later.target == HOME else later.target
    return None


def _on_its_own(position: Position, move: Move, after: Position, steps: "list[Step]") -> Sentence:
    """What a move makes possible, when the moves after it do not show what it is for."""
    variant, card = position.variant, position.lead(move)
    left = after.columns[move.source]
    if not left and is_swap(position, move) and not position.columns[move.target]:
        return wording.ONLY_SHIFTS
    if left and after.foundation_for(left[-1]) is not None:
        return wording.frees_for_home(left[-1])
    comers = [
        other
        for other in after.moves()
        if other.target == move.source and not is_swap(after, other)
    ]
    if comers:
        comer = max(comers, key=after.turns_a_card)
        lead, turned = after.lead(comer), comer.source if after.turns_a_card(comer) else None
        if left:
            return wording.frees_for(left[-1], lead, turned, lead == card)
        return wording.empties_for(move.source, lead, turned)
    if not left:
        return wording.empties(move.source)
    under = left[-1]
    if move.target == HOME:
        return wording.builds_foundation(under)
    lower = suit_of(under) == suit_of(card) and variant.home_order[under] < variant.home_order[card]
    if lower and variant.decks == 1:
        return wording.unblocks_suit(card, under)
    wanted = not all(all_home(after, other) for other in variant.takes[under] if other != card)
    return _kept_down(position, steps) or wording.uncovers(under, wanted)


def _kept_down(position: Position, steps: "list[Step]") -> Sentence | None:
    """Why a card that could go home now is passed over."""
    ready = [move for move in position.moves() if move.target == HOME]
    for before, later in steps:
        if later.target != HOME and before.columns[later.target]:
            place = before.columns[later.target][-1]
            if any(position.lead(move) == place for move in ready):
                return wording.keep_down(place, before.lead(later))
    return None


def is_swap(position: Position, move: Move) -> bool:
    """Whether a move takes a card from one place where it fits to another, so can be taken back."""
    if move.target == HOME or position.turns_a_card(move):
        return False
    column, card = position.columns[move.source], position.lead(move)
    if move.count == len(column):
        return card in position.variant.takes_space
    return column[-move.count - 1] in position.variant.fits_on[card]
