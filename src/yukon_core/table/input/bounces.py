"""Tells a finger that bounces on a button from one that means to press again."""

_BOUNCE_MS = 250
_STEADYING_MS = 700
_NEAR_PIXELS = 30


class Bounces:
    def __init__(self) -> None:
        self._last = -1e6, 0.0, 0.0, False

    def left_button(self, when: float, x: float, y: float, *, repeats: bool) -> None:
        """`repeats` is true of a button like Undo, which people press several times in a row."""
        self._last = when, x, y, repeats

    def is_bounce(self, when: float, x: float, y: float, *, steadying: bool) -> bool:
        """A finger that lands so soon and so near has not seen what the last press brought."""
        before, last_x, last_y, repeats = self._last
        near = max(abs(x - last_x), abs(y - last_y)) <= _NEAR_PIXELS
        if steadying:
            return near and when - before < _STEADYING_MS
        return near and when - before < _BOUNCE_MS and not repeats
