"""Where a message goes when its usual place would cover a card that it speaks of."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from app.input.gestures import Box


_MARGIN = 5
_COMFORTABLE, _NARROWEST, _WASTED = 300, 195, 90
"""Widths of a message."""


def covers(message: "Box", cards: "Sequence[Box]") -> bool:
    left, top, right, bottom = message
    return any(c[0] < right and left < c[2] and c[1] < bottom and top < c[3] for c in cards)


def room_for_message(message: "Box", cards: "Sequence[Box]", screen: "Box") -> "tuple[Box, bool]":
    """A part of the screen that is free of these cards, and whether the message goes at its top.

    It stays at the foot, beside the cards, if the screen is wide enough. Otherwise it takes the
    widest room that holds it, the highest first, or else the largest, where its words scroll.
    """
    left, top, right, bottom = screen
    start, end = max(_gaps(left, right, [(c[0], c[2]) for c in cards]), key=_size)
    if end - start >= _COMFORTABLE:
        return (start, top, end, bottom), False
    rooms = _rooms(cards, screen)
    if ample := [room for room in rooms if _capacity(room) >= _capacity(message)]:
        room = min(ample, key=lambda room: (room[0] - room[2], room[1], room[0]))
    else:
        room = max(rooms, key=lambda room: (_capacity(room), room))
    return room, room[1] == top + _MARGIN and room[3] < bottom - _MARGIN


def _rooms(cards: "Sequence[Box]", screen: "Box") -> "list[Box]":
    """Each reaches from one side of the screen to the other, or to a card."""
    left, top, right, bottom = screen
    spans = [(left, right)] + [(left, c[0]) for c in cards] + [(c[2], right) for c in cards]
    rooms = []
    for start, end in set(spans):
        if end - start >= min(_NARROWEST, right - left):
            in_the_way = [(c[1], c[3]) for c in cards if c[0] < end and start < c[2]]
            rooms += [
                (max(start, left) + _MARGIN, above, min(end, right) - _MARGIN, below)
                for above, below in _gaps(top, bottom, in_the_way)
            ]
    return rooms


def _capacity(box: "Box") -> float:
    """Its area, less what a narrow box loses to padding, short lines and buttons that wrap."""
    return (box[2] - box[0] - _WASTED) * (box[3] - box[1])


def _gaps(start: float, end: float, taken: list[tuple[float, float]]) -> list[tuple[float, float]]:
    gaps = []
    for first, last in sorted(taken) + [(end, end)]:
        gaps.append((start + _MARGIN, min(first, end) - _MARGIN))
        start = max(start, last)
    return gaps


def _size(gap: tuple[float, float]) -> float:
    return gap[1] - gap[0]
