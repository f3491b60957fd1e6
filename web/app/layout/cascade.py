"""How cards leave the foundations at a win, again and again: a leap, two bounces, and gone."""

from app.layout.geometry import Geometry
from app.layout.scene import Piece, Piles
from app.types import Box, Document

LEAP_MS = 2800
_CARDS = 12
"""So many are in the air at once. Each is a layer, which a phone must hold until the next tap."""

# The two halves of a parabola, exactly.
_RISING = "cubic-bezier(.333,.667,.667,1)"
_FALLING = "cubic-bezier(.333,0,.667,.333)"
_BOUNCES = (0.6, 0.35)
"""How high, as a share of the first fall."""


def room_left_by(panel: Box, geometry: Geometry) -> Box:
    """The largest part of the board that is above the panel or beside it."""
    width, height = geometry.width, geometry.height
    rooms = [(0, 0, width, panel[1]), (0, 0, panel[0], height), (panel[2], 0, width, height)]
    return max(rooms, key=lambda room: (room[2] - room[0]) * room[3])


def leaps(geometry: Geometry, piles: Piles, room: Box) -> list[tuple[Piece, int, list[Document]]]:
    """Each card, with the milliseconds that it first waits. The top ones stay, to hide the rest."""
    homes = piles.cards[piles.columns :]
    homes = [home for home in homes if room[0] <= home[0].left < room[2]] or homes
    pieces = [homes[n % len(homes)][-2 - n // len(homes)] for n in range(_CARDS)]
    return [
        (piece, n * LEAP_MS // _CARDS, _keyframes(geometry, piece, room, n * 0.618 % 1))
        for n, piece in enumerate(pieces)
    ]


def _keyframes(geometry: Geometry, piece: Piece, room: Box, chance: float) -> list[Document]:
    """`translate` carries the card across at an even pace, while `transform` lets it fall."""
    bottom = room[3] - geometry.home_height - piece.top
    leap = geometry.home_height * 0.1 + max(0, piece.top - geometry.home_top) * (0.5 + chance / 2)
    fall = max(bottom, 0) + leap
    heights = [0, -leap, bottom]
    for share in _BOUNCES:
        heights += [bottom - fall * share * (0.7 + chance * 0.6), bottom]
    times = [0.0]
    for start, end in zip(heights, heights[1:]):
        times.append(times[-1] + abs(end - start) ** 0.5)
    keyframes: list[Document] = [
        {
            "offset": time / times[-1],
            "transform": f"translateY({height:.0f}px)",
            "easing": _FALLING if n % 2 else _RISING,
        }
        for n, (time, height) in enumerate(zip(times, heights))
    ]
    left, right = room[0], room[2] - geometry.card_width
    far = left if piece.left - left > right - piece.left else right
    last = far + (piece.left - far) * (chance * 7 % 1) * 0.3
    # Safari mishandles a first keyframe that is left out.
    keyframes[-1]["opacity"] = 0
    keyframes[0]["opacity"] = keyframes[-2]["opacity"] = 1
    ends = enumerate((piece.left, last))
    across: list[Document] = [
        {"offset": n, "translate": f"{x:.0f}px {piece.top}px"} for n, x in ends
    ]
    return across[:1] + keyframes + across[1:]
