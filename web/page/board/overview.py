"""What is off the screen: a map of the columns, counts on foundations, and arrows at the edges."""

from yukon_core.table.drawing.overview import counts_markup, overview_markup, overview_span

from ..browser.dom import callback, create
from .board import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..browser.dom import Js

_SLACK_PIXELS = 30
"""Less than this out of sight hides no card."""


class Overview:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._edges = {
            side: create("i", "", {"class": "more " + side, "hidden": ""})
            for side in ("west", "east", "south")
        }
        board.scroller.after(*self._edges.values())
        self._more: list[str] = []
        self._counted: tuple[object, ...] = ()
        self._on_slide = callback(self._slide, redraw=False)
        board.on_draw.append(self._draw)
        board.viewport.on_change.append(self._draw_scroll)
        self._draw()

    def _draw(self) -> None:
        board = self._board
        picture, elements, geometry = board.picture, board.elements, board.scene.geometry
        position, marks = picture.position, picture.all_marks()
        if (counted := (elements, geometry, position.foundations)) != self._counted:
            self._counted = counted
            elements["overview"].onpointerdown = elements["overview"].onpointermove = self._on_slide
            elements.fill("counts", counts_markup(geometry, position) if geometry.counting else "")
        elements.fill("map", overview_markup(geometry, position, marks) if geometry.scrolls else "")
        self._draw_scroll()

    def _draw_scroll(self) -> None:
        viewport, elements = self._board.viewport, self._board.elements
        geometry, (across, down) = self._board.scene.geometry, viewport.scroll
        left, width = overview_span(geometry) if geometry.scrolls else (0, 0)
        scale = width / geometry.full_width
        shown = f"translate:{left}px {geometry.home_top}px;width:{width}px"
        elements.style("overview", shown if width else "display:none")
        window = f"translate:{across * scale:.1f}px;width:{geometry.width * scale:.0f}px"
        elements.style("window", window)
        elements.style("backdrop", "opacity:1" if down > 0 else "")
        out_of_sight = (
            ("west", across),
            ("east", geometry.full_width - geometry.width - across),
            ("south", viewport.length - viewport.height - viewport.strip - down),
        )
        more = [side for side, pixels in out_of_sight if pixels > _SLACK_PIXELS]
        if more != self._more:
            self._more = more
            for side, arrow in self._edges.items():
                arrow.hidden = side not in more

    def _slide(self, event: "Js") -> None:
        """Bring the columns under the pointer to the middle of the screen."""
        if event.buttons:
            viewport, geometry = self._board.viewport, self._board.scene.geometry
            middle = event.offsetX / overview_span(geometry)[1] * geometry.full_width
            viewport.scroll_to(middle - geometry.width / 2, viewport.scroll[1])
