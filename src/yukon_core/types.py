"""The types that several modules speak of. MicroPython ignores annotations, and needs none."""

import sys

from .moves import Move
from .position import Position

if sys.implementation.name == "micropython":

    def __getattr__(name: str) -> None:
        return None

else:
    from collections.abc import Callable as Callable
    from collections.abc import Generator
    from collections.abc import Iterator as Iterator
    from collections.abc import Sequence as Sequence
    from typing import TypeVar

    T = TypeVar("T")
    Work = Generator[None, None, T]
    """Long work, which yields wherever it can be paused, and returns its result."""

    Plan = tuple[Move, ...]
    Plans = dict[Position, Plan]
    Place = tuple[int, int]
    """A column and an index in it, where BASE is the column itself. Or HOME and a foundation."""
    Landing = tuple[Place, Place | None]
    """A card, and what it moves onto: None for home."""
    Contents = tuple[Position, Plan, Move | None]
    """A puzzle's position, its solution, and the tempting move."""
    Rule = Callable[[Position, Move], str]
    Play = tuple[int, int]
    """For the solver: a card and the place that it lands on, or HOME. It survives edits."""
