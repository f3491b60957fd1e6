"""Time: what the table needs of it, and how much a game spends in front of the player."""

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


_LONGEST_TICK = 5
"""Seconds. The page ticks every second, so a longer gap means that the device slept."""


class Clock:
    def __init__(self, now: "Callable[[], float]") -> None:
        self.visible = True
        self._covers: set[str] = set()
        self._now = now
        self._last_tick = now()

    def set_visible(self, visible: bool) -> None:
        self.visible = visible

    def set_covered(self, cover: str, covered: bool) -> None:
        """`cover` names what lies over the game, such as a dialog or a study."""
        (self._covers.add if covered else self._covers.discard)(cover)

    def lap(self) -> float:
        """The seconds since the last lap. Take one before anything that starts or stops it."""
        last, self._last_tick = self._last_tick, self._now()
        running = self.visible and not self._covers
        return max(0, min(self._last_tick - last, _LONGEST_TICK)) if running else 0
