"""A move, and its notation: `3-5`, `3-5x4`, `3-f`."""

from .arguments import check_type
from .text import quoted, whole_number

HOME = -1
"""The target of a move to a foundation."""


class Move:
    """`count` cards from the end of one column to another, or one card HOME.

    Columns count from 0 here, and from 1 in notation and in sentences.
    """

    __slots__ = ("_count", "_source", "_target")

    def __init__(self, source: int, target: int, count: int = 1) -> None:
        if not type(source) is type(target) is type(count) is int:
            check_type("source", source, int)
            check_type("target", target, int)
            check_type("count", count, int)
        self._source = source
        self._target = target
        self._count = count

    @property
    def source(self) -> int:
        return self._source

    @property
    def target(self) -> int:
        return self._target

    @property
    def count(self) -> int:
        return self._count

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Move)
            and self._source == other._source
            and self._target == other._target
            and self._count == other._count
        )

    def __hash__(self) -> int:
        return (self._count * 32 + self._source) * 32 + self._target

    def __str__(self) -> str:
        target = "f" if self._target == HOME else self._target + 1
        count = "" if self._count == 1 else f"x{self._count}"
        return f"{self._source + 1}-{target}{count}"

    def __repr__(self) -> str:
        return f"parse_move('{self}')"


def parse_move(text: str) -> Move:
    """Read a move. Letter case, spaces and a word processor's dashes do not matter."""
    check_type("text", text, str)
    plain = "".join(text.lower().split())
    for typed, meant in (("–", "-"), ("—", "-"), ("−", "-"), ("×", "x"), ("\ufeff", "")):
        plain = plain.replace(typed, meant)
    start, _, rest = plain.partition("-")
    end, times, number = rest.partition("x")
    source = whole_number(start)
    target = whole_number(end)
    count = whole_number(number) if times else 1
    if source and count == 1 and end == "f":
        return Move(source - 1, HOME)
    if source and target and count:
        return Move(source - 1, target - 1, count)
    raise ValueError(f"{quoted(text)} is not a move. Write 3-5, 3-5x4 or 3-f.")
