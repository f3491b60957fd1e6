"""Advice that never looks at a face-down card, for CPython, MicroPython and Pyodide."""

from .fair import Hint, fair_hint, fair_hint_slices
from .locks import Lock, locked_pairs
from .reasons import explain, explanation
from .safe import safe_moves

__all__ = [
    "Hint",
    "Lock",
    "explain",
    "explanation",
    "fair_hint",
    "fair_hint_slices",
    "locked_pairs",
    "safe_moves",
]
