"""Draws the picture's arrows over the cards."""

from yukon_core.table.drawing.arrows import arrows_markup

from .board import Board


def draw_arrows_on(board: Board) -> None:
    def draw() -> None:
        picture, scene = board.picture, board.scene
        arrows = () if scene.carried else picture.arrows
        inside = arrows_markup(scene.geometry, picture.position, arrows, board.viewport.scroll)
        board.elements.fill("arrows", inside and f"<svg>{inside}</svg>")

    board.on_draw.append(draw)
    # The foundations stay while the columns scroll, so an arrow to one of them changes.
    board.viewport.on_change.append(draw)
    draw()
