"""Draws the picture's arrows over the cards."""

from yukon_core.table.drawing.arrows import arrows_markup

from .board import Board


def draw_arrows_on(board: Board) -> None:
    def draw() -> None:
        picture, scene = board.picture, board.scene
        markup, scroll = "", board.viewport.scroll
        if picture.arrows and not scene.carried:
            inside = arrows_markup(scene.geometry, picture.position, picture.arrows, scroll)
            markup = f"<svg>{inside}</svg>"
        board.elements.fill("arrows", markup)

    board.on_draw.append(draw)
    # The foundations stay while the columns scroll, so an arrow to one of them changes.
    board.viewport.on_change.append(draw)
    draw()
