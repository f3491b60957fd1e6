"""Numbered deals. A number gives the same cards for ever, on every runtime, and as in PySolFC."""

from .arguments import check_type
from .cards import ACE, CLUBS, DIAMONDS, HEARTS, KING, PACK, SPADES, make_card
from .language import InputError, _
from .position import Position
from .text import quoted, whole_number
from .variants import Tableau, Variant, variant_named

LAST_DEAL = 2_147_483_647

_TO_FULL_WIDTH = 0xFEE0
_SEPARATORS = ",.'’\u00a0\u2009\u202f\u3000"
"""MicroPython's `split` knows only the plain space."""


def deal(variant: str | Variant, number: int) -> Position:
    """The opening position of a deal."""
    check_type("number", number, int, advice="Deals are numbered from 1 to 2,147,483,647.")
    rules = variant_named(variant)
    if not 1 <= number <= LAST_DEAL:
        raise _not_a_deal(number)
    pack = shuffled(_new_pack(rules.decks), number)
    columns: list[list[int]] = [[] for _column in range(rules.column_count)]
    for column in _dealing_order(rules.tableau):
        columns[column].append(pack.pop())
    hidden = rules.tableau.face_down
    return Position(rules, tuple(map(tuple, columns)), hidden, (0,) * 4 * rules.decks)


def parse_deal_number(text: str) -> int:
    """Read a deal number as people write it: `617`, `#617`, `31,999`, `31.999`, `６１７`."""
    plain = text
    for char in "#,.0123456789":
        plain = plain.replace(chr(ord(char) + _TO_FULL_WIDTH), char)
    for separator in _SEPARATORS:
        plain = plain.replace(separator, " ")
    groups = plain.strip().lstrip("#").split()
    in_thousands = all(len(group) == 3 for group in groups[1:])
    number = whole_number("".join(groups)) if in_thousands else None
    if not number or number > LAST_DEAL:
        raise _not_a_deal(text)
    return number


def _not_a_deal(value: object) -> InputError:
    return InputError(
        _(
            "There is no deal {number}. Deals are numbered from 1 to 2,147,483,647.",
            number=quoted(value),
        )
    )


def _new_pack(decks: int) -> list[int]:
    if decks == 1:
        return list(PACK)
    suits = (CLUBS, SPADES, HEARTS, DIAMONDS)
    return [make_card(rank, suit) for suit in suits for rank in range(ACE, KING + 1)] * decks


def shuffled(pack: list[int], seed: int) -> list[int]:
    """Microsoft FreeCell's shuffle."""
    for i in range(len(pack) - 1, 0, -1):
        seed = (seed * 214013 + 2531011) % 2**31
        j = (seed >> 16) % (i + 1)
        pack[i], pack[j] = pack[j], pack[i]
    return pack


def _dealing_order(tableau: Tableau) -> list[int]:
    """The column of each card in turn, pass by pass from left to right.

    As a rule, a column with fewer cards misses the last face-down passes and the first face-up.
    """
    if tableau.passes:
        return [column for first, last in tableau.passes for column in range(first - 1, last)]
    down, up = tableau.face_down, tableau.face_up
    passes = [(down, row) for row in range(max(down))]
    passes += [(up, row) for row in range(max(up) - 1, -1, -1)]
    return [column for counts, row in passes for column, count in enumerate(counts) if count > row]
