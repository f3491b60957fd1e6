"""Keys and screen readers: shortcuts, the cursor, and the position as text under headings."""

from yukon_core.moves import HOME
from yukon_core.table.cursor import Cursor
from yukon_core.table.messages import speech
from yukon_core.table.table import REFUSED

from .dom import by_id, create, focus, listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from .app import App
    from .dom import Js

_SHORTCUTS = {
    "u": "undo",
    "y": "redo",
    "h": "hint",
    "a": "auto-play",
    "n": "new",
    "r": "restart",
    "v": "judge",
    "t": "take-back",
    "?": "keys",
}


class Keyboard:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._cursor = Cursor(app.hand)
        self._lines: dict[int, Js] = {}
        self._texts: dict[int, str] = {}
        app.table.listeners.append(self._heard)
        listen(app.board.scroller, "keyup", self._tabbed_in)
        self._heard("")

    def press(self, key: str) -> None:
        if key in _SHORTCUTS:
            self._app.do(_SHORTCUTS[key])
        elif self._cursor.press(key):
            focus(self._app.board.scroller)
            self._show_cursor()

    def _tabbed_in(self, event: "Js") -> None:
        if event.key == "Tab":
            self._show_cursor()

    def _show_cursor(self) -> None:
        self._app.board.cursor = self._cursor.place

    def _heard(self, event: str) -> None:
        board = self._app.board
        if event != REFUSED:
            board.cursor = board.cursor and self._cursor.place
            self._app.scheduler.run("position text", self._write_position(), lambda _: None)

    def _write_position(self) -> "Generator[None, None, None]":
        position = self._app.table.game.position
        piles = range(HOME, len(position.columns))
        if len(self._lines) != len(piles):
            self._lines, self._texts = {pile: create("p") for pile in piles}, {}
            text = by_id("position")
            text.replaceChildren(create("h2", speech.POSITION))
            for pile in piles:
                text.append(create("h3", speech.heading(pile)), self._lines[pile])
        for pile in piles:
            contents = speech.contents(position, pile)
            if self._texts.get(pile) != contents:
                self._lines[pile].textContent = self._texts[pile] = contents
            yield
        # Cards keep their place in the document as they move, so reading order is given apart.
        self._app.board.scroller.setAttribute("aria-owns", self._app.board.scene.reading_order())
