"""Arrows at the edges of a board that has more to scroll to."""

from ..browser.dom import by_id, callback, create, listen, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..browser.dom import Js

_SLACK_PIXELS = 30
"""Less than this out of sight hides no card."""


class Edges:
    def __init__(self, scroller: "Js") -> None:
        self._board = scroller
        self._arrows = {
            side: create("i", "", {"class": "more " + side}) for side in ("west", "east", "south")
        }
        by_id("notices").before(*self._arrows.values())
        listen(self._board, "scroll", self._update, redraw=False)
        resizing = window.ResizeObserver.new(callback(self._update, redraw=False))
        resizing.observe(self._board)
        resizing.observe(by_id("cards"))

    def _update(self, _: object) -> None:
        board = self._board
        out_of_sight = {
            "west": board.scrollLeft,
            "east": board.scrollWidth - board.clientWidth - board.scrollLeft,
            "south": board.scrollHeight - board.clientHeight - board.scrollTop,
        }
        for side, pixels in out_of_sight.items():
            self._arrows[side].hidden = pixels < _SLACK_PIXELS
