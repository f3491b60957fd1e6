"""The time spent on an attempt."""

from ..saves.saved_game import SavedGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_LONGEST_TICK = 5
"""Seconds. The page ticks every second, so a longer gap means that the device slept."""


class Clock:
    """Runs from an attempt's first move to its win, while the game is in front of the player."""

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

    def tick(self, saved: SavedGame) -> None:
        """Add the time since the last tick. Call it before anything that starts or stops it."""
        now, game = self._now(), saved.game
        begun = game.move_count or saved.attempt_seconds
        if self.visible and not self._covers and begun and not game.position.won:
            passed = max(0, min(now - self._last_tick, _LONGEST_TICK))
            saved.seconds[game.attempt_start] = saved.attempt_seconds + passed
        self._last_tick = now
