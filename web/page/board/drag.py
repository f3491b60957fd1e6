"""A pile of cards under the pointer, and the board scrolling along near its edges."""

from yukon_core.table.drawing.boxes import box_at
from yukon_core.table.input.aim import edge_speed

from ..browser.dom import callback, window
from .board import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yukon_core.table.input.aim import Box
    from yukon_core.table.play.places import Place

_LONGEST_FRAME_MS = 50


class Drag:
    """The pointer is given in the window. The cards are held by a `_grip` on the board."""

    def __init__(self, board: Board) -> None:
        self.place: Place | None = None
        """Where the cards in the air came from."""
        self._board = board
        self._viewport = board.viewport
        self._start = self._pointer = self._grip = self._travel = 0.0, 0.0
        self._corner, self._geometry = (0.0, 0.0), board.scene.geometry
        """Where the first card belonged when it was gripped."""
        self._on_frame: Callable[[float], None] = callback(self._scroll_along, redraw=False)
        self._request = 0
        self._last_frame = 0.0
        board.viewport.on_change.append(self._follow)

    def begin(self, place: "Place", x: float, y: float) -> None:
        self.end()
        self.place, self._travel = place, (0.0, 0.0)
        self._start = self._pointer = x, y
        # The pointer may have caught the card gliding, far from where it belongs.
        (x, y), (left, top, right, bottom) = self._viewport.on_board(x, y), self.lead(place)
        self._grip = max(left, min(x, right)), max(top, min(y, bottom))
        self._corner, self._geometry = (left, top), self._board.scene.geometry
        self._board.scene.lift(place)
        self._board.elements.lift()

    def move_to(self, x: float, y: float) -> None:
        self._pointer = x, y
        self._follow()
        scrolls = self._viewport.scrolls_across or self._viewport.scrolls_down
        if scrolls and not self._request and self._speed() != (0, 0):
            self._last_frame = window.performance.now()
            self._request = window.requestAnimationFrame(self._on_frame)

    def lead(self, place: "Place") -> "Box":
        """Where the first of the cards is now, on the board."""
        scene = self._board.scene
        left, top = box_at(scene.geometry, scene.piles.position, place)[:2]
        across, down = self._travel
        left, top = left + across, top + down
        return left, top, left + scene.geometry.card_width, top + scene.geometry.card_height

    def end(self) -> None:
        """The next drawing settles the cards wherever they then belong."""
        if self.place:
            window.cancelAnimationFrame(self._request)
            self._board.scene.shift_carried(*self._travel)
            self._board.elements.let_go()
            self._board.scene.put_down()
            self.place, self._request = None, 0

    def _follow(self) -> None:
        if self.place:
            if self._geometry is not self._board.scene.geometry:
                self._grip_again(self.place)
            x, y = self._viewport.on_board(*self._pointer)
            self._travel = x - self._grip[0], y - self._grip[1]
            self._board.elements.carry(*self._travel)

    def _grip_again(self, place: "Place") -> None:
        """The window has changed, and the cards belong elsewhere."""
        scene, (x, y), before = self._board.scene, self._grip, self._corner
        left, top = self._corner = box_at(scene.geometry, scene.piles.position, place)[:2]
        self._grip, self._geometry = (x + left - before[0], y + top - before[1]), scene.geometry

    def _speed(self) -> tuple[float, float]:
        viewport, geometry = self._viewport, self._board.scene.geometry
        x, y = self._pointer[0] - viewport.corner[0], self._pointer[1] - viewport.corner[1]
        across, down = self._pointer[0] - self._start[0], self._pointer[1] - self._start[1]
        # Over the foundations a card is about to land, and the columns stay where they are.
        among_columns = geometry.beside or y > geometry.top - geometry.numbers
        return (
            edge_speed(x, across, 0, geometry.width) if geometry.scrolls and among_columns else 0,
            edge_speed(y, down, geometry.top, viewport.height) if viewport.scrolls_down else 0,
        )

    def _scroll_along(self, now: float) -> None:
        """By the time that has passed, so that it is as fast at any refresh rate."""
        passed, self._last_frame = max(0, min(now - self._last_frame, _LONGEST_FRAME_MS)), now
        (left, top), (across, down) = self._viewport.scroll, self._speed()
        self._viewport.scroll_to(left + across * passed, top + down * passed)
        moving = across or down
        self._request = window.requestAnimationFrame(self._on_frame) if moving else 0
