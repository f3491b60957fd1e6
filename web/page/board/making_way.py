"""The message makes way for the cards that it speaks of, so that no card has to move for it."""

from app.layout.geometry import box_at
from app.layout.room_for_message import covers, room_for_message
from page.board.board import Board
from page.browser.dom import by_id, document, listen, window
from yukon_core.moves import HOME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.input.gestures import Box
    from page.browser.dom import Js


_ROOM = "--from:%dpx;--above:%dpx;--wide:%dpx;--below:%dpx;--tall:%dpx"


class MakingWay:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._message = by_id("message")
        self._placed_for: tuple[object, ...] = ()
        self._is_aside = False
        board.viewport.on_change.append(self.draw)
        listen(document.fonts, "loadingdone", self._place_again)

    def _place_again(self, _: object) -> None:
        """The message is another size in its own font."""
        self._placed_for = ()

    def draw(self) -> None:
        """After the message is written, since its size counts."""
        board, message = self._board, self._message
        if not board.picture.spoken_of and not self._is_aside:
            self._placed_for = ()
            return
        if board.scene.carried:
            return
        cards = self._cards_in_sight()
        if (cards, message.textContent) == self._placed_for:
            return
        self._placed_for = cards, message.textContent
        message.removeAttribute("data-aside")
        message.removeAttribute("data-cramped")
        usual = _box(message)
        self._is_aside = covers(usual, cards)
        if self._is_aside:
            room, at_top = room_for_message(usual, cards, self._screen())
            left, top, right, bottom = room
            below = window.innerHeight - bottom
            message.setAttribute("style", _ROOM % (left, top, right - left, below, bottom - top))
            message.setAttribute("data-aside", "top" if at_top else "foot")
            message.toggleAttribute("data-cramped", message.scrollHeight > message.clientHeight)

    def _screen(self) -> "Box":
        """The table, and the header if it has no button that a message may ask for."""
        left, top, right, bottom = _box(by_id("table"))
        head = _box(by_id("head"))
        return left, head[1] if head[2] - head[0] >= right - left else top, right, bottom

    def _cards_in_sight(self) -> "list[Box]":
        """In the window."""
        picture, viewport = self._board.picture, self._board.viewport
        geometry, boxes = self._board.scene.geometry, []
        for place in picture.spoken_of:
            left, top, right, bottom = box_at(geometry, picture.position, place)
            if place[0] != HOME:
                across, down = viewport.scroll
                left, right = left - across, right - across
                top, bottom = max(top - down, geometry.top), bottom - down
            if top < min(bottom, viewport.full_height) and right > 0 and left < geometry.width:
                x, y = viewport.corner
                boxes.append((left + x, top + y, right + x, bottom + y))
        return boxes


def _box(element: "Js") -> "Box":
    rect = element.getBoundingClientRect()
    return rect.left, rect.top, rect.right, rect.bottom
