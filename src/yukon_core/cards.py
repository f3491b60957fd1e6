"""A card is a number from 0 to 51: four to a rank, from the Aces up, in the order of SUITS.

With several decks, equal cards have the same number.
"""

from .arguments import check_number

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"

CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
ACE, JACK, QUEEN, KING = 1, 11, 12, 13
PACK = range(52)


def make_card(rank: int, suit: int) -> int:
    if not (type(rank) is type(suit) is int and 1 <= rank <= 13 and 0 <= suit <= 3):
        check_number("rank", rank, ACE, KING)
        check_number("suit", suit, CLUBS, SPADES)
    return (rank - 1) * 4 + suit


def rank_of(card: int) -> int:
    """1 for an Ace, up to 13 for a King."""
    if type(card) is not int or not 0 <= card <= 51:
        check_number("card", card, 0, 51)
    return card // 4 + 1


def suit_of(card: int) -> int:
    if type(card) is not int or not 0 <= card <= 51:
        check_number("card", card, 0, 51)
    return card % 4


def is_red(card: int) -> bool:
    if type(card) is not int or not 0 <= card <= 51:
        check_number("card", card, 0, 51)
    return DIAMONDS <= card % 4 <= HEARTS


def code(card: int) -> str:
    """The card as notation writes it: `TH`."""
    return RANKS[rank_of(card) - 1] + SUITS[card % 4]


def rank_label(rank: int) -> str:
    """The rank as a card's face shows it: `10`, `Q`."""
    return "10" if rank == 10 else RANKS[rank - 1]


def label(card: int) -> str:
    """The card as a sentence shows it: `10♥`."""
    return rank_label(rank_of(card)) + SUIT_SYMBOLS[card % 4]
