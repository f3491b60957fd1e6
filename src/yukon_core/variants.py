"""The games, each a row of data compiled into the tables that all other code consults."""

from collections import OrderedDict

from .arguments import check_type
from .cards import ACE, KING, PACK, is_red, make_card, rank_of, suit_of
from .language import Sentence
from .text import quoted

# Which suits a card may land on.
OTHER_COLOUR, SAME_SUIT = "other colour", "same suit"
OTHER_SUIT, ANY_SUIT = "other suit", "any suit"

# The rank of the card below, less that of the card that lands on it.
HIGHER, LOWER, EITHER = (1,), (-1,), (1, -1)

# The ranks that an empty column takes.
KINGS, ACES, ANY_RANK = (KING,), (ACE,), tuple(range(ACE, KING + 1))


class Tableau:
    """How many cards each column is dealt face down, and how many face up on those.

    `passes` is needed only to match PySolFC where it deals in an order of its own. Each pass is a
    first column and a last, counted from 1.
    """

    def __init__(
        self,
        face_down: tuple[int, ...],
        face_up: tuple[int, ...],
        passes: tuple[tuple[int, int], ...] = (),
    ) -> None:
        self.face_down = face_down
        self.face_up = face_up
        self.passes = passes


SEVEN_COLUMNS = Tableau((0, 1, 2, 3, 4, 5, 6), (1, 5, 5, 5, 5, 5, 5))
TEN_COLUMNS = Tableau((0, 1, 2, 3, 4, 5, 6, 7, 8, 8), (6,) * 10)
THIRTEEN_COLUMNS = Tableau(tuple(range(13)), (6,) * 13)
SIXTEEN_COLUMNS = Tableau(tuple(range(16)), (1,) + (6,) * 12 + (5,) * 3)
_ODESSA = Tableau((3,) * 7, (3, 5, 5, 5, 5, 5, 3), ((1, 7),) * 5 + ((2, 6), (2, 6), (1, 7)))
_GEOFFREY = Tableau((0,) * 4 + (4,) * 4, (7,) * 4 + (2,) * 4, ((1, 8),) * 6 + ((1, 4),))
_QUEENSLAND = Tableau(
    SEVEN_COLUMNS.face_down,
    (5, 5, 5, 4, 4, 4, 4),
    tuple((first, 7) for first in range(2, 8)) + ((1, 7),) * 4 + ((1, 3),),
)

_neighbour_tables: dict[tuple[tuple[int, ...], str], tuple[tuple[int, ...], ...]] = {}


def _suits_agree(rule: str, card: int, other: int) -> bool:
    if rule == OTHER_COLOUR:
        return is_red(card) != is_red(other)
    if rule in (SAME_SUIT, OTHER_SUIT):
        return (suit_of(card) == suit_of(other)) == (rule == SAME_SUIT)
    if rule == ANY_SUIT:
        return True
    raise ValueError(f"There is no suit rule {quoted(rule)}.")


def _neighbours(steps: tuple[int, ...], suits: str) -> tuple[tuple[int, ...], ...]:
    """For each card, those so many ranks away. Variants share these, to keep the start quick."""
    if (steps, suits) not in _neighbour_tables:
        _neighbour_tables[steps, suits] = tuple(
            tuple(
                other
                for rank in [rank_of(card) + step for step in steps]
                if ACE <= rank <= KING
                for other in range(4 * rank - 4, 4 * rank)
                if _suits_agree(suits, card, other)
            )
            for card in PACK
        )
    return _neighbour_tables[steps, suits]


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
        tableau: Tableau,
        space_ranks: tuple[int, ...],
    ) -> None:
        self.id = id
        self.name = name
        self.title = Sentence(name, {}, context="variant")
        """The name in the player's language."""
        self.decks = decks
        self.steps = steps
        self.suits = suits
        self.first_home = first_home
        self.tableau = tableau
        self.space_ranks = space_ranks
        self.column_count = len(self.tableau.face_down)
        self.fits_on = _neighbours(steps, suits)
        self.takes = _neighbours(tuple(-step for step in steps), suits)
        self.takes_space = tuple(card for card in PACK if rank_of(card) in self.space_ranks)
        self.home_order = tuple(abs(rank_of(card) - first_home) for card in PACK)

    def __repr__(self) -> str:
        return f"VARIANTS['{self.id}']"

    def __reduce__(self) -> tuple[object, tuple[str]]:
        # Variants compare by identity, which has to survive a copy or a trip to another process.
        return variant_named, (self.id,)

    def home_card(self, suit: int, order: int) -> int:
        """The card of a suit that lies on `order` others on its foundation."""
        return make_card(ACE + order if self.first_home == ACE else KING - order, suit)


_ROWS = (
    ("yukon", "Yukon", 1, HIGHER, OTHER_COLOUR, ACE, SEVEN_COLUMNS, KINGS),
    ("russian", "Russian", 1, HIGHER, SAME_SUIT, ACE, SEVEN_COLUMNS, KINGS),
    ("alaska", "Alaska", 1, EITHER, SAME_SUIT, ACE, SEVEN_COLUMNS, KINGS),
    ("alaska-ascending", "Alaska Ascending", 1, LOWER, SAME_SUIT, KING, SEVEN_COLUMNS, ACES),
    ("moosehide", "Moosehide", 1, HIGHER, OTHER_SUIT, ACE, SEVEN_COLUMNS, KINGS),
    ("double-yukon", "Double Yukon", 2, HIGHER, OTHER_COLOUR, ACE, TEN_COLUMNS, KINGS),
    ("triple-yukon", "Triple Yukon", 3, HIGHER, OTHER_COLOUR, ACE, THIRTEEN_COLUMNS, KINGS),
    ("quadruple-yukon", "Quadruple Yukon", 4, HIGHER, OTHER_COLOUR, ACE, SIXTEEN_COLUMNS, KINGS),
    ("roslin", "Roslin", 1, EITHER, OTHER_COLOUR, ACE, SEVEN_COLUMNS, KINGS),
    ("odessa", "Odessa", 1, HIGHER, SAME_SUIT, ACE, _ODESSA, KINGS),
    ("geoffrey", "Geoffrey", 1, HIGHER, SAME_SUIT, ACE, _GEOFFREY, KINGS),
    ("queensland", "Queensland", 1, HIGHER, SAME_SUIT, ACE, _QUEENSLAND, ANY_RANK),
    ("brisbane", "Brisbane", 1, HIGHER, ANY_SUIT, ACE, _QUEENSLAND, ANY_RANK),
    ("double-russian", "Double Russian", 2, HIGHER, SAME_SUIT, ACE, TEN_COLUMNS, KINGS),
    ("triple-russian", "Triple Russian", 3, HIGHER, SAME_SUIT, ACE, THIRTEEN_COLUMNS, KINGS),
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
