"""The browser, as MicroPython and Pyodide both see it."""

import json
import sys
from collections.abc import Callable

import js

from app.types import Callback, Js

window = js.window
document = js.document
root = document.documentElement
boot = window.yukon
"""What loader.js prepared."""
is_framed: bool = boot.isFramed

if sys.implementation.name == "micropython":
    from jsffi import create_proxy
else:
    from pyodide.ffi import create_proxy


class Hooks:
    """What follows every call from the browser. The app sets these."""

    redraw: Callback
    recover: Callback
    late_drawing: tuple[Callback, ...] = ()
    """Draws the parts of the screen that come with the extras."""
    by_finger = False
    """Whether the latest input was a touch."""


def callback(handler: Callable[[Js], object], *, redraw: bool = True) -> Js:
    """A function for the browser to call. No error in it can leave the board frozen."""

    def guarded(argument: Js = None) -> None:
        try:
            handler(argument)
            if redraw:
                Hooks.redraw()
        except Exception as error:
            _log(error)
            Hooks.recover()

    return boot.guard(create_proxy(guarded))


def before_starting(promise: Js, then: Callable[[Js], object]) -> None:
    """There is no game to recover yet, so a failure ends in the loader's Retry."""
    promise.then(create_proxy(then)).catch(boot.fail)


def listen(target: Js, event: str, handler: Callable[[Js], object], *, redraw: bool = True) -> None:
    target.addEventListener(event, callback(handler, redraw=redraw))


def attempt(target: Js, method: str, *arguments: object) -> Js:
    """Call JavaScript that may throw, which MicroPython cannot catch. Raises OSError instead."""
    outcome = boot.attempt(target, method, *arguments)
    if outcome.error:
        raise OSError(outcome.error)
    return outcome.value


def by_id(id_: str) -> Js:
    return document.getElementById(id_)


def to_js(value: object) -> Js:
    return window.JSON.parse(json.dumps(value))


def text_of(value: Js) -> str | None:
    """JavaScript's null is not None on every runtime."""
    return value if isinstance(value, str) else None


def create(tag: str, text: str = "", attributes: dict[str, str] | None = None) -> Js:
    element = document.createElement(tag)
    element.textContent = text
    for name, value in (attributes or {}).items():
        element.setAttribute(name, value)
    return element


def show_state(element: Js, name: str, on: bool) -> None:
    """An `aria-` attribute, which must spell its value out."""
    element.setAttribute("aria-" + name, "true" if on else "false")


def focus(element: Js) -> None:
    # Android ignores `preventScroll`, and would scroll the page that embeds the game.
    if not (is_framed and Hooks.by_finger):
        element.focus(to_js({"preventScroll": True}))


def _log(error: Exception) -> None:
    window.console.error(repr(error))
    if print_exception := getattr(sys, "print_exception", None):
        print_exception(error)
