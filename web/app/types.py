"""The types that several modules speak of.

MicroPython could not read this, and has no need to. The build drops all annotations, and with them
every import from here, from `typing` and from `collections.abc`.
"""

from collections.abc import Callable
from typing import Any, Protocol, TypedDict

from yukon_core.types import Place as Place
from yukon_core.types import T as T
from yukon_core.types import Work as Work

Js = Any
"""Any JavaScript value."""
Document = dict[str, Any]
"""A JSON object."""
Row = Any
Changes = dict[str, str | None]
"""Texts by name. None removes."""

Mark = tuple[Place, str]
"""A place to light up, and how."""
Arrow = tuple[Place, Place, str]
"""A move to draw: from, to, and its kind as for a mark."""
Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, right, bottom."""

Callback = Callable[[], None]
Condition = Callable[[], object]
Fetch = Callable[[str, Callable[[bool], None]], None]
"""Makes a variant's puzzles importable, and then tells whether it could."""


class Storage(Protocol):
    """Text by name. `put` raises OSError when storage is full or denied."""

    def get(self, name: str) -> str | None: ...
    def put(self, name: str, text: str) -> None: ...
    def remove(self, name: str) -> None: ...
    def names(self) -> list[str]: ...


class Scheduler(Protocol):
    """Time, and work for later. New work replaces any of the same name."""

    def now(self) -> float: ...
    def run(self, name: str, work: Work[T], then: Callable[[T], None]) -> None:
        """Do it in slices, once the next frame is drawn."""

    def after(self, name: str, seconds: float, then: Callback) -> None: ...
    def cancel(self, name: str) -> None: ...


class WorkerReport(TypedDict, total=False):
    """From a worker. With no `answer`, `ready` or `error`, it is only a sign of life."""

    ready: bool
    error: str
    id: int
    seconds: float
    """Of thought on that question so far."""
    answer: Document
    notes: Document


class Port(Protocol):
    def send(self, text: str) -> None: ...
    def stop(self) -> None: ...


Starter = Callable[[Callable[[str], None]], Port]
"""Starts a worker that reports to the given function, or raises OSError."""
Listener = Callable[[Document | None], None]
