"""Puzzles that are answered from the face-up cards. docs/practice.md is the map."""

from .collection import (
    PUZZLE_VARIANTS,
    THEMES,
    data_module,
    puzzle_named,
    puzzles,
    todays_three,
    variant_of,
)
from .own import MISTAKE, own_puzzle
from .puzzle import LEVELS, Puzzle
from .search import FAILED, OPEN, SOLVED
from .wording import THEME_NAMES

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
