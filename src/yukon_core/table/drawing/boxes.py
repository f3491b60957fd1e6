"""The rectangle of each place on the board, and the outlines that mark places."""

from ...moves import HOME
from ...position import Position
from ..play.places import BASE
from .geometry import Geometry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..input.aim import Box
    from ..play.places import Mark, Place

    Outline = tuple[str, Box]

_FAR = 1e6


def box_at(geometry: Geometry, position: Position, place: "Place", *, pile: bool = False) -> "Box":
    """What shows of a card, or of it and all on it. A foundation's box is as `Geometry.home`'s."""
    column, index = place
    if column == HOME:
        left, top = geometry.home(index)
        return left, top, left + geometry.card_width, top + geometry.home_height
    down, size = position.hidden[column], len(position.columns[column])
    left = geometry.column_left(column)
    if index == BASE:
        return left, geometry.top, left + geometry.card_width, geometry.top + geometry.card_height
    if pile or index == size - 1:
        bottom = geometry.card_top(down, size, size - 1) + geometry.card_height
    else:
        bottom = geometry.card_top(down, size, index + 1)
    return left, geometry.card_top(down, size, index), left + geometry.card_width, bottom


def zones(geometry: Geometry, scroll: tuple[float, float]) -> "list[tuple[int, Box]]":
    """Where each pile takes a drop: a column all the way down, and the foundations as one."""
    gap, (across, down) = (geometry.pitch - geometry.card_width) / 2, scroll
    top = down + geometry.top - geometry.numbers
    lefts = [geometry.column_left(column) - gap for column in range(geometry.columns)]
    found = [(n, (left, top, left + geometry.pitch, _FAR)) for n, left in enumerate(lefts)]
    first, last = geometry.home(0)[0] + across, geometry.home(4 * geometry.decks - 1)[0] + across
    bottom = _FAR if geometry.beside else top
    return found + [(HOME, (first - gap, -_FAR, last + geometry.card_width + gap, bottom))]


_ROUND_A_PILE = ("held", "hint", "mistake")
_ROUND_A_CARD = ("target", "hint-target", "named", "fits", "locked", "cursor", "last")


def outlines(
    geometry: Geometry, position: Position, marks: "Sequence[Mark]"
) -> "tuple[list[Outline], list[Outline]]":
    """Those in the columns, and those on the foundations."""
    in_columns: list[Outline] = []
    at_home: list[Outline] = []
    outlined = set()
    for place, mark in marks:
        pile = mark in _ROUND_A_PILE
        key = (place[0] if pile else place), mark
        if (pile or mark in _ROUND_A_CARD) and key not in outlined:
            outlined.add(key)
            box = box_at(geometry, position, place, pile=pile)
            (at_home if place[0] == HOME else in_columns).append((mark, box))
    return in_columns, at_home
