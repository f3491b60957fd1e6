"""Buttons under real hands: a bounce, a palm, or a tap that stops a preview presses nothing."""

from app.input.gestures import FINGER, PEN, Bounces
from app.play.stage import Stage
from app.storage.preferences import Preferences
from app.types import Js
from page.browser.dom import Hooks, callback, document, to_js, window

_BUTTONS = "button, label, summary, [data-command]"
_PRESSED_IN_A_ROW = "#undo, #redo, [data-repeats]"
_NEW_WITH_EACH_PRESS = "#actions button:not([data-repeats])"
_LONGEST_TAP_MS = 1200

_COMMANDS = '[data-command]:not([aria-disabled="true"])'
_MODIFIERS = ("Shift", "Control", "Alt", "Meta", "CapsLock", "Insert")
"""A screen reader's own commands begin with these."""
_SETTLING_MS = 700
"""A tap that follows so soon was aimed at the cards as they lay in the plan."""


class Fingers:
    """It hears events before all else. A touch whose end is prevented makes no click."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._bounces = Bounces()
        self._finger, self._landed = -1, 0.0
        self._button: Js = None
        self._clicked: Js = None
        self._no_click = self._pen_is_down = False
        self._was_replaced = False
        """The last button pressed was a message's, and something else now lies in its place."""
        first = to_js({"capture": True, "passive": False})
        for name, handler in (
            ("pointerdown", self._down),
            ("pointerup", self._up),
            ("pointercancel", self._left),
            ("touchend", self._end),
            ("mousedown", self._click),  # A slider or a list acts before any click.
            ("click", self._click),
            ("keydown", lambda _: setattr(Hooks, "by_finger", False)),
        ):
            window.addEventListener(name, callback(handler, redraw=False), first)

    def _down(self, event: Js) -> None:
        self._button, self._no_click = None, False
        kind = event.pointerType
        Hooks.by_finger = kind == FINGER
        if kind != FINGER:
            self._pen_is_down = kind == PEN
            return
        self._finger, self._landed = event.pointerId, event.timeStamp
        steadying = self._preferences["steady_hands"] or self._was_replaced
        if self._bounces.is_bounce(self._landed, event.clientX, event.clientY, steadying=steadying):
            self._no_click = True
            event.stopPropagation()
        elif self._pen_is_down or document.querySelector("#carried > *"):
            self._no_click = True
        else:
            # The shade round a dialog closes it, and the cards lie right under it.
            target = event.target
            self._button = target if target.tagName == "DIALOG" else target.closest(_BUTTONS)

    def _up(self, event: Js) -> None:
        self._left(event)
        button = self._button
        if button and event.pointerId == self._finger:
            when, x, y = event.timeStamp, event.clientX, event.clientY
            self._bounces.left_button(when, x, y, repeats=button.matches(_PRESSED_IN_A_ROW))
            self._was_replaced = button.matches(_NEW_WITH_EACH_PRESS)
            # With another finger on the screen, the browser sees no tap.
            if not event.isPrimary and when - self._landed < _LONGEST_TAP_MS:
                self._no_click = True
                if button.contains(document.elementFromPoint(x, y)):
                    button.click()

    def _left(self, event: Js) -> None:
        if self._pen_is_down and event.pointerType == PEN:
            self._pen_is_down = False

    def _click(self, event: Js) -> None:
        """The second half of a double click presses no button but that of the first."""
        target = event.target
        button = target.closest(_BUTTONS) or target
        if event.detail < 2:
            self._clicked = button
        elif not button.isSameNode(self._clicked) or button.matches(_NEW_WITH_EACH_PRESS):
            event.preventDefault()
            event.stopPropagation()

    def _end(self, event: Js) -> None:
        if self._no_click and event.cancelable:
            event.preventDefault()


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

    def _tap(self, event: Js) -> None:
        if self._stage.preview and not event.target.closest(_COMMANDS):
            if self._stage.preview.is_under_way:
                self._stopped = event.timeStamp
            self._stop()
        if event.timeStamp - self._stopped < _SETTLING_MS and event.target.closest("#board"):
            event.stopPropagation()

    def _key(self, event: Js) -> None:
        if not self._stage.preview or event.key in _MODIFIERS:
            return
        if event.key not in ("Enter", " ") or not event.target.closest(_COMMANDS):
            if self._stage.preview.is_under_way or event.repeat:
                event.stopPropagation()
            if not event.repeat:
                self._stop()

    def _stop(self) -> None:
        self._stage.end_preview()
        Hooks.redraw()
