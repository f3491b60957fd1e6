"""What stands in for cards that a narrow screen cannot show: a map of the columns, and counts."""

from ...cards import SUITS, rank_label, rank_of
from ...moves import HOME
from ...position import Position
from .geometry import Geometry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..play.places import Mark

_MARGIN = 6
_LONGEST_BAR = 26
"""In cards."""
_SHOWN_MARKS = ("cursor", "locked", "mistake", "hint", "hint-target", "held", "target")
"""A later one is drawn over an earlier."""


def overview_span(geometry: Geometry) -> tuple[int, int]:
    """The left and the width of the room that the foundations leave in their row."""
    first, last = geometry.home(0)[0], geometry.home(4 * geometry.decks - 1)[0]
    after = last + geometry.card_width + _MARGIN
    if first - _MARGIN > geometry.width - after:
        return _MARGIN, first - 2 * _MARGIN
    return after, geometry.width - after - _MARGIN


def overview_markup(geometry: Geometry, position: Position, marks: "Sequence[Mark]") -> str:
    """A bar for each column, as long as it is, and a dot under it if it has a mark."""
    width, height = overview_span(geometry)[1], geometry.home_height
    pitch = width / len(position.columns)
    radius = min(pitch * 0.42, 6)
    card = (height - 10 - 2 * radius) / _LONGEST_BAR
    backs = faces = dots = ""
    for pile, (cards, down) in enumerate(zip(position.columns, position.hidden)):
        x, between = int((pile + 0.5) * pitch), int(4 + down * card)
        backs += f"M{x} 4V{between}"
        faces += f"M{x} {between}V{int(4 + min(len(cards), _LONGEST_BAR) * card)}"
    for name in _SHOWN_MARKS:
        for (pile, _index), mark in marks:
            if mark == name and pile != HOME:
                centre = f'cx="{int((pile + 0.5) * pitch)}" cy="{height - 4 - radius}"'
                dots += f'<circle class="{mark}" {centre} r="{radius}"/>'
    bars = f'<path class="backs" d="{backs}"/><path class="faces" d="{faces}"/>'
    return f'<svg><g stroke-width="{int(pitch * 0.36) * 2}">{bars}</g>{dots}</svg>'


def counts_markup(geometry: Geometry, position: Position) -> str:
    """For each suit that has begun, the top rank of each of its foundations."""
    variant, markup = position.variant, ""
    for suit, letter in enumerate(SUITS):
        heights = position.foundations[suit * variant.decks : (suit + 1) * variant.decks]
        if heights[0]:
            ranks = [
                rank_label(rank_of(variant.home_card(suit, height - 1))) if height else "–"
                for height in heights
            ]
            left, top = geometry.home(suit * variant.decks)
            cells = "".join([f"<b>{rank}</b>" for rank in ranks])
            markup += f'<p class="count s{letter}" style="translate:{left}px {top}px">{cells}</p>'
    return markup
