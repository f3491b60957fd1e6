"""The player comes and goes: the clock ticks while the page is seen, and other tabs are heard."""

from yukon_core.table.play.clock import Clock
from yukon_core.table.play.table import Table

from .dom import document, listen, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yukon_core.table.play.clock import Scheduler

_TICKS_BETWEEN_SAVES = 5


class Presence:
    def __init__(
        self,
        table: Table,
        clock: Clock,
        scheduler: "Scheduler",
        catch_up: "Callable[[], None]",
        on_leaving: "Callable[[], None]",
    ) -> None:
        self._table = table
        self._clock = clock
        self._scheduler = scheduler
        self._catch_up = catch_up
        self._on_leaving = on_leaving
        self._ticks = 0
        listen(document, "visibilitychange", self._visibility_changed)
        listen(window, "pagehide", lambda _: table.save())
        listen(window, "storage", lambda _: None if document.hidden else catch_up())
        clock.set_visible(not document.hidden)
        self._tick()

    def _tick(self) -> None:
        table = self._table
        before = table.saved.attempt_seconds
        table.tick()
        self._scheduler.after("clock", 1.01 - table.saved.attempt_seconds % 1, self._tick)
        if table.saved.attempt_seconds != before:
            self._ticks += 1
            if self._ticks % _TICKS_BETWEEN_SAVES == 0:
                table.save()

    def _visibility_changed(self, _: object) -> None:
        if document.hidden:
            self._on_leaving()
            self._table.save()
        else:
            self._table.tick()
            self._catch_up()
        self._clock.set_visible(not document.hidden)
