"""Marks as the board shows them: one outline round a card, or round a whole pile."""

from ...moves import HOME
from ...position import Position
from .boxes import box_at
from .geometry import Geometry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..input.aim import Box
    from ..play.places import Mark

    Outline = tuple[str, Box]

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
