"""At a win the cards leap from the foundations and bounce away. Any tap or key ends it."""

from yukon_core.table.drawing.cascade import LEAP_MS, leaps
from yukon_core.table.play.events import CHANGED, GAME_WON, Events

from ..browser.dom import callback, document, root, to_js
from ..browser.scheduler import Scheduler
from .board import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..browser.dom import Js

_RETURN_MS = 400
_SKIPPING = ("pointerdown", "keydown")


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
