"""The time spent on an attempt."""

from .sitting import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_LONGEST_TICK = 5
"""Seconds. The page ticks every second, so a longer gap means that the device slept."""


class Clock:
    """Runs from an attempt's first move to its win, while the page can be seen."""

    def __init__(self, now: "Callable[[], float]") -> None:
        self.visible = True
        self._now = now
        self._last_tick = now()

    def tick(self, sitting: Sitting) -> None:
        """Add the time since the last tick. Call it before anything that starts or stops it."""
        now, game = self._now(), sitting.game
        begun = game.move_count or sitting.attempt_seconds
        if self.visible and begun and not game.position.won:
            passed = max(0, min(now - self._last_tick, _LONGEST_TICK))
            sitting.seconds[game.attempt_start] = sitting.attempt_seconds + passed
        self._last_tick = now
