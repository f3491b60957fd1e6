"""The eight games, each a row of data compiled into the tables that all other code consults."""

from collections import OrderedDict

from .arguments import check_type
from .cards import ACE, KING, PACK, is_red, make_card, rank_of, suit_of
from .language import Sentence
from .text import quoted

# Which suits a card may land on.
OTHER_COLOUR, SAME_SUIT, OTHER_SUIT = "other colour", "same suit", "other suit"

# The rank of the card below, less that of the card that lands on it.
HIGHER, LOWER, EITHER = (1,), (-1,), (1, -1)

# The ranks that an empty column takes.
KINGS, ACES, ANY_RANK = (KING,), (ACE,), tuple(range(ACE, KING + 1))


class Tableau:
    """How many cards each column is dealt face down, and how many face up on those."""

    def __init__(self, face_down: tuple[int, ...], face_up: tuple[int, ...]) -> None:
        self.face_down = face_down
        self.face_up = face_up


SEVEN_COLUMNS = Tableau((0, 1, 2, 3, 4, 5, 6), (1, 5, 5, 5, 5, 5, 5))
TEN_COLUMNS = Tableau((0, 1, 2, 3, 4, 5, 6, 7, 8, 8), (6,) * 10)
THIRTEEN_COLUMNS = Tableau(tuple(range(13)), (6,) * 13)
SIXTEEN_COLUMNS = Tableau(tuple(range(16)), (1,) + (6,) * 12 + (5,) * 3)

_USUAL_TABLEAUS = (SEVEN_COLUMNS, TEN_COLUMNS, THIRTEEN_COLUMNS, SIXTEEN_COLUMNS)


class Variant:
    """One game's rules. Its three tables are indexed by card.

    `fits_on`: the cards that it may land on.
    `takes`: the cards that may land on it.
    `home_order`: how many cards lie under it on its foundation.

    `takes_space` lists the cards that an empty column takes. Left out, `tableau` is the usual one
    for so many decks, and `space_ranks` is the rank that goes home last.
    """

    def __init__(
        self,
        id: str,
        name: str,
        decks: int,
        steps: tuple[int, ...],
        suits: str,
        first_home: int,
        tableau: Tableau | None = None,
        space_ranks: tuple[int, ...] = (),
    ) -> None:
        self.id = id
        self.name = name
        self.title = Sentence(name, {}, context="variant")
        """The name in the player's language."""
        self.decks = decks
        self.steps = steps
        self.suits = suits
        self.first_home = first_home
        self.tableau = tableau or _USUAL_TABLEAUS[decks - 1]
        self.space_ranks = space_ranks or (ACE + KING - first_home,)
        self.column_count = len(self.tableau.face_down)
        self.fits_on = tuple(self._neighbours(card, 1) for card in PACK)
        self.takes = tuple(self._neighbours(card, -1) for card in PACK)
        self.takes_space = tuple(card for card in PACK if rank_of(card) in self.space_ranks)
        self.home_order = tuple(abs(rank_of(card) - first_home) for card in PACK)

    @property
    def space_rank(self) -> int:
        """The last of `space_ranks`, to name in a sentence. Rules consult `takes_space`."""
        return self.space_ranks[-1]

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


_ROWS = (
    ("yukon", "Yukon", 1, HIGHER, OTHER_COLOUR, ACE, SEVEN_COLUMNS, KINGS),
    ("russian", "Russian", 1, HIGHER, SAME_SUIT, ACE, SEVEN_COLUMNS, KINGS),
    ("alaska", "Alaska", 1, EITHER, SAME_SUIT, ACE, SEVEN_COLUMNS, KINGS),
    ("alaska-ascending", "Alaska Ascending", 1, LOWER, SAME_SUIT, KING, SEVEN_COLUMNS, ACES),
    ("moosehide", "Moosehide", 1, HIGHER, OTHER_SUIT, ACE, SEVEN_COLUMNS, KINGS),
    ("double-yukon", "Double Yukon", 2, HIGHER, OTHER_COLOUR, ACE, TEN_COLUMNS, KINGS),
    ("triple-yukon", "Triple Yukon", 3, HIGHER, OTHER_COLOUR, ACE, THIRTEEN_COLUMNS, KINGS),
    ("quadruple-yukon", "Quadruple Yukon", 4, HIGHER, OTHER_COLOUR, ACE, SIXTEEN_COLUMNS, KINGS),
)

# MicroPython's plain dicts keep no order.
VARIANTS: "OrderedDict[str, Variant]" = OrderedDict((row[0], Variant(*row)) for row in _ROWS)


def variant_named(name: "str | Variant") -> Variant:
    """The variant with this id or name, in any letter case."""
    check_type("variant", name, str, Variant)
    if isinstance(name, Variant):
        return name
    key = "-".join(str(name).lower().replace("_", " ").split())
    if key not in VARIANTS:
        raise ValueError(f"There is no variant {quoted(name)}. Choose from {', '.join(VARIANTS)}.")
    return VARIANTS[key]
