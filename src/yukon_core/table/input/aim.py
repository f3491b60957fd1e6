"""Where a dragged card was meant to land, or to scroll the board."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    Box = tuple[float, float, float, float]
    """Left, top, right, bottom."""

_LEAST_OVERLAP = 0.15
"""Of the card's area. Any less is a brush in passing."""
_EDGE_PIXELS = 36
_FASTEST = 0.85


def piles_aimed_at(card: "Box", x: float, y: float, zones: "list[tuple[int, Box]]") -> list[int]:
    """The piles whose zones lie under the card or the pointer, the likeliest first."""
    area = _overlap(card, card)
    scored = []
    for pile, zone in zones:
        score = _overlap(card, zone) / area
        if zone[0] <= x <= zone[2] and zone[1] <= y <= zone[3]:
            score += 1
        if score >= _LEAST_OVERLAP:
            scored.append((-score, pile))
    return [pile for _, pile in sorted(scored)]


def edge_speed(at: float, travel: float, start: float, end: float) -> float:
    """How fast a board scrolls, in pixels a millisecond, for a card that is carried near its edge.

    Only towards an edge that the card was carried to, not one that it merely lay near.
    """
    if abs(travel) < _EDGE_PIXELS / 3:
        return 0
    depth = min(0, at - start - _EDGE_PIXELS) if travel < 0 else max(0, at - end + _EDGE_PIXELS)
    return max(-1, min(depth / _EDGE_PIXELS, 1)) * _FASTEST


def _overlap(a: "Box", b: "Box") -> float:
    width = min(a[2], b[2]) - max(a[0], b[0])
    height = min(a[3], b[3]) - max(a[1], b[1])
    return max(0, width) * max(0, height)
