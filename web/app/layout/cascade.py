"""How cards leave the foundations at a win: a leap, two bounces, and off the board."""

from app.layout.geometry import Geometry
from app.layout.scene import Piece, Piles

LEAP_MS = 1500
_ALL_SET_OFF_MS = 1700
_MOST_CARDS = 52
"""With several decks the cards of lower rank stay, or a phone could not keep up."""

# The two halves of a parabola, exactly.
_RISING = "cubic-bezier(.333,.667,.667,1)"
_FALLING = "cubic-bezier(.333,0,.667,.333)"
_BOUNCES = (0.5, 0.25)
"""How high, as a share of the first fall."""


def leaps(geometry: Geometry, piles: Piles) -> list[tuple[Piece, int, list[dict[str, object]]]]:
    """Each card, top ones first, with the milliseconds that it waits and its keyframes."""
    pieces = [piece for cards in piles.cards for piece in cards]
    pieces.sort(key=lambda piece: (-int(piece.attributes["data-index"]), -piece.layer))
    return [
        (piece, n * _ALL_SET_OFF_MS // _MOST_CARDS, _keyframes(geometry, piece, n * 0.618 % 1))
        for n, piece in enumerate(pieces[:_MOST_CARDS])
    ]


def _keyframes(geometry: Geometry, piece: Piece, chance: float) -> list[dict[str, object]]:
    """`translate` carries the card across at an even pace, while `transform` lets it fall."""
    bottom = geometry.height - geometry.home_height - piece.top
    leap = geometry.home_height * (0.15 + chance * 0.5) + max(0, piece.top - geometry.top) * chance
    fall = max(bottom, 0) + leap
    heights = [0, -leap, bottom]
    for share in _BOUNCES:
        heights += [bottom - fall * share * (0.7 + chance * 0.6), bottom]
    times = [0.0]
    for start, end in zip(heights, heights[1:]):
        times.append(times[-1] + abs(end - start) ** 0.5)
    leftwards = piece.left * 2 > geometry.width - geometry.card_width
    beyond = geometry.card_width * 1.2 + geometry.width * (chance * 7 % 1) * 0.5
    exit_ = -beyond if leftwards else geometry.width + beyond - geometry.card_width
    ends = enumerate((piece.left, exit_))
    keyframes: list[dict[str, object]] = [
        {
            "offset": time / times[-1],
            "transform": f"translateY({height:.0f}px)",
            "easing": _FALLING if n % 2 else _RISING,
        }
        for n, (time, height) in enumerate(zip(times, heights))
    ]
    # Safari mishandles a first keyframe that is left out.
    across = [{"offset": n, "translate": f"{x:.0f}px {piece.top}px"} for n, x in ends]
    return across[:1] + keyframes + across[1:]
