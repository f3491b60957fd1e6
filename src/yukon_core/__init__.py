"""The rules of Yukon Solitaire and its variants, for CPython, MicroPython and Pyodide."""

from .deals import LAST_DEAL, deal
from .game import Game
from .moves import HOME, Move, parse_move
from .position import IllegalMove, Position
from .variants import VARIANTS, Variant

try:
    from .notation import format_board, parse_board
except ImportError as _error:
    # The page starts without the notation. MicroPython's error has no `name` to tell which it was.
    if str(_error).lower() != f"no module named '{__name__}.notation'":
        raise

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
