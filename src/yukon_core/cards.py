"""A card is a number from 0 to 51: four to a rank, from the Aces up, in the order of SUITS.

With several decks, equal cards have the same number.
"""

from .arguments import check_number, check_type

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"

CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
ACE, JACK, QUEEN, KING = 1, 11, 12, 13
PACK = range(52)


def make_card(rank: int, suit: int) -> int:
    check_type("rank", rank, int)
    check_type("suit", suit, int)
    return (rank - 1) * 4 + suit


def rank_of(card: int) -> int:
    """1 for an Ace, up to 13 for a King."""
    check_type("card", card, int)
    return card // 4 + 1


def suit_of(card: int) -> int:
    check_type("card", card, int)
    return card % 4


def is_red(card: int) -> bool:
    check_type("card", card, int)
    return card % 4 in (DIAMONDS, HEARTS)


def code(card: int) -> str:
    """The card as notation writes it: `TH`."""
    check_number("card", card, 0, 51)
    return RANKS[card // 4] + SUITS[card % 4]


def rank_label(rank: int) -> str:
    """The rank as a card's face shows it: `10`, `Q`."""
    return "10" if rank == 10 else RANKS[rank - 1]


def label(card: int) -> str:
    """The card as a sentence shows it: `10♥`."""
    check_number("card", card, 0, 51)
    return rank_label(rank_of(card)) + SUIT_SYMBOLS[card % 4]
