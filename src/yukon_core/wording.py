"""The rules in a player's words: why a move is refused, and how to play."""

from .cards import ACE, is_red, rank_of, suit_of
from .language import Card, Sentence, _, ngettext, one_of, pgettext, rank_name
from .variants import (
    ANY_RANK,
    ANY_SUIT,
    EITHER,
    HIGHER,
    LOWER,
    OTHER_COLOUR,
    OTHER_SUIT,
    SAME_SUIT,
    Variant,
)

SAME_COLUMN = _("A card cannot move within its own column.")
FACE_DOWN = _("A face-down card cannot move. Clear the cards on it, and it turns up.")
STAYS_HOME = _("A card on a foundation stays there. Undo takes it back.")
NO_CARDS = _("A move needs at least one card.")

_BUILDING_RULES = {
    (HIGHER, OTHER_COLOUR): _("A card goes on the next higher rank, in the other colour."),
    (HIGHER, SAME_SUIT): _("A card goes on the next higher rank, in the same suit."),
    (HIGHER, OTHER_SUIT): _("A card goes on the next higher rank, in any other suit."),
    (HIGHER, ANY_SUIT): _("A card goes on the next higher rank, in any suit."),
    (LOWER, OTHER_COLOUR): _("A card goes on the next lower rank, in the other colour."),
    (LOWER, SAME_SUIT): _("A card goes on the next lower rank, in the same suit."),
    (LOWER, OTHER_SUIT): _("A card goes on the next lower rank, in any other suit."),
    (LOWER, ANY_SUIT): _("A card goes on the next lower rank, in any suit."),
    (EITHER, OTHER_COLOUR): _("A card goes on the next higher or lower rank, in the other colour."),
    (EITHER, SAME_SUIT): _("A card goes on the next higher or lower rank, in the same suit."),
    (EITHER, OTHER_SUIT): _("A card goes on the next higher or lower rank, in any other suit."),
    (EITHER, ANY_SUIT): _("A card goes on the next higher or lower rank, in any suit."),
}


def a_rank(rank: int) -> Sentence:
    if rank == ACE:
        return pgettext("any card of a rank", "an Ace")
    if rank == 8:
        return pgettext("any card of a rank", "an 8")
    return pgettext("any card of a rank", "a {rank}", rank=rank_name(rank))


def the(card: int) -> Sentence:
    """A card as an item of a list."""
    return pgettext("item of a list", "the {card}", card=Card(card))


def landing_places(variant: Variant, card: int) -> Sentence | None:
    """What a card lands on: `a red 8`, `the 8♣ or the 6♣`. None if on no card at all."""
    places = variant.fits_on[card]
    if not places:
        return None
    if variant.suits == SAME_SUIT:
        return one_of([the(place) for place in places])
    ranks = sorted({rank_of(place) for place in places}, reverse=True)
    return one_of([_place_of_rank(variant, card, rank) for rank in ranks])


def _place_of_rank(variant: Variant, card: int, rank: int) -> Sentence:
    if variant.suits == OTHER_COLOUR and is_red(card):
        return pgettext("landing place", "a black {rank}", rank=rank_name(rank))
    if variant.suits == OTHER_COLOUR:
        return pgettext("landing place", "a red {rank}", rank=rank_name(rank))
    if variant.suits == OTHER_SUIT:
        return pgettext("landing place", "{a_rank} of another suit", a_rank=a_rank(rank))
    return a_rank(rank)


def no_such_column(variant: Variant, column: int) -> Sentence:
    return _(
        "There is no column {column}: {variant} has {columns}.",
        column=column + 1,
        variant=variant.title,
        columns=variant.column_count,
    )


def too_few_cards(column: int, size: int) -> Sentence:
    if size == 0:
        return _("Column {column} is empty.", column=column + 1)
    return ngettext(
        "Column {column} has only {count} card.",
        "Column {column} has only {count} cards.",
        size,
        column=column + 1,
    )


def misfit(variant: Variant, card: int, below: int) -> Sentence:
    places = landing_places(variant, card)
    if not places:
        return _("The {card} can only move to an empty column.", card=Card(card))
    return _(
        "The {card} goes on {places}, not on the {below}.",
        card=Card(card),
        places=places,
        below=Card(below),
    )


def not_for_a_space(variant: Variant) -> Sentence:
    ranks = one_of([a_rank(rank) for rank in variant.space_ranks])
    return _("Only {a_rank} can fill an empty column.", a_rank=ranks)


def space_rule(variant: Variant) -> Sentence:
    if variant.space_ranks == ANY_RANK:
        return _("Any card can fill an empty column.")
    return not_for_a_space(variant)


def covered(card: int) -> Sentence:
    return _("The {card} cannot go home while other cards cover it.", card=Card(card))


def not_next_home(variant: Variant, card: int) -> Sentence:
    before = Card(variant.home_card(suit_of(card), variant.home_order[card] - 1))
    if variant.decks > 1:
        return _(
            "The {card} needs a foundation that shows the {before}.", card=Card(card), before=before
        )
    return _("The {card} cannot go home before the {before}.", card=Card(card), before=before)


def building_rule(variant: Variant) -> Sentence:
    return _BUILDING_RULES[variant.steps, variant.suits]


def foundation_rule(variant: Variant) -> Sentence:
    if variant.first_home == ACE:
        return _("Each foundation takes one suit, from Ace to King.")
    return _("Each foundation takes one suit, from King to Ace.")


def rules(variant: Variant) -> list[Sentence]:
    """What sets a variant apart, a sentence each."""
    return [
        building_rule(variant),
        space_rule(variant),
        foundation_rule(variant),
        ngettext(
            "It is played with {count} deck, in {columns} columns.",
            "It is played with {count} decks, in {columns} columns.",
            variant.decks,
            columns=variant.column_count,
        ),
    ]
