"""Costly habits that show in the face-up cards, and a game's slips. docs/practice.md is the map."""

from .costs import COSTS
from .signs import HABITS
from .slips import Slip, all_slips, costliest, count_by_habit, slip_slices
from .wording import NAMES, TAKEAWAYS

__all__ = [
    "COSTS",
    "HABITS",
    "NAMES",
    "TAKEAWAYS",
    "Slip",
    "all_slips",
    "costliest",
    "count_by_habit",
    "slip_slices",
]
