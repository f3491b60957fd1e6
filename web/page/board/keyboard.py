"""Keys and screen readers: the board's focus, and the position as text under headings."""

from yukon_core.moves import HOME
from yukon_core.table.input import reading
from yukon_core.table.input.cursor import Cursor
from yukon_core.table.input.keys import Keys
from yukon_core.table.play.events import CHANGED
from yukon_core.table.play.stage import Stage

from ..browser.dom import by_id, create, focus, listen
from ..browser.scheduler import Scheduler
from .board import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ..browser.dom import Js


class Keyboard:
    def __init__(
        self, board: Board, keys: Keys, cursor: Cursor, stage: Stage, scheduler: Scheduler
    ) -> None:
        self._board = board
        self._keys = keys
        self._stage = stage
        self._scheduler = scheduler
        self._lines: dict[int, Js] = {}
        self._texts: dict[int, str] = {}
        stage.events.on(CHANGED, self._describe)
        listen(board.scroller, "keyup", lambda event: cursor.show() if event.key == "Tab" else None)
        self._describe()

    def press(self, key: str) -> None:
        if self._keys.press(key):
            focus(self._board.scroller)

    def _describe(self) -> None:
        self._scheduler.run("position text", self._write_position(), lambda _: None)

    def _write_position(self) -> "Generator[None, None, None]":
        position = self._stage.position
        piles = range(HOME, len(position.columns))
        if len(self._lines) != len(piles):
            self._lines, self._texts = {pile: create("p") for pile in piles}, {}
            text = by_id("position")
            text.replaceChildren(create("h2", str(reading.POSITION)))
            for pile in piles:
                text.append(create("h3", str(reading.heading(pile))), self._lines[pile])
        for pile in piles:
            contents = str(reading.contents(position, pile))
            if self._texts.get(pile) != contents:
                self._lines[pile].textContent = self._texts[pile] = contents
            yield
        # Cards keep their place in the document as they move, so reading order is given apart.
        self._board.scroller.setAttribute("aria-owns", self._board.scene.piles.reading_order())
