"""A group of cards under the pointer, and the board scrolling along near its edges."""

from .board import Board, box_of
from .dom import callback, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yukon_core.table.notice import Place

_EDGE_PIXELS = 36
_FASTEST_PIXELS = 14
"""A frame."""


class Drag:
    def __init__(self, board: Board, place: "Place", x: float, y: float) -> None:
        self._scroller = board.scroller
        self._frame = box_of(self._scroller)
        self._cards = [board.element(id_) for id_ in board.scene.ids_from(place)]
        self.lead = self._cards[0]
        self._start = self._pointer = x, y
        self._scroll_at_start = self._scroll = self._scroller.scrollLeft, self._scroller.scrollTop
        self._on_frame = callback(self._scroll_along, redraw=False)
        self._request = window.requestAnimationFrame(self._on_frame)
        for card in self._cards:
            card.setAttribute("data-carried", "yes")

    def move_to(self, x: float, y: float) -> None:
        self._pointer = x, y
        across, down = [
            self._pointer[axis]
            - self._start[axis]
            + self._scroll[axis]
            - self._scroll_at_start[axis]
            for axis in (0, 1)
        ]
        transform = f"translate({across}px,{down}px)"
        for card in self._cards:
            card.style.transform = transform

    def end(self) -> None:
        """The cards slide from here to wherever the board now has them."""
        window.cancelAnimationFrame(self._request)
        for card in self._cards:
            card.setAttribute("data-carried", "no")
            card.style.transform = ""

    def _scroll_along(self, _: object) -> None:
        self._request = window.requestAnimationFrame(self._on_frame)
        across, down = self._speed(0), self._speed(1)
        if across or down:
            self._scroller.scrollBy(across, down)
        scroll = self._scroller.scrollLeft, self._scroller.scrollTop
        if scroll != self._scroll:
            self._scroll = scroll
            self.move_to(*self._pointer)

    def _speed(self, axis: int) -> float:
        at, travel = self._pointer[axis], self._pointer[axis] - self._start[axis]
        # Only towards an edge that the card was carried to, not one that it merely lay near.
        if travel < 0:
            depth = min(0, at - self._frame[axis] - _EDGE_PIXELS)
        else:
            depth = max(0, at - self._frame[axis + 2] + _EDGE_PIXELS)
        return max(-1, min(depth / _EDGE_PIXELS, 1)) * _FASTEST_PIXELS
