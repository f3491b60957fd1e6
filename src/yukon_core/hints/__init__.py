"""Advice that never peeks at a face-down card, for CPython, MicroPython and Pyodide."""

from .advice import Advice, explain, explanation
from .fair import Hint, fair_hint, fair_hint_slices, fair_plan, is_spent
from .proofs import Lock, locked_pairs, safe_moves, safe_run

__all__ = [
    "Advice",
    "Hint",
    "Lock",
    "explain",
    "explanation",
    "fair_hint",
    "fair_hint_slices",
    "fair_plan",
    "is_spent",
    "locked_pairs",
    "safe_moves",
    "safe_run",
]
