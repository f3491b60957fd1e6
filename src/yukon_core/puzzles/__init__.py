"""Puzzles that are answered from the face-up cards. docs/contributing/coach.md is the map."""

from ..plans.lines import FAILED, OPEN, SOLVED
from .choices import MISTAKE
from .collection import (
    PUZZLE_VARIANTS,
    THEME_NAMES,
    THEMES,
    data_module,
    own_puzzle,
    puzzle_named,
    puzzles,
    todays_three,
    variant_of,
)
from .puzzle import LEVELS, Puzzle

__all__ = [
    "FAILED",
    "LEVELS",
    "MISTAKE",
    "OPEN",
    "PUZZLE_VARIANTS",
    "SOLVED",
    "THEMES",
    "THEME_NAMES",
    "Puzzle",
    "data_module",
    "own_puzzle",
    "puzzle_named",
    "puzzles",
    "todays_three",
    "variant_of",
]
