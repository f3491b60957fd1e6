"""What stands in for cards that a narrow screen cannot show: a map, pointers and counts."""

from collections.abc import Sequence

from app.layout.geometry import Geometry
from app.types import Mark
from yukon_core.cards import SUITS, rank_label, rank_of
from yukon_core.moves import HOME
from yukon_core.position import Position

_MARGIN = 6
_LONGEST_BAR = 26
"""In cards."""
_SHOWN_MARKS = ("cursor", "locked", "mistake", "hint", "hint-target", "held", "target")
"""Of a column's marks, the latest here shows."""
_BARS = '<svg stroke-width="%d"><path class="faces" d="%s"/><path class="backs" d="%s"/></svg>'
_DOT = '<i class="%s" style="left:%.1fpx;width:%.1fpx"></i>'
_POINTER = '<i class="more %s" style="left:%dpx"></i>'


def span(geometry: Geometry) -> tuple[int, int]:
    """The left and the width of the room that the foundations leave in their row."""
    first, last = geometry.home(0)[0], geometry.home(4 * geometry.decks - 1)[0]
    after = last + geometry.card_width + _MARGIN
    if first - _MARGIN > geometry.width - after:
        return _MARGIN, first - 2 * _MARGIN
    return after, geometry.width - after - _MARGIN


def bars_markup(geometry: Geometry, position: Position) -> str:
    """A bar for each column, as long as it is."""
    pitch, radius = _pitch_and_radius(geometry)
    card = (geometry.home_height - 10 - 2 * radius) / _LONGEST_BAR
    backs: list[float] = []
    whole: list[float] = []
    for pile, (cards, down) in enumerate(zip(position.columns, position.hidden)):
        backs += [(pile + 0.5) * pitch, down * card]
        whole += [(pile + 0.5) * pitch, min(len(cards), _LONGEST_BAR) * card]
    path = "M%d 4v%d" * geometry.columns
    return _BARS % (int(pitch * 0.36) * 2, path % tuple(whole), path % tuple(backs))


def dots_markup(geometry: Geometry, marks: Sequence[Mark]) -> str:
    """A dot under the bar of each column that has a mark."""
    pitch, radius = _pitch_and_radius(geometry)
    shown: dict[int, int] = {}
    for (pile, _index), mark in marks:
        if pile != HOME and mark in _SHOWN_MARKS:
            shown[pile] = max(shown.get(pile, 0), _SHOWN_MARKS.index(mark))
    dots = [(_SHOWN_MARKS[shown[pile]], (pile + 0.5) * pitch) for pile in sorted(shown)]
    return "".join([_DOT % (mark, middle - radius, radius * 2) for mark, middle in dots])


def _pitch_and_radius(geometry: Geometry) -> tuple[float, float]:
    pitch = span(geometry)[1] / geometry.columns
    return pitch, min(pitch * 0.46, 6)


def sideways_markup(geometry: Geometry, scrolled: float) -> str:
    """A pointer at each end of the column numbers, if columns are out of sight that way."""
    markup = ""
    if scrolled > geometry.left + geometry.card_width / 3:
        markup += _POINTER % ("west", 0)
    if geometry.full_width - geometry.width - scrolled > geometry.left + geometry.card_width / 3:
        markup += _POINTER % ("east", geometry.width)
    return markup


def above_markup(geometry: Geometry, position: Position, scroll: tuple[float, float]) -> str:
    """A pointer for each column in view whose first face-up card has scrolled out of sight."""
    markup = ""
    for column, down in enumerate(position.hidden if scroll[1] else ()):
        size = len(position.columns[column])
        middle = geometry.column_left(column) + geometry.card_width // 2 - scroll[0]
        hidden = geometry.card_top(down, size, down) + geometry.index / 2 < geometry.top + scroll[1]
        if size and hidden and 0 < middle < geometry.width:
            markup += _POINTER % ("north", middle)
    return markup


def below_markup(geometry: Geometry, last_tops: Sequence[int], foot: float) -> str:
    """A pointer for each column whose last card cannot be read above the foot of the screen."""
    columns = [column for column, top in enumerate(last_tops) if top + geometry.index > foot]
    middles = [geometry.column_left(column) + geometry.card_width // 2 for column in columns]
    return "".join([_POINTER % ("south", middle) for middle in middles])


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
