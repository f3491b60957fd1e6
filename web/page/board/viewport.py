"""The part of the board that is on screen: its size, and how far it has scrolled."""

from yukon_core.moves import HOME
from yukon_core.table.drawing.geometry import Geometry
from yukon_core.table.drawing.picture import Picture

from ..browser.dom import Hooks, by_id, callback, listen, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yukon_core.table.input.aim import Box
    from yukon_core.table.play.places import Place


def _measure_room() -> tuple[int, int, float, int]:
    """The room for the cards, the size of text, and the foot where messages lie."""
    clear, height = by_id("room"), by_id("table").offsetHeight
    for_scrollbar = 10 if window.matchMedia("(pointer: fine)").matches else 0
    text = window.getComputedStyle(window.document.documentElement).fontSize
    return clear.offsetWidth - for_scrollbar, height, float(text[:-2]), height - clear.offsetHeight


class Viewport:
    """It is told of changes and remembers them, so that no move waits for a layout to be read."""

    def __init__(self) -> None:
        self.scroller = by_id("board")
        self._cards = by_id("cards")
        self.room = _measure_room()
        self.scroll = 0.0, 0.0
        self.corner = 0.0, 0.0
        """Where it begins in the window."""
        self._notices = by_id("notices")
        self._measure()
        self.on_change: list[Callable[[], object]] = []
        self.scrolls_across = self.scrolls_down = False
        self.length = 0
        """From the top of the board to the end of its longest column."""
        self._fitted: tuple[object, ...] = ()
        listen(self.scroller, "scroll", self._changed, redraw=False)
        observer = window.ResizeObserver.new(callback(self._resized, redraw=False))
        for part in (self.scroller, self._notices, by_id("room")):
            observer.observe(part)

    def geometry(self, picture: Picture) -> Geometry:
        width, height, text, foot = self.room
        if picture.message_stays:
            height, foot = height - foot, 0
        columns, decks = len(picture.position.columns), picture.position.variant.decks
        zoom, left_handed = picture.zoom, picture.left_handed
        return Geometry(width, height, text, columns, decks, zoom, left_handed, foot)

    def fit(self, geometry: Geometry, length: int) -> None:
        self.length, self.scrolls_across = length, geometry.scrolls
        self._fit()

    def on_board(self, x: float, y: float) -> tuple[float, float]:
        """A point of the window."""
        return x - self.corner[0] + self.scroll[0], y - self.corner[1] + self.scroll[1]

    def scroll_back(self) -> None:
        """As far as leaves no bare table below the longest column."""
        if self.scroll[1] and self.scroll[1] > self.length - self.height:
            self.scroll_to(self.scroll[0], self.length - self.height)

    def scroll_to(self, left: float, top: float) -> None:
        self.scroller.scrollTo(left, top)
        self._changed(None)

    def reveal(self, geometry: Geometry, boxes: "list[tuple[Place, Box]]") -> None:
        """The first box matters most. `scrollIntoView` would scroll a host page too."""
        left, top = self.scroll
        for place, box in reversed(boxes):
            if place[0] != HOME:
                bottom = min(box[3], box[1] + geometry.stub)
                left = min(max(left, box[2] + 4 - geometry.width), box[0] - 4)
                top = min(max(top, bottom - self.full_height), box[1] - geometry.top)
        if (left, top) != self.scroll:
            self.scroll_to(left, top)

    def _fit(self) -> None:
        # A board that has been scrolled does not shrink, or its cards would jump.
        length = max(self.length, int(self.scroll[1]) + self.height)
        self.scrolls_down = length > self.height
        fitted = length + self.full_height - self.height if self.scrolls_down else 0
        if (fitted, self.scrolls_across) != self._fitted:
            self._fitted = fitted, self.scrolls_across
            self._cards.style.height = f"{fitted}px"
            self._cards.toggleAttribute("data-across", self.scrolls_across)

    def _measure(self) -> None:
        board = self.scroller.getBoundingClientRect()
        notices = self._notices.getBoundingClientRect()
        self.corner = board.left, board.top
        self.full_height = self.scroller.clientHeight
        in_a_rail = notices.right <= board.left + 1 or notices.left >= board.right - 1
        self.height = self.full_height - (0 if in_a_rail else int(notices.height))
        """What no message covers. The board scrolls far enough to bring any card out there."""

    def _resized(self, _: object) -> None:
        self._measure()
        self._fit()
        self._changed(None)
        room = _measure_room()
        if room != self.room:
            self.room = room
            Hooks.redraw()

    def _changed(self, _: object) -> None:
        self.scroll = self.scroller.scrollLeft, self.scroller.scrollTop
        if not self.scroll[1]:
            self._fit()
        for listener in self.on_change:
            listener()
