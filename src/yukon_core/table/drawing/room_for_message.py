"""Where a message goes when its usual place would cover a card that it speaks of."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..input.aim import Box

_MARGIN = 5
_NARROWEST = 300


def covers(message: "Box", cards: "Sequence[Box]") -> bool:
    left, top, right, bottom = message
    return any(c[0] < right and left < c[2] and c[1] < bottom and top < c[3] for c in cards)


def room_for_message(message: "Box", cards: "Sequence[Box]", screen: "Box") -> "tuple[Box, bool]":
    """A part of the screen that is free of these cards, and whether the message goes at its top.

    It stays at the foot, beside the cards, if the screen is wide enough. Otherwise it goes above
    them, or failing that into the tallest gap, where its words may have to scroll.
    """
    left, top, right, bottom = screen
    start, end = max(_gaps(left, right, [(c[0], c[2]) for c in cards]), key=_size)
    if end - start >= _NARROWEST:
        return (start, top, end, bottom), False
    gaps = _gaps(top, bottom, [(c[1], c[3]) for c in cards])
    fits_above = _size(gaps[0]) >= message[3] - message[1]
    start, end = gaps[0] if fits_above else max(gaps, key=_size)
    return (left + _MARGIN, start, right - _MARGIN, end), (start, end) == gaps[0]


def _gaps(start: float, end: float, taken: list[tuple[float, float]]) -> list[tuple[float, float]]:
    gaps = []
    for first, last in sorted(taken) + [(end, end)]:
        gaps.append((start + _MARGIN, min(first, end) - _MARGIN))
        start = max(start, last)
    return gaps


def _size(gap: tuple[float, float]) -> float:
    return gap[1] - gap[0]
