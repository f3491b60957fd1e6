"""Deals proved winnable, how hard they are, and which are fair. It runs on MicroPython too.

The solver wins every deal listed here within its variant's NODE_BUDGET, on any runtime. A deal is
*fair* if following `fair_hint` wins it. A variant that has not been surveyed lists no deals.
"""

from ..arguments import check_type
from ..variants import VARIANTS, variant_named
from .data import data_of, listing
from .data.surveys import SURVEY as SURVEY

GRADES = ("easy", "medium", "hard")
NODE_BUDGET = dict.fromkeys(VARIANTS, 10_000)

UNGRADED = "w"
"""A listed deal's mark is its grade's initial, or this. It is a capital if the deal is fair."""


def has_catalogue(variant_id: str) -> bool:
    return data_of(variant_id) is not None


def survey_of(variant_id: str) -> tuple[int, int, int, int] | None:
    """The deals that were surveyed, and those won, lost and unknown."""
    return SURVEY.get(variant_named(variant_id).id)


def winnable_deals(variant_id: str, grade: str | None = None, fair: bool = False) -> list[int]:
    """The listed deals of one grade, or of any, in ascending order. `fair` keeps only the fair."""
    check_type("grade", grade, str, type(None))
    if grade is not None and grade not in GRADES:
        raise ValueError(f"There is no grade {grade}. Choose from {', '.join(GRADES)}.")
    marks = grade[0] if grade else "".join(each[0] for each in GRADES) + UNGRADED
    wanted = marks.upper() + ("" if fair else marks)
    return [number for number, mark in zip(*listing(variant_id)) if mark in wanted]


def is_winnable(variant_id: str, number: int) -> bool:
    """Whether a deal is listed. One that is not may still be winnable."""
    return bool(_mark(variant_id, number))


def is_fair(variant_id: str, number: int) -> bool:
    """Whether a deal is listed, and following `fair_hint` wins it."""
    return _mark(variant_id, number).isupper()


def grade_of(variant_id: str, number: int) -> str | None:
    mark = _mark(variant_id, number).lower()
    for grade in GRADES:
        if mark == grade[0]:
            return grade
    return None


def is_graded(variant_id: str) -> bool:
    _, marks = listing(variant_id)
    return bool(marks) and UNGRADED not in marks and UNGRADED.upper() not in marks


def _mark(variant_id: str, number: int) -> str:
    check_type("number", number, int)
    numbers, marks = listing(variant_id)
    return marks[numbers.index(number)] if number in numbers else ""
