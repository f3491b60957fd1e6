"""The table's felt: a tile of faint light and dark specks, which suits any colour beneath it."""

from random import Random

from . import bitmaps

_SIDE = 96
_SPECKS = [(0, 0, 0, 14), (0, 0, 0, 5), (255, 255, 255, 2), (255, 255, 255, 7)]


def tile() -> bytes:
    chance = Random(0).random
    specks = bytes(int(chance() * len(_SPECKS)) for _ in range(_SIDE * _SIDE))
    return bitmaps.palette_png(specks, _SIDE, _SPECKS)
