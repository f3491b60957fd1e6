"""An arrow for a move, and numbered arrows for a plan."""

from ...moves import HOME
from ...position import Position
from .boxes import box_at
from .geometry import Geometry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..play.places import Arrow, Place

    Point = tuple[float, float]


def arrows_markup(
    geometry: Geometry, position: Position, arrows: "Sequence[Arrow]", scroll: "Point"
) -> str:
    """SVG, with the first arrow on top and every number above every line."""
    lines = numbers = ""
    taken: list[Point] = []
    scale = max(1, min(geometry.index / 20, 1.6))
    courses = [_course(geometry, position, arrow[0], arrow[1], scroll) for arrow in arrows]
    tips = [course[2] for course in courses]
    for (_source, _target, kind, number), (start, bend, tip) in zip(arrows, courses):
        shaft, head = _paths(start, bend, tip, scale)
        classes = f"arrow {kind}" + (" later" if number > 1 else "")
        lines = (
            f'<g class="{classes}" style="--line:{3.5 * scale:.1f}px">'
            f'<path class="casing" d="{shaft}{head}"/>'
            f'<path class="shaft" d="{shaft}"/><path class="head" d="{head}"/></g>{lines}'
        )
        if number:
            x, y = _clear_point(start, bend, tip, taken + tips, 26 * scale)
            taken.append((x, y))
            where = f"translate({x:.0f} {y:.0f}) scale({scale:.2f})"
            numbers = (
                f'<g class="step {kind}" transform="{where}">'
                f'<circle r="10.5"/><text y="5.3">{number}</text></g>{numbers}'
            )
    return lines + numbers


def _course(
    geometry: Geometry, position: Position, source: "Place", target: "Place", scroll: "Point"
) -> "tuple[Point, Point, Point]":
    """From a card's edge, bending a little, to its target's edge, so that both can be read."""
    start, end = box_at(geometry, position, source), box_at(geometry, position, target)
    if target[0] == HOME:
        end = end[0] + scroll[0], end[1] + scroll[1], end[2] + scroll[0], end[3] + scroll[1]
    # The lower part of an uncovered card has nothing to read, so an arrow may reach into it.
    below_index = geometry.index * 2.2
    points = []
    for box, other in ((start, end), (end, start)):
        middle = (box[0] + box[2]) / 2
        if box[3] - box[1] > below_index:
            points.append((middle, (box[1] + box[3] + geometry.index * 1.3) / 2))
        else:
            points.append((box[0] if other[0] < box[0] else box[2], (box[1] + box[3]) / 2))
    (x, y), (tip_x, tip_y) = points
    if target[0] == HOME and not geometry.beside:
        tip_y = end[3] - 2  # A foundation may bear figures all the way down.
    across, down = tip_x - x, tip_y - y
    if source[0] == target[0]:
        # A loop beside the column, towards the middle of the board.
        side = 1 if x * 2 < geometry.full_width else -1
        x = tip_x = start[2] if side > 0 else start[0]
        return (x, y), (x + side * geometry.card_width, y + down / 2), (tip_x, tip_y)
    if abs(across) > abs(down):
        bend = 0.16 if across > 0 else -0.16  # It sags, clear of the top of the board.
    else:
        bend = 0.16 if (down > 0) == (x + tip_x > geometry.full_width) else -0.16
    return (x, y), (x + across / 2 - down * bend, y + down / 2 + across * bend), (tip_x, tip_y)


def _clear_point(
    start: "Point", bend: "Point", tip: "Point", taken: "list[Point]", room: float
) -> "Point":
    """Where on an arrow its number goes: towards its tail, and clear of numbers and arrowheads."""
    best, clearest = start, -1.0
    for along in (0.3, 0.45, 0.15, 0.6, 0.75):
        x, y = [
            (1 - along) ** 2 * start[n] + 2 * along * (1 - along) * bend[n] + along**2 * tip[n]
            for n in (0, 1)
        ]
        clearance = min([room] + [max(abs(x - u), abs(y - v)) for u, v in taken])
        if clearance > clearest:
            best, clearest = (x, y), clearance
    return best


def _paths(start: "Point", bend: "Point", tip: "Point", scale: float) -> tuple[str, str]:
    across, down = tip[0] - bend[0], tip[1] - bend[1]
    length = max(1, (across * across + down * down) ** 0.5)
    across, down = across / length * scale, down / length * scale
    x, y = tip[0] - across * 13, tip[1] - down * 13
    shaft = f"M{start[0]:.0f} {start[1]:.0f}Q{bend[0]:.0f} {bend[1]:.0f} {x:.1f} {y:.1f}"
    corners = [f"{x + down * side:.1f} {y - across * side:.1f}" for side in (7, -7)]
    return shaft, f"M{tip[0]:.1f} {tip[1]:.1f}L{corners[0]} {corners[1]}z"
