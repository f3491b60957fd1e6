"""A group of cards under the pointer, and the board scrolling along near its edges."""

from ..browser.dom import callback, to_js, window
from .board import Board, box_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yukon_core.table.play.places import Place

_EDGE_PIXELS = 36
_FASTEST_PIXELS = 14
"""A frame."""
_SLIDE_MS = 200
"""As long as a card's glide in cards.css, with which it must keep step."""


class Drag:
    def __init__(self, board: Board, place: "Place", x: float, y: float) -> None:
        self._scroller = board.scroller
        self._frame = box_of(self._scroller)
        self._cards = [board.element(id_) for id_ in board.scene.ids_from(place)]
        self._glides = board.glides()
        self._transform = "none"
        # An animation moves a card without its layout being worked out anew, as a style would.
        still, lasting = to_js({"transform": "none"}), to_js({"fill": "forwards"})
        self._animations = [card.animate(still, lasting) for card in self._cards]
        self.lead = self._cards[0]
        self._start = self._pointer = x, y
        self._scroll_at_start = self._scroll = self._scroller.scrollLeft, self._scroller.scrollTop
        self._on_frame = callback(self._scroll_along, redraw=False)
        self._request = 0
        for card in self._cards:
            card.setAttribute("data-carried", "")

    def move_to(self, x: float, y: float) -> None:
        self._pointer = x, y
        across = x - self._start[0] + self._scroll[0] - self._scroll_at_start[0]
        down = y - self._start[1] + self._scroll[1] - self._scroll_at_start[1]
        self._transform = f"translate({across}px,{down}px)"
        keyframe = to_js({"transform": self._transform})
        for animation in self._animations:
            animation.effect.setKeyframes(keyframe)
        self._scroll_if_near_edge()

    def follow_scroll(self) -> None:
        """Stay under the pointer while the board moves."""
        scroll = self._scroller.scrollLeft, self._scroller.scrollTop
        if scroll != self._scroll:
            self._scroll = scroll
            self.move_to(*self._pointer)

    def end(self) -> None:
        """The cards slide from here to wherever the board now has them."""
        window.cancelAnimationFrame(self._request)
        slide = to_js({"transform": [self._transform, "none"]})
        timing = to_js({"duration": _SLIDE_MS if self._glides else 0, "easing": "ease-out"})
        for card, animation in zip(self._cards, self._animations):
            card.removeAttribute("data-carried")
            animation.cancel()
            card.animate(slide, timing)

    def _scroll_if_near_edge(self) -> None:
        if not self._request and (self._speed(0) or self._speed(1)):
            self._request = window.requestAnimationFrame(self._on_frame)

    def _scroll_along(self, _: object) -> None:
        self._request = 0
        self._scroller.scrollBy(self._speed(0), self._speed(1))
        self.follow_scroll()
        self._scroll_if_near_edge()

    def _speed(self, axis: int) -> float:
        at, travel = self._pointer[axis], self._pointer[axis] - self._start[axis]
        # Only towards an edge that the card was carried to, not one that it merely lay near.
        if travel < 0:
            depth = min(0, at - self._frame[axis] - _EDGE_PIXELS)
        else:
            depth = max(0, at - self._frame[axis + 2] + _EDGE_PIXELS)
        return max(-1, min(depth / _EDGE_PIXELS, 1)) * _FASTEST_PIXELS
