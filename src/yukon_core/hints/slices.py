"""Long work is a generator that yields between slices, so that the page can draw meanwhile."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    Result = TypeVar("Result")


def finished(slices: "Generator[None, None, Result]") -> "Result":
    """What the work returns, with no pause."""
    while True:
        try:
            next(slices)
        except StopIteration as done:
            result: Result = done.value
            return result
