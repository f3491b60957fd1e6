"""Time as both ends count it. A phone suspends the page and its workers behind another app."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def running_time(now: "Callable[[], float]", longest_gap: float) -> "Callable[[], float]":
    """A clock that gains at most `longest_gap` between readings, and so leaves out a suspension."""
    last, suspended = now(), 0.0

    def read() -> float:
        nonlocal last, suspended
        before, last = last, now()
        if last - before > longest_gap:
            suspended += last - before - longest_gap
        return last - suspended

    return read
