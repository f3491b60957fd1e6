"""The arrow for a move. It keeps off every rank and suit, so that all cards can still be read.

It runs up and down in the gutters between columns, and crosses a column only where that is blank.
Gutter `n` is the one to the left of column `n`.
"""

from typing import TYPE_CHECKING

from app.layout.geometry import Geometry, box_at
from app.types import Arrow, Box, Point
from yukon_core.moves import HOME
from yukon_core.position import Position

if TYPE_CHECKING:
    Span = tuple[float, float]
    """From one height down to another."""
    Way = tuple[float, tuple[float, ...]]
    """What a way costs, and its height at the start and across each column so far."""


_BEND = 60
"""A way with one step fewer may be this many pixels longer."""
_OFF_CENTRE = 1.5
"""Dearer than length, since an end near the edge of a card may seem to mean its neighbour."""
_CASING = 1
"""The white rim on each side of the line."""
_NO_WAY: "Way" = 1e9, ()


def arrow_markup(geometry: Geometry, position: Position, arrow: Arrow, scroll: Point) -> str:
    line = 4 if geometry.index < 26 else 5
    points = _course(geometry, position, arrow, scroll, line)
    (x, y), (tip_x, tip_y) = points[-2:]
    length = ((tip_x - x) ** 2 + (tip_y - y) ** 2) ** 0.5
    across, down = (tip_x - x) / length * line, (tip_y - y) / length * line
    x, y = tip_x - across * 3.4, tip_y - down * 3.4
    shaft = _path(points[:-1] + [(x, y)])
    head = _path([points[-1]] + [(x + down * side, y - across * side) for side in (2, -2)]) + "z"
    tail = f'cx="{points[0][0]:.1f}" cy="{points[0][1]:.1f}" r="{line + 0.5}"'
    return (
        f'<g class="arrow {arrow[2]}" style="--line:{line}px;--casing:{_CASING}px">'
        f'<path class="casing" d="{shaft}"/><path class="rim" d="{head}"/>'
        f'<circle class="tail" {tail}/>'
        f'<path class="shaft" d="{shaft}"/><path class="head" d="{head}"/></g>'
    )


def _path(points: list[Point]) -> str:
    return "M" + "L".join([f"{x:.1f} {y:.1f}" for x, y in points])


def _course(
    geometry: Geometry, position: Position, arrow: Arrow, scroll: Point, line: int
) -> list[Point]:
    """The corners, from the card that moves to the tip."""
    source, target = arrow[0], arrow[1]
    start, end = box_at(geometry, position, source), box_at(geometry, position, target)
    if target[0] == HOME:
        end = end[0] + scroll[0], end[1] + scroll[1], end[2] + scroll[0], end[3] + scroll[1]
    from_below = target[0] == HOME and not geometry.beside
    last = _last_gutter(geometry, start, end, from_below)
    way = 1 if last > source[0] else -1
    gutters = list(range(source[0] + (way > 0), last + way, way))
    edge = start[2] if way > 0 else start[0]
    foot = scroll[1] + geometry.height - line * 2  # A last card may be in view only in part.
    tail, leaving = edge - way * geometry.card_width * 0.3, _lower_part(geometry, start, line, foot)
    if source[1] < len(position.columns[source[0]]) - 1 or leaving[0] > foot:
        tail = edge + way * line / 2
        leaving = start[1] + line, max(start[1] + line, min(start[3] - line, foot))
    top = scroll[1] + geometry.top - line
    crossed = [_indexes(geometry, position, n - (way > 0), line) for n in gutters[1:]]
    arriving = (top, top) if from_below else _lower_part(geometry, end, line, foot)
    heights = _heights(leaving, crossed, arriving)
    points = [(tail, heights[0])]
    for gutter, before, after in zip(gutters, heights, heights[1:]):
        if before != after:
            points += [(_gutter(geometry, gutter), height) for height in (before, after)]
    x = _gutter(geometry, last)
    # A foundation may bear figures all the way down, so the head stops at its edge.
    if from_below:
        tip = max(end[0] + line * 2, min(x, end[2] - line * 2)), end[3] - line
    else:
        reach = line * 2 if target[0] == HOME else geometry.card_width * 0.45
        tip = (end[0] + reach if way > 0 else end[2] - reach), heights[-1]
    return points + [(x, heights[-1]), tip]


def _gutter(geometry: Geometry, number: int) -> float:
    left, right = geometry.column_left(number - 1), geometry.column_left(number)
    return (left + geometry.card_width + right) / 2


def _last_gutter(geometry: Geometry, start: Box, end: Box, from_below: bool) -> int:
    """The one beside the target, on the side that the card comes from."""
    side = end[0] if end[0] >= start[0] else end[2]
    outer = 1 if from_below else 0  # Those at the ends may be half off the screen.
    nearest = int((side - _gutter(geometry, 0)) / geometry.pitch + 0.5)
    return max(outer, min(nearest, geometry.columns - outer))


def _lower_part(geometry: Geometry, card: Box, line: int, foot: float) -> "Span":
    """Where an arrowhead fits on an uncovered card, below its index."""
    room = line * 2 + _CASING
    highest = card[1] + geometry.index * 1.3 + room
    return highest, max(highest, min(card[3] - room, foot))


def _indexes(geometry: Geometry, position: Position, column: int, line: int) -> "list[Span]":
    """The heights at which a line would touch a column's ranks, as faces.css places them."""
    down, size = position.hidden[column], len(position.columns[column])
    _back, backs, strip = geometry.spacing(down, size)
    spans, half = [], line / 2 + _CASING
    for index in range(down, size):
        height = geometry.index if index == size - 1 else geometry.rank_size(strip)
        top = geometry.top + backs + strip * (index - down) + 1 + height * 0.16
        spans.append((top - half, top + height + half))
    return spans


def _heights(leaving: "Span", crossed: "list[list[Span]]", arriving: "Span") -> tuple[float, ...]:
    """The height at the start, across each column, and at the end, by the plainest way."""
    middles = [(top + bottom) / 2 for top, bottom in (leaving, arriving)]
    edges = [edge for spans in crossed + [[leaving, arriving]] for span in spans for edge in span]
    levels = sorted(set(middles + edges))
    ways: list[Way] = [
        (abs(y - middles[0]) * _OFF_CENTRE, (y,)) if leaving[0] <= y <= leaving[1] else _NO_WAY
        for y in levels
    ]
    for spans in crossed:
        ways = _past_a_gutter(ways, levels)
        at = 0
        for top, bottom in spans:
            while levels[at] < bottom:
                if levels[at] > top:
                    ways[at] = _NO_WAY
                at += 1
    ends = zip(levels, _past_a_gutter(ways, levels))
    return min(
        (cost + abs(y - middles[1]) * _OFF_CENTRE, heights)
        for y, (cost, heights) in ends
        if arriving[0] <= y <= arriving[1]
    )[1]


def _past_a_gutter(ways: "list[Way]", levels: list[float]) -> "list[Way]":
    """The cheapest way to each level: straight on, or by a step down or up the gutter."""
    best = ways[:]
    for order in (range(len(levels)), range(len(levels) - 1, -1, -1)):
        (cost, heights), last = _NO_WAY, 0.0
        for at in order:
            cost, last = cost + abs(levels[at] - last), levels[at]
            if ways[at][0] < cost:
                cost, heights = ways[at]
            if cost + _BEND < best[at][0]:
                best[at] = cost + _BEND, heights
    return [(cost, heights + (y,)) for y, (cost, heights) in zip(levels, best)]
