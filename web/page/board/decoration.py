"""What is drawn once the game is playable: pictures, the felt, the arrow, and a win's cascade."""

from app.layout.arrows import arrow_markup
from app.layout.cascade import LEAP_MS, leaps
from app.layout.scene import FACE_CLASSES
from app.play.table import CHANGED, GAME_WON, Events
from page.board.board import Board
from page.browser.dom import boot, callback, create, document, listen, root, to_js
from page.browser.scheduler import Scheduler
from yukon_core.moves import HOME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from page.browser.dom import Js


_RETURN_MS = 400
_SKIPPING = ("pointerdown", "keydown")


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


class Cascade:
    """The win panel waits while the page's root has `data-cascade`."""

    def __init__(self, board: Board, events: Events, scheduler: Scheduler) -> None:
        self._board = board
        self._scheduler = scheduler
        self._running = False
        self._animations: list[Js] = []
        events.on(CHANGED, self._end)
        events.on(GAME_WON, self._won)
        self._skip = callback(self._skip_on, redraw=False)

    def _won(self) -> None:
        if self._board.glides():
            self._running = True
            for event in _SKIPPING:
                # The key that won has passed the capturing phase already.
                document.addEventListener(event, self._skip, True)
            root.toggleAttribute("data-cascade", True)
            self._scheduler.after_frame("cascade", self._wait_for_the_last_card)

    def _skip_on(self, event: "Js") -> None:
        if not getattr(event, "repeat", False):
            self._end()

    def _wait_for_the_last_card(self) -> None:
        self._scheduler.after("cascade", self._board.landing_seconds, self._leap)

    def _leap(self) -> None:
        board, last = self._board, 0
        for piece, delay, keyframes in leaps(board.scene.geometry, board.scene.piles):
            timing = {"duration": LEAP_MS, "delay": delay, "fill": "forwards"}
            card = board.elements[piece.id]
            self._animations.append(card.animate(to_js(keyframes), to_js(timing)))
            last = max(last, delay)
        self._scheduler.after("cascade", (last + LEAP_MS * 0.6) / 1000, self._show_the_panel)

    def _show_the_panel(self) -> None:
        root.toggleAttribute("data-cascade", False)
        self._scheduler.after("cascade", LEAP_MS * 0.4 / 1000, self._end)

    def _end(self) -> None:
        if self._running:
            self._running = False
            for event in _SKIPPING:
                document.removeEventListener(event, self._skip, True)
            self._scheduler.cancel("cascade")
            root.toggleAttribute("data-cascade", False)
            if self._animations:
                self._board.elements["homes"].animate(to_js({"opacity": [0.2, 1]}), _RETURN_MS)
            while self._animations:
                self._animations.pop().cancel()
