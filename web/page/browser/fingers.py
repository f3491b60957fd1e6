"""Buttons under real hands: a bounce, a double click or a palm presses nothing unseen."""

from yukon_core.table.input.gestures import FINGER, PEN, Bounces
from yukon_core.table.saves.preferences import Preferences

from .dom import Hooks, callback, document, to_js, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .dom import Js

_BUTTONS = "button, label, summary, [data-command]"
_PRESSED_IN_A_ROW = "#undo, #redo, [data-repeats]"
_NEW_WITH_EACH_PRESS = "#actions button:not([data-repeats])"
_LONGEST_TAP_MS = 1200


class Fingers:
    """It hears events before all else. A touch whose end is prevented makes no click."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._bounces = Bounces()
        self._finger, self._landed = -1, 0.0
        self._button: Js = None
        self._clicked: Js = None
        self._no_click = self._pen_is_down = False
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

    def _down(self, event: "Js") -> None:
        self._button, self._no_click = None, False
        kind = event.pointerType
        Hooks.by_finger = kind == FINGER
        if kind != FINGER:
            self._pen_is_down = kind == PEN
            return
        self._finger, self._landed = event.pointerId, event.timeStamp
        steadying = self._preferences["steady_hands"]
        if self._bounces.is_bounce(self._landed, event.clientX, event.clientY, steadying=steadying):
            self._no_click = True
            event.stopPropagation()
        elif self._pen_is_down or document.querySelector("#carried > *"):
            self._no_click = True
        else:
            # The shade round a dialog closes it, and the cards lie right under it.
            target = event.target
            self._button = target if target.tagName == "DIALOG" else target.closest(_BUTTONS)

    def _up(self, event: "Js") -> None:
        self._left(event)
        button = self._button
        if button and event.pointerId == self._finger:
            when, x, y = event.timeStamp, event.clientX, event.clientY
            self._bounces.left_button(when, x, y, repeats=button.matches(_PRESSED_IN_A_ROW))
            # With another finger on the screen, the browser sees no tap.
            if not event.isPrimary and when - self._landed < _LONGEST_TAP_MS:
                self._no_click = True
                if button.contains(document.elementFromPoint(x, y)):
                    button.click()

    def _left(self, event: "Js") -> None:
        if self._pen_is_down and event.pointerType == PEN:
            self._pen_is_down = False

    def _click(self, event: "Js") -> None:
        """The second half of a double click presses no button but that of the first."""
        target = event.target
        button = target.closest(_BUTTONS) or target
        if event.detail < 2:
            self._clicked = button
        elif not button.isSameNode(self._clicked) or button.matches(_NEW_WITH_EACH_PRESS):
            event.preventDefault()
            event.stopPropagation()

    def _end(self, event: "Js") -> None:
        if self._no_click and event.cancelable:
            event.preventDefault()
