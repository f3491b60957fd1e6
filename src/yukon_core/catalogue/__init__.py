"""Deals proved winnable, and how hard they are. It is small, and runs on MicroPython too.

The solver wins every deal listed here within its variant's NODE_BUDGET, on any runtime.
SURVEY maps each variant to the deals that were surveyed and those won, lost and unknown.
"""

from ..arguments import check_type
from ..variants import variant_named
from .data import MARKS, NODE_BUDGET, SURVEY

__all__ = [
    "GRADES",
    "NODE_BUDGET",
    "SURVEY",
    "grade_of",
    "is_graded",
    "is_winnable",
    "winnable_deals",
]

GRADES = ("easy", "medium", "hard")

# MARKS has a character for each deal from 1 up: a grade's initial, or one of these.
UNGRADED, UNLISTED = "w", "."


def winnable_deals(variant_id: str, grade: str | None = None) -> list[int]:
    """The listed deals of one grade, or of any, in ascending order."""
    check_type("grade", grade, str, type(None))
    if grade is not None and grade not in GRADES:
        raise ValueError(f"There is no grade {grade}. Choose from {', '.join(GRADES)}.")
    marks = enumerate(MARKS[variant_named(variant_id).id], 1)
    if grade is None:
        return [number for number, mark in marks if mark != UNLISTED]
    return [number for number, mark in marks if mark == grade[0]]


def is_winnable(variant_id: str, number: int) -> bool:
    """Whether a deal is listed. One that is not may still be winnable."""
    return _mark(variant_id, number) != UNLISTED


def grade_of(variant_id: str, number: int) -> str | None:
    mark = _mark(variant_id, number)
    for grade in GRADES:
        if mark == grade[0]:
            return grade
    return None


def is_graded(variant_id: str) -> bool:
    return UNGRADED not in MARKS[variant_named(variant_id).id]


def _mark(variant_id: str, number: int) -> str:
    check_type("number", number, int)
    marks = MARKS[variant_named(variant_id).id]
    return marks[number - 1] if 0 < number <= len(marks) else UNLISTED
