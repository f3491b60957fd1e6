"""The rules in a player's words: the names of cards, why a move is refused, how to play."""

from .cards import ACE, JACK, KING, QUEEN, SUIT_SYMBOLS, is_red, label, rank_label, rank_of, suit_of
from .variants import EITHER, HIGHER, OTHER_COLOUR, OTHER_SUIT, SAME_SUIT, Variant

SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
_RANK_NAMES = {ACE: "Ace", JACK: "Jack", QUEEN: "Queen", KING: "King"}

SAME_COLUMN = "A card cannot move within its own column."
FACE_DOWN = "A face-down card cannot move. Clear the cards on it, and it turns up."
STAYS_HOME = "A card on a foundation stays there. Undo takes it back."
NO_CARDS = "A move needs at least one card."


def rank_name(rank: int) -> str:
    return _RANK_NAMES.get(rank) or str(rank)


def card_name(card: int) -> str:
    """The card as it is spoken: `Queen of hearts`."""
    return f"{rank_name(rank_of(card))} of {SUIT_NAMES[suit_of(card)]}"


def spelled_out(text: str) -> str:
    """Screen readers stumble over `Q♥`, so spell such cards out."""
    for symbol, suit in zip(SUIT_SYMBOLS, SUIT_NAMES):
        if symbol in text:
            for rank, name in _RANK_NAMES.items():
                text = text.replace(rank_label(rank) + symbol, name + symbol)
            text = text.replace(symbol, " of " + suit)
    return text


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(items: list[str], joint: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if len(items) > 1 else "".join(items)


def a_rank(rank: int) -> str:
    return ("an " if rank in (ACE, 8) else "a ") + rank_name(rank)


def landing_places(variant: Variant, card: int) -> str:
    """What a card lands on: `a red 8`, `the 8♣ or the 6♣`. Empty if on no card at all."""
    places = variant.fits_on[card]
    if not places:
        return ""
    rank = rank_of(places[0])
    if variant.suits == OTHER_COLOUR:
        return f"a {'black' if is_red(card) else 'red'} {rank_name(rank)}"
    if variant.suits == OTHER_SUIT:
        return f"{a_rank(rank)} of another suit"
    return listed(["the " + label(place) for place in places], "or")


def no_such_column(variant: Variant, column: int) -> str:
    return f"There is no column {column + 1}: {variant.name} has {variant.column_count}."


def too_few_cards(column: int, size: int) -> str:
    if size == 0:
        return f"Column {column + 1} is empty."
    return f"Column {column + 1} has only {counted(size, 'card')}."


def misfit(variant: Variant, card: int, below: int) -> str:
    places = landing_places(variant, card)
    if not places:
        return f"The {label(card)} can only move to an empty column."
    return f"The {label(card)} goes on {places}, not on the {label(below)}."


def not_for_a_space(variant: Variant) -> str:
    return f"Only {a_rank(variant.space_rank)} can fill an empty column."


def covered(card: int) -> str:
    return f"The {label(card)} cannot go home while other cards lie on it."


def not_next_home(variant: Variant, card: int) -> str:
    before = variant.home_card(suit_of(card), variant.home_order[card] - 1)
    if variant.decks > 1:
        return f"The {label(card)} needs a foundation that shows the {label(before)}."
    return f"The {label(card)} cannot go home before the {label(before)}."


def building_rule(variant: Variant) -> str:
    steps = {HIGHER: "higher", EITHER: "higher or lower"}.get(variant.steps, "lower")
    suits = {OTHER_COLOUR: "the other colour", SAME_SUIT: "the same suit"}
    return f"A card goes on the next {steps} rank, in {suits.get(variant.suits, 'any other suit')}."


def rules(variant: Variant) -> list[str]:
    """What sets a variant apart, a sentence each."""
    first, last = rank_name(variant.first_home), rank_name(variant.space_rank)
    return [
        building_rule(variant),
        not_for_a_space(variant),
        f"The foundations are built in suit from {first} to {last}.",
        f"It is played with {counted(variant.decks, 'deck')}, in {variant.column_count} columns.",
    ]
