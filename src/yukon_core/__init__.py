"""The rules of Yukon Solitaire and its variants, for CPython, MicroPython and Pyodide."""

import sys as _sys

from .deals import LAST_DEAL, deal
from .game import Game
from .moves import HOME, Move, parse_move
from .position import IllegalMove, Position
from .variants import VARIANTS, Variant


def _raise_unless_absent(error: ImportError, part: str) -> None:
    """The browser's bundles leave parts out. MicroPython's error has no `name` to tell which."""
    if str(error).lower() != f"no module named '{__name__}.{part}'":
        raise error


try:
    from .notation import format_board, parse_board
except ImportError as _error:
    _raise_unless_absent(_error, "notation")

if hasattr(_sys, "meta_path"):  # MicroPython has no import hooks.
    try:
        from .released.finder import install as _serve_released_paths
    except ImportError as _error:
        _raise_unless_absent(_error, "released")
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
