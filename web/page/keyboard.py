"""Keys and screen readers: the board's focus, the position as text, and the order of Tab."""

from app.input.hand import Cursor
from app.input.keys import BOARD_KEY, Keys, pile_contents, pile_heading
from app.types import Js
from page.board.board import Board
from page.browser.dom import by_id, callback, create, document, focus, listen, root, to_js, window
from page.screen import Written
from yukon_core.language import _
from yukon_core.moves import HOME


class Keyboard:
    def __init__(self, board: Board, keys: Keys, cursor: Cursor) -> None:
        self._board = board
        keys.events.on(BOARD_KEY, lambda: focus(board.scroller))
        self._lines: dict[int, Js] = {}
        self._written = Written()
        board.on_settle.append(self._describe)
        listen(board.scroller, "keyup", lambda event: cursor.show() if event.key == "Tab" else None)
        self._describe()

    def _describe(self) -> None:
        position = self._board.picture.position
        piles = range(HOME, len(position.columns))
        if len(self._lines) != len(piles):
            self._lines, self._written = {pile: create("p") for pile in piles}, Written()
            text = by_id("position")
            text.replaceChildren(create("h2", str(_("The position"))))
            for pile in piles:
                text.append(create("h3", str(pile_heading(pile))), self._lines[pile])
        cards: list[object] = [(position.variant, position.foundations)]
        cards += zip(position.columns, position.hidden)
        for pile, now in zip(piles, cards):
            if self._written.changes(str(pile), now):
                self._lines[pile].textContent = str(pile_contents(position, pile))
        # Cards keep their place in the document as they move, so reading order is given apart.
        self._board.scroller.setAttribute("aria-owns", self._board.scene.piles.reading_order())


def keep_tab_order() -> None:
    listen(window, "resize", _arrange, redraw=False)
    hand_watcher = window.MutationObserver.new(callback(_arrange, redraw=False))
    hand_watcher.observe(root, to_js({"attributeFilter": ["data-left-handed"]}))
    _arrange(None)


def _arrange(_: object) -> None:
    # The table stays put, since moving it would reset its scrolling.
    _sort_round(by_id("table"))
    _sort_round(by_id("hint"))


def _sort_round(fixed: Js) -> None:
    """Put an element's siblings in the `order` that the stylesheet gives them."""
    present = [sibling.id for sibling in fixed.parentNode.children]
    places = {id_: int(window.getComputedStyle(by_id(id_)).order) for id_ in present}
    wanted = sorted(present, key=lambda id_: (places[id_], present.index(id_)))
    if wanted != present:
        focused, at = document.activeElement, wanted.index(fixed.id)
        fixed.before(*map(by_id, wanted[:at]))
        fixed.after(*map(by_id, wanted[at + 1 :]))
        if not focused.isSameNode(document.activeElement):
            focus(focused)
