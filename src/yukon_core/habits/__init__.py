"""Costly habits that show in the face-up cards, and a game's slips. docs/practice.md is the map."""

from .slips import (
    COSTS,
    HABITS,
    NAMES,
    TAKEAWAYS,
    Slip,
    all_slips,
    costliest,
    count_by_habit,
    slip_slices,
)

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
