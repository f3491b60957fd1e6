"""A refusal that would cover a card that it speaks of goes to the top of the screen instead."""

from yukon_core.table.drawing.boxes import any_lies_between

from ..browser.dom import root
from .board import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Refusals:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._above_for: Sequence[int] = ()
        board.on_draw.append(self._place)
        # How tall a message is shows only once it has been laid out.
        board.viewport.on_change.append(self._place)

    def _place(self) -> None:
        picture, viewport = self._board.picture, self._board.viewport
        if (cards := picture.refused) == self._above_for:
            return
        geometry, position = self._board.scene.geometry, picture.position
        top = viewport.scroll[1] + viewport.height
        bottom = viewport.scroll[1] + geometry.height + viewport.strip
        covers = viewport.strip and any_lies_between(geometry, position, cards, top, bottom)
        self._above_for = cards if covers else ()
        root.toggleAttribute("data-message-above", bool(covers))
