"""Timers, and long work cut into slices so that no frame waits for it."""

import gc
import time

from .dom import Hooks, callback, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any

    Work = Generator[None, None, Any]

_SLICE_MS = 6
_GARBAGE_BYTES = 1_000_000
_NO_FRAME_MS = 100


class Scheduler:
    def __init__(self) -> None:
        self._work: list[tuple[str, Work, Callable[[Any], None]]] = []
        self._timers: dict[str, tuple[float, Callable[[], None]]] = {}
        self._timer = self._slice_timer = 0
        self._slice_queued = False
        if hasattr(gc, "threshold"):
            # Left alone, MicroPython collects before nearly every event.
            gc.threshold(_GARBAGE_BYTES)
        self._clock = window.performance
        self._on_timer = callback(self._fire, redraw=False)
        self._on_slice = callback(self._slice, redraw=False)
        self._on_frame = callback(lambda _: self._queue_slice(0), redraw=False)

    def now(self) -> float:
        return time.time_ns() / 1e9

    def run(self, name: str, work: "Work", then: "Callable[[Any], None]") -> None:
        self.cancel(name)
        self._work.append((name, work, then))
        if not self._slice_queued:
            self._slice_queued = True
            window.requestAnimationFrame(self._on_frame)
            # A hidden tab, or a frame scrolled out of sight, draws no frames.
            self._queue_slice(_NO_FRAME_MS)

    def after_frame(self, name: str, then: "Callable[[], None]") -> None:
        """A short job, ahead of all long ones."""
        self.run(name, (None for _ in ()), lambda _: then())
        self._work.insert(0, self._work.pop())

    def after(self, name: str, seconds: float, then: "Callable[[], None]") -> None:
        self._timers[name] = self._clock.now() + seconds * 1000, then
        self._set_timer()

    def cancel(self, name: str) -> None:
        self._timers.pop(name, None)
        self._work = [job for job in self._work if job[0] != name]

    def _set_timer(self) -> None:
        window.clearTimeout(self._timer)
        if self._timers:
            soonest = min([due for due, _ in self._timers.values()])
            self._timer = window.setTimeout(self._on_timer, int(soonest - self._clock.now()) + 1)

    def _fire(self, _: object) -> None:
        now = self._clock.now()
        due = [name for name, (when, _) in self._timers.items() if when <= now]
        then = self._timers.pop(due[0])[1] if due else None
        self._set_timer()
        if then:
            then()
            Hooks.redraw()

    def _queue_slice(self, delay: int) -> None:
        window.clearTimeout(self._slice_timer)
        self._slice_timer = window.setTimeout(self._on_slice, delay)

    def _slice(self, _: object) -> None:
        """The jobs take turns, so that a long one holds up no other."""
        self._slice_queued = bool(self._work)
        if not self._work:
            return
        self._queue_slice(0)
        job = self._work.pop(0)
        end = self._clock.now() + _SLICE_MS
        try:
            next(job[1])
            while self._clock.now() < end:
                next(job[1])
        except StopIteration as done:
            job[2](done.value)
            Hooks.redraw()
        else:
            self._work.append(job)
