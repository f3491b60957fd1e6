"""The part of the board that is on screen: its size, and how far it has scrolled."""

from yukon_core.moves import HOME
from yukon_core.table.drawing.geometry import Geometry
from yukon_core.table.drawing.picture import Picture

from ..browser.dom import Hooks, boot, by_id, callback, listen, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yukon_core.table.input.aim import Box
    from yukon_core.table.play.places import Place


class Viewport:
    """It is told of changes and remembers them, so that no move waits for a layout to be read."""

    def __init__(self) -> None:
        self.scroller = by_id("board")
        self._cards = by_id("cards")
        self.room = tuple(boot.measureRoom())
        self.scroll = 0.0, 0.0
        self.strip = self._measure_strip()
        """What a message covers at the foot of the board."""
        self.height = self.scroller.clientHeight - self.strip
        """What no message covers. A long one makes this less than the room's height."""
        self.on_change: list[Callable[[], object]] = []
        self.scrolls_across = self.scrolls_down = False
        self.length = 0
        """From the top of the board to the end of its longest column."""
        self._fitted: tuple[object, ...] = ()
        listen(self.scroller, "scroll", self._changed, redraw=False)
        observer = window.ResizeObserver.new(callback(self._resized, redraw=False))
        observer.observe(self.scroller)
        observer.observe(by_id("room"))

    def geometry(self, picture: Picture) -> Geometry:
        width, height, text = self.room
        columns, decks = len(picture.position.columns), picture.position.variant.decks
        return Geometry(width, height, text, columns, decks, picture.zoom, picture.left_handed)

    def fit(self, geometry: Geometry, length: int) -> None:
        self.length, self.scrolls_across = length, geometry.scrolls
        self._fit()

    def corner(self) -> tuple[float, float]:
        """Where it begins in the window."""
        rect = self.scroller.getBoundingClientRect()
        return rect.left, rect.top

    def scroll_to(self, left: float, top: float) -> None:
        self.scroller.scrollTo(left, top)
        self._changed(None)

    def reveal(self, geometry: Geometry, boxes: "list[tuple[Place, Box]]") -> None:
        """The first box matters most. `scrollIntoView` would scroll a host page too."""
        left, top = self.scroll
        for place, box in reversed(boxes):
            if place[0] != HOME:
                left = min(max(left, box[2] + 4 - geometry.width), box[0] - 4)
                top = min(max(top, box[3] + 4 - self.height), box[1] - geometry.top)
        if (left, top) != self.scroll:
            self.scroll_to(left, top)

    def _fit(self) -> None:
        # A board that has been scrolled does not shrink, or its cards would jump.
        length = max(self.length, int(self.scroll[1]) + self.height)
        self.scrolls_down = length > self.height
        fitted = length if self.scrolls_down else 0, self.scrolls_across
        if fitted != self._fitted:
            self._fitted = fitted
            self._cards.style.height = f"{fitted[0]}px"
            ways = ("across " if self.scrolls_across else "") + ("down" if fitted[0] else "")
            self._cards.setAttribute("data-scrolls", ways.strip())

    def _measure_strip(self) -> int:
        return int(float(window.getComputedStyle(self._cards).paddingBottom[:-2]) + 0.5)

    def _resized(self, _: object) -> None:
        self.strip = self._measure_strip()
        self._changed(None)
        room = tuple(boot.measureRoom())
        if room != self.room:
            self.room = room
            Hooks.redraw()

    def _changed(self, _: object) -> None:
        scroller, before = self.scroller, self.height
        self.height = scroller.clientHeight - self.strip
        if self.height > before and self.scroll[1]:
            # A message has gone, and the browser has scrolled back to fill its place.
            self._fit()
            scroller.scrollTop = self.scroll[1]
        self.scroll = scroller.scrollLeft, scroller.scrollTop
        if self.height != before or not self.scroll[1]:
            self._fit()
        for listener in self.on_change:
            listener()
