"""Timers, long work in slices so that no frame waits for it, and the player's coming and going."""

import gc
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from app.tab import Tab
from app.types import Callback, Work
from app.worker.protocol import running_time
from page.browser.dom import Hooks, callback, document, listen, window

if TYPE_CHECKING:
    Job = tuple[str, Work[Any], Callable[[Any], None], bool]


_SLICE_MS = 6
_GARBAGE_BYTES = 3_000_000
_NO_FRAME_MS = 100
_LONGEST_GAP_MS = 5000
"""The game's clock sets a timer every second, so a longer gap means that the page was suspended."""

_TICKS_BETWEEN_SAVES = 5


class Scheduler:
    """The page is redrawn after each job and timer, unless its `redraw` is false.

    Timers count only the time for which the page ran.
    """

    def __init__(self) -> None:
        self._jobs: list[Job] = []
        self._timers: dict[str, tuple[float, Callback, bool]] = {}
        self._timer = self._slice_timer = 0
        self._slice_queued = False
        if hasattr(gc, "threshold"):
            # Left alone, MicroPython collects before nearly every event.
            gc.threshold(_GARBAGE_BYTES)
        self._milliseconds = window.performance.now.bind(window.performance)
        self._running_ms = running_time(self._milliseconds, _LONGEST_GAP_MS)
        self._on_timer = callback(self._fire, redraw=False)
        self._on_slice = callback(self._slice, redraw=False)
        self._on_frame = callback(lambda _: self._queue_slice(0), redraw=False)

    def now(self) -> float:
        return time.time_ns() / 1e9

    def run(
        self, name: str, work: Work[Any], then: Callable[[Any], None], *, redraw: bool = True
    ) -> None:
        self.cancel(name)
        self._jobs.append((name, work, then, redraw))
        if not self._slice_queued:
            window.requestAnimationFrame(self._on_frame)
            # A hidden tab, or a frame scrolled out of sight, draws no frames.
            self._queue_slice(_NO_FRAME_MS)

    def after_frame(self, name: str, then: Callback, *, redraw: bool = False) -> None:
        """A short job, ahead of all long ones."""
        self.run(name, (None for _ in ()), lambda _: then(), redraw=redraw)
        self._jobs.insert(0, self._jobs.pop())

    def after(self, name: str, seconds: float, then: Callback, *, redraw: bool = True) -> None:
        self._timers[name] = self._running_ms() + seconds * 1000, then, redraw
        self._set_timer()

    def cancel(self, name: str) -> None:
        self._timers.pop(name, None)
        self._jobs = [job for job in self._jobs if job[0] != name]

    def _set_timer(self) -> None:
        window.clearTimeout(self._timer)
        if self._timers:
            wait = min([timer[0] for timer in self._timers.values()]) - self._running_ms()
            self._timer = window.setTimeout(self._on_timer, int(wait) + 1)

    def _fire(self, _: object) -> None:
        now = self._running_ms()
        due = [name for name, timer in self._timers.items() if timer[0] <= now]
        timer = self._timers.pop(due[0]) if due else None
        self._set_timer()
        if timer:
            timer[1]()
            if timer[2]:
                Hooks.redraw()

    def _queue_slice(self, delay: int) -> None:
        self._slice_queued = True
        window.clearTimeout(self._slice_timer)
        self._slice_timer = window.setTimeout(self._on_slice, delay)

    def _slice(self, _: object) -> None:
        """The jobs take turns, so that a long one holds up no other."""
        end, redraw = self._milliseconds() + _SLICE_MS, False
        try:
            while self._jobs and self._milliseconds() < end:
                redraw |= self._work_on(self._jobs.pop(0), end)
        finally:
            self._slice_queued = False
            if self._jobs:
                self._queue_slice(0)
        if redraw:
            Hooks.redraw()

    def _work_on(self, job: "Job", end: float) -> bool:
        """True if the page must be redrawn."""
        _name, work, then, redraw = job
        try:
            next(work)
            while self._milliseconds() < end:
                next(work)
        except StopIteration as done:
            then(done.value)
            return redraw
        self._jobs.append(job)
        return False


class Presence:
    """Keeps the game's time, saves it, and takes in what another tab has played."""

    def __init__(self, tab: Tab, on_leaving: Callback) -> None:
        self._tab = tab
        self._on_leaving = on_leaving
        self._ticks = 0
        listen(document, "visibilitychange", self._visibility_changed)
        listen(window, "pagehide", lambda _: tab.table.save())
        listen(window, "storage", lambda _: None if document.hidden else tab.catch_up())
        tab.clock.set_visible(not document.hidden)
        self._tick()

    def _tick(self) -> None:
        table = self._tab.table
        before = table.saved.attempt_seconds
        table.tick()
        self._tab.scheduler.after("clock", 1.01 - table.saved.attempt_seconds % 1, self._tick)
        if table.saved.attempt_seconds != before:
            self._ticks += 1
            if self._ticks % _TICKS_BETWEEN_SAVES == 0:
                table.save()

    def _visibility_changed(self, _: object) -> None:
        if document.hidden:
            self._on_leaving()
            self._tab.table.save()
        else:
            self._tab.table.tick()
            self._tab.catch_up()
        self._tab.clock.set_visible(not document.hidden)
