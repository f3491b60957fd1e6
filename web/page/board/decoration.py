"""What is drawn once the game is playable: pictures, backs, the felt, the font, and the arrow."""

from yukon_core.moves import HOME
from yukon_core.table.drawing.arrows import arrow_markup
from yukon_core.table.drawing.scene import FACE_CLASSES

from ..browser.dom import boot, create, document, listen
from ..browser.scheduler import Scheduler
from .board import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator


def decorate(scheduler: Scheduler) -> None:
    art = create("link", "", {"rel": "stylesheet", "href": boot.site.art})
    listen(art, "load", lambda _: scheduler.run("faces", _read_faces(), lambda _: None))
    document.head.append(art)


def _read_faces() -> "Generator[None, None, None]":
    """Have the browser read each picture now, not in the frame in which its card turns up."""
    sample = create("i")
    holder = create("div", "", {"class": "unseen"})
    holder.append(sample)
    document.body.append(holder)
    for classes in FACE_CLASSES:
        sample.className = classes
        sample.getBoundingClientRect()
        yield
    holder.remove()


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
