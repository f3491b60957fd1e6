"""The cards' backs: three patterns in white, to lie over the colour that the player chose."""

from functools import cache

from . import bitmaps
from .files import read

PATTERNS = {
    "blue": "compass",
    "red": "rosette",
    "green": "pines",
    "plum": "rosette",
    "slate": "compass",
}
_SIZE = (300, 420)
_SHADES = (0, 64, 128, 191, 255)
_INK, _STRENGTH = (255, 250, 235), 0.85


@cache
def pictures() -> dict[str, bytes]:
    """Each is drawn in white on black, and the black is made clear."""
    names = sorted(set(PATTERNS.values()))
    greys = [(shade, shade, shade, 255) for shade in _SHADES]
    traced = bitmaps.traced([read(f"backs/{name}.svg") for name in names], _SIZE, greys)
    palette = [(*_INK, round(shade * _STRENGTH)) for shade in _SHADES]
    return {name: bitmaps.palette_png(each, _SIZE[0], palette) for name, each in zip(names, traced)}
