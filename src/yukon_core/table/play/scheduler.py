"""What the table needs of time. The page and the tests each supply it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Protocol, TypeVar

    T = TypeVar("T")

    class Scheduler(Protocol):
        """Time, and work for later. New work replaces any of the same name."""

        def now(self) -> float: ...
        def run(self, name: str, work: Generator[None, None, T], then: Callable[[T], None]) -> None:
            """Run a generator in slices, once the next frame is drawn."""

        def after(self, name: str, seconds: float, then: Callable[[], None]) -> None: ...
        def cancel(self, name: str) -> None: ...
