"""Where a dragged card was meant to land."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    Box = tuple[float, float, float, float]
    """Left, top, right, bottom."""

_LEAST_OVERLAP = 0.15
"""Of the card's area. Any less is a brush in passing."""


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


def _overlap(a: "Box", b: "Box") -> float:
    width = min(a[2], b[2]) - max(a[0], b[0])
    height = min(a[3], b[3]) - max(a[1], b[1])
    return max(0, width) * max(0, height)
