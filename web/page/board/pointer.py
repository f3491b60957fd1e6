"""Mouse, touch and pen. Everything acts on release, and a tap may wobble."""

from yukon_core.table.input.aim import piles_aimed_at
from yukon_core.table.input.cursor import Cursor
from yukon_core.table.input.hand import Hand
from yukon_core.table.play.events import CHANGED, Events
from yukon_core.table.saves.preferences import Preferences

from ..browser.dom import Hooks, document, listen, to_js
from .board import Board, box_of
from .drag import Drag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yukon_core.table.play.places import Place

    from ..browser.dom import Js

_LIFT_PIXELS = 6
_WOBBLE_PIXELS = 20
_DOUBLE_TAP_MS = 400
_FLICK_MS = 180
_OWN_CLICK_MS = 1000


class Press:
    def __init__(self, event: "Js", place: "Place | None", held: "Place | None") -> None:
        self.pointer = event.pointerId
        self.x, self.y = event.clientX, event.clientY
        self.when = event.timeStamp
        self.place = place
        self.held_before = held
        self.farthest = 0.0


class Pointer:
    def __init__(
        self, board: Board, hand: Hand, cursor: Cursor, preferences: Preferences, events: Events
    ) -> None:
        self._board = board
        self._hand = hand
        self._cursor = cursor
        self._preferences = preferences
        self._press: Press | None = None
        self._drag: Drag | None = None
        self._clicks = 0
        self._last_tap = (-1e6, 0.0, 0.0)
        self._last_release = -1e6
        listen(board.scroller, "pointerdown", self._down, redraw=False)
        listen(board.scroller, "mousedown", self._count_clicks, redraw=False)
        listen(board.scroller, "click", self._click, redraw=False)
        listen(board.scroller, "pointerover", self._hover, redraw=False)
        listen(board.scroller, "scroll", self._scrolled, redraw=False)
        listen(document, "pointermove", self._move, redraw=False)
        listen(document, "pointerup", self._up)
        listen(document, "pointercancel", lambda _: self.cancel())
        events.on(CHANGED, self._release)

    def cancel(self) -> None:
        """The browser took the gesture for scrolling or zooming, so no card may move."""
        if self._drag:
            self._hand.let_go()
        self._release()

    def replay(self, pressed: str, released: str) -> None:
        """A tap or a drag from before Python was up, by the ids of where it began and ended."""
        origin, target = self._board.scene.place_of(pressed), self._board.scene.place_of(released)
        if origin and target and origin[0] == target[0]:
            self._hand.tap(origin)
        elif origin and target and self._hand.is_movable(origin):
            self._hand.pick_up(origin)
            self._hand.drop([target[0]])

    def _release(self) -> None:
        if self._drag:
            self._drag.end()
        self._press = self._drag = None

    def _down(self, event: "Js") -> None:
        self.cancel()
        self._cursor.show(False)
        if event.isPrimary and event.button == 0:
            self._press = Press(event, self._board.scene.place_of(event.target.id), self._hand.held)

    def _count_clicks(self, event: "Js") -> None:
        """With a mouse, the system's own double-click speed decides."""
        self._clicks = event.detail

    def _move(self, event: "Js") -> None:
        press = self._press
        if not press or event.pointerId != press.pointer:
            return
        x, y = event.clientX, event.clientY
        press.farthest = max(press.farthest, abs(x - press.x), abs(y - press.y))
        lifts = not self._drag and press.farthest > _LIFT_PIXELS
        if lifts and press.place and self._hand.is_movable(press.place):
            self._drag = Drag(self._board, press.place, press.x, press.y)
            self._hand.pick_up(press.place)
            Hooks.redraw()
        if self._drag:
            self._drag.move_to(x, y)

    def _scrolled(self, _: object) -> None:
        if self._drag:
            self._drag.follow_scroll()

    def _up(self, event: "Js") -> None:
        press, drag, hand = self._press, self._drag, self._hand
        self._last_release = event.timeStamp
        if not press or event.pointerId != press.pointer:
            return
        x, y = event.clientX, event.clientY
        if press.farthest <= _WOBBLE_PIXELS:
            self._release()
            hand.hold_again(press.held_before)
            self._tap(press.place, event)
        elif drag:
            piles = piles_aimed_at(box_of(drag.lead), x, y, self._board.zones())
            self._release()
            if event.pointerType == "touch" and self._scrolls(press, event, piles):
                hand.let_go()
            else:
                hand.drop(piles)
        else:
            self._release()

    def _scrolls(self, press: Press, event: "Js", piles: list[int]) -> bool:
        """Scroll for a swipe from a card: a quick one sideways, or any along its column."""
        scroller = self._board.scroller
        across, down = press.x - event.clientX, press.y - event.clientY
        if abs(across) > abs(down):
            quick = event.timeStamp - press.when < _FLICK_MS
            swiped, down = quick and scroller.scrollWidth > scroller.clientWidth, 0
        else:
            along = press.place and piles[:1] == [press.place[0]]
            swiped, across = along and scroller.scrollHeight > scroller.clientHeight, 0
        if swiped:
            scroller.scrollBy(
                to_js({"left": across * 1.5, "top": down * 1.5, "behavior": "smooth"})
            )
        return bool(swiped)

    def _tap(self, place: "Place | None", event: "Js") -> None:
        when, x, y = event.timeStamp, event.clientX, event.clientY
        last_when, last_x, last_y = self._last_tap
        near = max(abs(x - last_x), abs(y - last_y)) <= _WOBBLE_PIXELS
        soon = (
            self._clicks > 1 if event.pointerType == "mouse" else when - last_when < _DOUBLE_TAP_MS
        )
        self._last_tap = when, x, y
        if place:
            self._hand.tap(place, twice=near and soon)
        elif self._hand.held:
            self._hand.drop(piles_aimed_at((x, y, x + 1, y + 1), x, y, self._board.zones()))

    def _click(self, event: "Js") -> None:
        """Screen readers and voice control click without a pointer."""
        place = self._board.scene.place_of(event.target.id)
        if place and event.timeStamp - self._last_release > _OWN_CLICK_MS:
            self._hand.tap(place)
            Hooks.redraw()

    def _hover(self, event: "Js") -> None:
        if self._preferences["show_fits"] and event.pointerType != "touch":
            self._hand.hover(self._board.scene.place_of(event.target.id))
            Hooks.redraw()
