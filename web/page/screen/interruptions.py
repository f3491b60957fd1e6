"""Any tap or key stops a plan that the cards are showing, and does nothing else to them."""

from yukon_core.table.play.stage import Stage

from ..browser.dom import Hooks, callback, document

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..browser.dom import Js

_COMMANDS = '[data-command]:not([aria-disabled="true"])'
_MODIFIERS = ("Shift", "Control", "Alt", "Meta", "CapsLock", "Insert")
"""A screen reader's own commands begin with these."""
_SETTLING_MS = 700
"""A tap that follows so soon was aimed at the cards as they lay in the plan."""


class Interruptions:
    """It hears events before the board does. A button is left to its command."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._stopped = -1e6
        for name, handler in (
            ("pointerdown", self._tap),
            ("click", self._tap),
            ("keydown", self._key),
        ):
            document.addEventListener(name, callback(handler, redraw=False), True)

    def _tap(self, event: "Js") -> None:
        if self._stage.interlude and not event.target.closest(_COMMANDS):
            if self._stage.interlude.is_under_way:
                self._stopped = event.timeStamp
            self._stop()
        if event.timeStamp - self._stopped < _SETTLING_MS and event.target.closest("#board"):
            event.stopPropagation()

    def _key(self, event: "Js") -> None:
        if not self._stage.interlude or event.key in _MODIFIERS:
            return
        if event.key not in ("Enter", " ") or not event.target.closest(_COMMANDS):
            if self._stage.interlude.is_under_way or event.repeat:
                event.stopPropagation()
            if not event.repeat:
                self._stop()

    def _stop(self) -> None:
        self._stage.end_interlude()
        Hooks.redraw()
