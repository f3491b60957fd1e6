"""What is drawn once the game is playable: pictures, the felt, the arrow, and a win's cascade."""

from app.layout.arrows import arrow_markup
from app.layout.cascade import LEAP_MS, leaps, room_left_by
from app.layout.scene import FACE_CLASSES
from app.play.table import CHANGED, GAME_WON
from app.tab import Tab
from app.types import Js, Work
from page.board.board import Board
from page.browser.dom import boot, by_id, callback, create, document, listen, to_js, window
from page.browser.scheduler import Scheduler
from yukon_core.moves import HOME

_HABIT_MS = 3000
_ENDING = ("pointerdown", "keydown", "visibilitychange")


def decorate(scheduler: Scheduler) -> None:
    art = create("link", "", {"rel": "stylesheet", "href": boot.site.art})
    listen(art, "load", lambda _: scheduler.run("faces", _read_faces(), lambda _: None))
    document.head.append(art)


def _read_faces() -> Work[None]:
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
    """It lasts until a tap or a key. The browser repeats it alone, so no Python runs meanwhile."""

    def __init__(self, board: Board, tab: Tab) -> None:
        self._board = board
        self._running, self._won_at = False, 0.0
        self._animations: list[Js] = []
        self._on_input = callback(self._end_on, redraw=False)
        tab.stage.events.on(CHANGED, self._end)
        tab.table.events.on(GAME_WON, self._won)
        board.on_settle.append(self._leap)

    def _won(self) -> None:
        self._running, self._won_at = self._board.glides(), window.performance.now()
        for event in _ENDING if self._running else ():
            # The key that won has passed the capturing phase already.
            document.addEventListener(event, self._on_input, True)

    def _end_on(self, event: Js) -> None:
        """The last card goes home at one tap, and habit may add another on its foundation."""
        is_soon = event.type == "pointerdown" and event.timeStamp - self._won_at < _HABIT_MS
        if not (is_soon and event.target.closest("#homes")) and not getattr(event, "repeat", False):
            self._end()

    def _leap(self) -> None:
        """Once the last card is home, and anew when the board has changed its size."""
        self._land()
        if self._running:
            board, panel = self._board, by_id("victory")
            geometry, scroller = board.scene.geometry, board.scroller
            # Unlike its rectangle, these are not thrown off by the way that the panel arrives.
            left, top = panel.offsetLeft - scroller.offsetLeft, panel.offsetTop - scroller.offsetTop
            room = room_left_by((left, top, left + panel.offsetWidth, geometry.height), geometry)
            for piece, delay, keyframes in leaps(geometry, board.scene.piles, room):
                timing = to_js({"duration": LEAP_MS, "delay": delay})
                timing.iterations = float("inf")
                self._animations.append(board.elements[piece.id].animate(to_js(keyframes), timing))

    def _end(self) -> None:
        if self._running:
            self._running = False
            for event in _ENDING:
                document.removeEventListener(event, self._on_input, True)
            self._land()

    def _land(self) -> None:
        while self._animations:
            self._animations.pop().cancel()
