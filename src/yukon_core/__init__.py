"""The rules of Yukon Solitaire and its variants, for CPython, MicroPython and Pyodide."""

from .deals import LAST_DEAL, deal
from .game import Game
from .moves import HOME, Move, parse_move
from .position import IllegalMove, Position
from .variants import VARIANTS, Variant

try:
    from .notation import format_board, parse_board
    from .released.finder import install as _serve_released_paths
except ImportError:
    pass  # The page starts without these, and MicroPython has no import hooks.
else:
    _serve_released_paths()

__all__ = [
    "HOME",
    "LAST_DEAL",
    "VARIANTS",
    "Game",
    "IllegalMove",
    "Move",
    "Position",
    "Variant",
    "deal",
    "format_board",
    "parse_board",
    "parse_move",
]
