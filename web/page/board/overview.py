"""What is off the screen: a map of the columns, counts on foundations, and pointers at edges."""

from app.layout.overview import (
    above_markup,
    bars_markup,
    below_markup,
    counts_markup,
    dots_markup,
    sideways_markup,
    span,
)
from app.types import Js
from page.board.board import Board
from page.browser.dom import callback, to_js
from page.screen import Written

_WAYS = {"north": (0, -0.6), "south": (0, 0.6), "west": (-0.6, 0), "east": (0.6, 0)}
"""How far a tap on a pointer scrolls, in screens."""


class Overview:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._written = Written()
        self._on_slide = callback(self._slide, redraw=False)
        self._on_pointer = callback(self._follow_pointer, redraw=False)
        board.on_draw.append(self._draw)
        board.on_settle += [self._draw_bars, self._draw_ends]
        board.viewport.on_change += [self._draw_scroll, self._draw_ends]
        self._draw()
        self._draw_bars()
        self._draw_ends()

    def _draw(self) -> None:
        board = self._board
        picture, elements, geometry = board.picture, board.elements, board.scene.geometry
        position = picture.position
        if self._written.changes("counts", (elements, geometry, position.foundations)):
            counts = counts_markup(geometry, position) if geometry.counting else ""
            elements.fill("counts", counts)
        if geometry.scrolls:
            elements.fill("dots", dots_markup(geometry, picture.all_marks()))
        self._draw_scroll()

    def _draw_bars(self) -> None:
        board, geometry = self._board, self._board.scene.geometry
        if geometry.scrolls:
            board.elements.fill("bars", bars_markup(geometry, board.picture.position))

    def _draw_scroll(self) -> None:
        board = self._board
        elements, geometry, scroll = board.elements, board.scene.geometry, board.viewport.scroll
        if not self._written.changes("scroll", (elements, geometry, scroll)):
            return
        left, width = span(geometry) if geometry.scrolls else (0, 0)
        scale = width / geometry.full_width
        shown = f"translate:{left}px {geometry.home_top}px;width:{width}px"
        elements.style("overview", shown if width else "display:none")
        elements["overview"].onpointerdown = elements["overview"].onpointermove = self._on_slide
        for holder in ("above", "below", "sideways"):
            elements[holder].onpointerup = self._on_pointer
        window = f"translate:{scroll[0] * scale:.1f}px;width:{geometry.width * scale:.0f}px"
        elements.style("window", window)
        elements.style("backdrop", "opacity:1" if scroll[1] > 0 else "")
        elements.fill("sideways", sideways_markup(geometry, scroll[0]))

    def _draw_ends(self) -> None:
        scene, viewport = self._board.scene, self._board.viewport
        if not scene.carried:
            foot = viewport.scroll[1] + viewport.height  # A message hides cards too.
            covered = viewport.full_height - viewport.height
            self._board.elements.style("below", f"translate:0 {-covered}px" if covered else "")
            markup = below_markup(scene.geometry, scene.last_tops(), foot)
            self._board.elements.fill("below", markup)
            markup = above_markup(scene.geometry, scene.piles.position, viewport.scroll)
            self._board.elements.fill("above", markup)

    def _follow_pointer(self, event: Js) -> None:
        board, (across, down) = self._board, _WAYS[event.target.className.split()[1]]
        if not board.scene.carried:
            left, top = across * board.scene.geometry.width, down * board.viewport.height
            manner = "smooth" if board.glides() else "auto"
            board.scroller.scrollBy(to_js({"left": left, "top": top, "behavior": manner}))

    def _slide(self, event: Js) -> None:
        """Bring the columns under the pointer to the middle of the screen."""
        viewport, scene = self._board.viewport, self._board.scene
        if event.buttons and not scene.carried:
            middle = event.offsetX / span(scene.geometry)[1] * scene.geometry.full_width
            viewport.scroll_to(middle - scene.geometry.width / 2, viewport.scroll[1])
