"""How a move helps. Each claim is true just after the move, or else says that it comes later."""

from ...cards import suit_of
from ...language import Sentence
from ..safe import all_home
from . import wording
from .naming import Namer
from .steps import BASE, Step, is_swap


def effect_on_plan(step: Step, rest: list[Step], namer: Namer) -> Sentence | None:
    """What a step does for the first of the later ones that needs it."""
    under = step.left[-1]
    for later in rest:
        now = step.allows(later)
        if later.card == step.card:
            continue  # That the card moves again is no reason to have moved it.
        if later.onto == under:
            if under[1] == BASE:
                return wording.empties_for(step.move.source, namer.card(later.card))
            return wording.frees_for(namer.card(under), namer.card(later.card), now)
        if later.card == under and not later.onto:
            return wording.frees_for_home(namer.card(under), now)
        if later.card in step.left and later.onto and later.onto in step.carried:
            return wording.brings_in_reach(namer.card(later.onto), namer.card(later.card), now)
        if not step.onto and not later.onto and _builds_on(later, step):
            return wording.lets_follow(namer.card(later.card), now)
    return None


def effect_on_board(step: Step, namer: Namer) -> Sentence:
    """What a step makes possible, when no plan shows what it is for."""
    after, source, under = step.after, step.move.source, step.left[-1]
    if after.won:
        return wording.WINS
    if under[1] != BASE and after.foundation_for(after.columns[source][-1]) is not None:
        return wording.frees_for_home(namer.card(under), True)
    if under[1] == BASE and step.onto and step.onto[1] == BASE:
        return wording.ONLY_SHIFTS
    columns = step.columns_after()
    comers = [
        move
        for move in after.moves()
        if move.target == source
        and not is_swap(after, move)
        and columns[move.source][-move.count] != step.card
    ]
    if comers:
        best = max(comers, key=after.turns_a_card)
        comer = columns[best.source][-best.count]
        if under[1] == BASE:
            return wording.empties_for(source, namer.card(comer))
        return wording.frees_for(namer.card(under), namer.card(comer), True)
    return wording.empties(source) if under[1] == BASE else _uncovers(step, namer)


def _uncovers(step: Step, namer: Namer) -> Sentence:
    variant, card = step.before.variant, step.before.lead(step.move)
    face, under = step.after.columns[step.move.source][-1], namer.card(step.left[-1])
    lower = suit_of(face) == suit_of(card) and variant.home_order[face] < variant.home_order[card]
    if lower and variant.decks == 1:
        return wording.unblocks_suit(under, namer.card(step.card))
    wanted = not all(all_home(step.after, other) for other in variant.takes[face] if other != card)
    return wording.uncovers(under, wanted)


def _builds_on(later: Step, step: Step) -> bool:
    order = step.before.variant.home_order
    card, next_card = step.before.lead(step.move), later.before.lead(later.move)
    return suit_of(next_card) == suit_of(card) and order[next_card] == order[card] + 1
