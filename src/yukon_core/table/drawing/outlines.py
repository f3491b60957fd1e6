"""Marks as the board shows them: one outline round a card, or round a whole pile."""

from ...moves import HOME
from ...position import Position
from .boxes import box_at
from .geometry import Geometry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..play.places import Mark

_ROUND_A_PILE = ("held", "hint", "mistake")
_ROUND_A_CARD = ("target", "hint-target", "named", "fits", "locked", "cursor")


def outlines(geometry: Geometry, position: Position, marks: "Sequence[Mark]") -> tuple[str, str]:
    """The markup for the columns, and that for the foundations."""
    in_columns = at_home = ""
    outlined = set()
    for place, mark in marks:
        pile = mark in _ROUND_A_PILE
        key = (place[0] if pile else place), mark
        if (pile or mark in _ROUND_A_CARD) and key not in outlined:
            outlined.add(key)
            left, top, right, bottom = box_at(geometry, position, place, pile=pile)
            size = f"width:{right - left}px;height:{bottom - top}px"
            tag = f'<i class="outline {mark}" style="translate:{left}px {top}px;{size}"></i>'
            if place[0] == HOME:
                at_home += tag
            else:
                in_columns += tag
    return in_columns, at_home
