"""Keys and screen readers: the board's focus, and the position as text under headings."""

from yukon_core.moves import HOME
from yukon_core.table.input import reading
from yukon_core.table.input.cursor import Cursor
from yukon_core.table.input.keys import Keys

from ..browser.dom import by_id, create, focus, listen
from .board import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..browser.dom import Js


class Keyboard:
    def __init__(self, board: Board, keys: Keys, cursor: Cursor) -> None:
        self._board = board
        keys.on_board_key = lambda: focus(board.scroller)
        self._lines: dict[int, Js] = {}
        self._described: dict[int, object] = {}
        board.on_settle.append(self._describe)
        listen(board.scroller, "keyup", lambda event: cursor.show() if event.key == "Tab" else None)
        self._describe()

    def _describe(self) -> None:
        position = self._board.picture.position
        piles = range(HOME, len(position.columns))
        if len(self._lines) != len(piles):
            self._lines, self._described = {pile: create("p") for pile in piles}, {}
            text = by_id("position")
            text.replaceChildren(create("h2", str(reading.POSITION)))
            for pile in piles:
                text.append(create("h3", str(reading.heading(pile))), self._lines[pile])
        cards: list[object] = [(position.variant, position.foundations)]
        cards += zip(position.columns, position.hidden)
        for pile, now in zip(piles, cards):
            if self._described.get(pile) != now:
                self._described[pile] = now
                self._lines[pile].textContent = str(reading.contents(position, pile))
        # Cards keep their place in the document as they move, so reading order is given apart.
        self._board.scroller.setAttribute("aria-owns", self._board.scene.piles.reading_order())
