"""Draws the picture's arrow over the cards."""

from yukon_core.moves import HOME
from yukon_core.table.drawing.arrows import arrow_markup

from .board import Board


def draw_arrows_on(board: Board) -> None:
    def draw() -> None:
        picture, scene = board.picture, board.scene
        markup, scroll = "", board.viewport.scroll
        if picture.arrows and not scene.carried:
            inside = arrow_markup(scene.geometry, picture.position, picture.arrows[0], scroll)
            markup = f"<svg>{inside}</svg>"
        board.elements.fill("arrows", markup)

    def follow_the_foundations() -> None:
        """They stay while the columns scroll, so an arrow to one of them changes."""
        if any(target[0] == HOME for _, target, _ in board.picture.arrows):
            draw()

    board.on_draw.append(draw)
    board.viewport.on_change.append(follow_the_foundations)
    draw()
