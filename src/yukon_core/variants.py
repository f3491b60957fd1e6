"""The eight games, each a row of data compiled into the tables that all other code consults."""

from collections import OrderedDict

from .cards import ACE, KING, PACK, is_red, make_card, rank_of, suit_of
from .text import quoted

# Which suits a card may land on.
OTHER_COLOUR, SAME_SUIT, OTHER_SUIT = "other colour", "same suit", "other suit"

# The rank of the card below, less that of the card that lands on it.
HIGHER, LOWER, EITHER = (1,), (-1,), (1, -1)


class Variant:
    """One game's rules. Its three tables are indexed by card.

    `fits_on`: the cards that it may land on.
    `takes`: the cards that may land on it.
    `home_order`: how many cards lie under it on its foundation.

    `takes_space` lists the cards that an empty column takes.
    """

    def __init__(
        self,
        id: str,
        name: str,
        decks: int,
        steps: tuple[int, ...],
        suits: str,
        first_home: int,
    ) -> None:
        self.id = id
        self.name = name
        self.decks = decks
        self.steps = steps
        self.suits = suits
        self.first_home = first_home
        self.space_rank = ACE + KING - first_home
        self.column_count = 4 + 3 * decks
        self.fits_on = tuple(self._neighbours(card, 1) for card in PACK)
        self.takes = tuple(self._neighbours(card, -1) for card in PACK)
        self.takes_space = tuple(make_card(self.space_rank, suit) for suit in range(4))
        self.home_order = tuple(abs(rank_of(card) - first_home) for card in PACK)

    def __repr__(self) -> str:
        return f"VARIANTS['{self.id}']"

    def __reduce__(self) -> tuple[object, tuple[str]]:
        # Variants compare by identity, which has to survive a copy or a trip to another process.
        return variant_named, (self.id,)

    def home_card(self, suit: int, order: int) -> int:
        """The card of a suit that lies on `order` others on its foundation."""
        return make_card(ACE + order if self.first_home == ACE else KING - order, suit)

    def _neighbours(self, card: int, direction: int) -> tuple[int, ...]:
        ranks = [rank_of(card) + step * direction for step in self.steps]
        others = [
            make_card(rank, suit) for rank in ranks if ACE <= rank <= KING for suit in range(4)
        ]
        if self.suits == OTHER_COLOUR:
            return tuple(other for other in others if is_red(other) != is_red(card))
        same = self.suits == SAME_SUIT
        return tuple(other for other in others if (suit_of(other) == suit_of(card)) == same)


# MicroPython's plain dicts keep no order.
VARIANTS: "OrderedDict[str, Variant]" = OrderedDict(
    (variant.id, variant)
    for variant in (
        Variant("yukon", "Yukon", 1, HIGHER, OTHER_COLOUR, ACE),
        Variant("russian", "Russian", 1, HIGHER, SAME_SUIT, ACE),
        Variant("alaska", "Alaska", 1, EITHER, SAME_SUIT, ACE),
        Variant("alaska-ascending", "Alaska Ascending", 1, LOWER, SAME_SUIT, KING),
        Variant("moosehide", "Moosehide", 1, HIGHER, OTHER_SUIT, ACE),
        Variant("double-yukon", "Double Yukon", 2, HIGHER, OTHER_COLOUR, ACE),
        Variant("triple-yukon", "Triple Yukon", 3, HIGHER, OTHER_COLOUR, ACE),
        Variant("quadruple-yukon", "Quadruple Yukon", 4, HIGHER, OTHER_COLOUR, ACE),
    )
)


def variant_named(name: "str | Variant") -> Variant:
    """The variant with this id or name, in any letter case."""
    if isinstance(name, Variant):
        return name
    key = "-".join(str(name).lower().replace("_", " ").split())
    if key not in VARIANTS:
        raise ValueError(f"There is no variant {quoted(name)}. Choose from {', '.join(VARIANTS)}.")
    return VARIANTS[key]
