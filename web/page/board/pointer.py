"""Mouse, touch and pen on the board: events go to `Gestures`, and what they mean to the hand."""

from yukon_core.table.drawing.boxes import zones
from yukon_core.table.input import gestures
from yukon_core.table.input.aim import piles_aimed_at
from yukon_core.table.input.cursor import Cursor
from yukon_core.table.input.gestures import FINGER, PEN, Gestures, Press
from yukon_core.table.input.hand import Hand
from yukon_core.table.play.events import CHANGED, Events
from yukon_core.table.saves.preferences import Preferences

from ..browser.dom import Hooks, callback, document, listen, to_js, window
from .board import Board
from .drag import Drag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yukon_core.table.input.aim import Box
    from yukon_core.table.play.places import Place

    from ..browser.dom import Js

_OWN_CLICK_MS = 1000


class Pointer:
    def __init__(
        self, board: Board, hand: Hand, cursor: Cursor, preferences: Preferences, events: Events
    ) -> None:
        self._board = board
        self._hand = hand
        self._cursor = cursor
        self._preferences = preferences
        self._gestures = Gestures()
        self._drag = Drag(board)
        self._held_before: Place | None = None
        self._last_release = -1e6
        self._scroll_at_press = 0.0, 0.0
        self._swiping = self._pen_is_near = False
        self._back_catcher: Js = None
        self._on_move = callback(self._move, redraw=False)
        scroller = board.scroller
        listen(scroller, "pointerdown", self._down, redraw=False)
        listen(scroller, "mousedown", self._count_clicks, redraw=False)
        listen(scroller, "click", self._click, redraw=False)
        listen(scroller, "pointerover", self._hover, redraw=False)
        listen(scroller, "pointerleave", lambda _: self._expect_pen(False), redraw=False)
        listen(scroller, "touchend", self._finger_left, redraw=False)
        listen(scroller, "scroll", self._scrolled, redraw=False)
        listen(document, "pointerup", self._up, redraw=False)
        listen(document, "pointercancel", self._taken, redraw=False)
        listen(scroller, "contextmenu", self._keep_menu_shut, redraw=False)
        active = to_js({"passive": False})
        for name, guard in (
            ("touchstart", self._guard_edge),
            ("touchmove", self._keep_from_browser),
        ):
            scroller.addEventListener(name, callback(guard, redraw=False), active)
        events.on(CHANGED, self._forget)

    def cancel(self) -> None:
        """End a drag, with no move."""
        if self._drag.place:
            self._hand.let_go()
        self._forget()

    def replay(self, start: str, end: str) -> None:
        """A tap or a drag from before Python was up, as the ids of where it began and ended."""
        origin, target = [self._board.scene.piles.place_of(id_) for id_ in (start, end)]
        if origin and target and origin[0] == target[0]:
            self._hand.tap(origin)
        elif origin and target and self._hand.is_movable(origin):
            self._hand.pick_up(origin)
            self._hand.drop([target[0]])

    def _forget(self) -> None:
        self._gestures.abandon()
        self._drag.end()

    def _down(self, event: "Js") -> None:
        target, hand, viewport = event.target.id, self._hand, self._board.viewport
        if event.button or target == "overview":
            return
        place, kind = self._board.scene.piles.place_of(target), event.pointerType
        steady = self._preferences["steady_hands"]
        self._gestures.tolerance = gestures.STEADYING if steady else gestures.USUAL
        if event.isPrimary:
            self._gestures.forget(kind)
            self._swiping = False
        self._gestures.press(
            event.pointerId,
            Press(kind, event.clientX, event.clientY, event.timeStamp, place),
            on_card=bool(place and hand.is_movable(place)),
            all_in_view=not viewport.scrolls_across,
        )
        self._scroll_at_press = viewport.scroll
        document.addEventListener("pointermove", self._on_move)
        if self._cursor.shown:
            self._cursor.show(False)
            Hooks.redraw()

    def _count_clicks(self, event: "Js") -> None:
        for press in self._gestures.presses.values():
            if abs(press.when - event.timeStamp) < 1:
                press.is_double_click = event.detail > 1

    def _move(self, event: "Js") -> None:
        pointer = event.pointerId
        if press := self._gestures.presses.get(pointer):
            x, y = event.clientX, event.clientY
            meaning = self._gestures.move(pointer, x, y)
            self._act(meaning, press, x, y)
            if meaning == gestures.LIFT:
                self._board.elements.capture(pointer)

    def _up(self, event: "Js") -> None:
        pointer, self._last_release = event.pointerId, event.timeStamp
        self._let_back_through()
        if press := self._gestures.presses.get(pointer):
            meaning = self._gestures.release(pointer, self._last_release)
            self._act(meaning, press, event.clientX, event.clientY)
        else:
            self._gestures.played_elsewhere(self._last_release)
        if not self._gestures.presses:
            document.removeEventListener("pointermove", self._on_move)

    def _scrolled(self, event: "Js") -> None:
        self._gestures.scrolled(event.timeStamp)

    def _taken(self, event: "Js") -> None:
        if press := self._gestures.presses.get(event.pointerId):
            self._swiping = True
            self._act(self._gestures.cancel(event.pointerId), press, press.x, press.y)

    def _guard_edge(self, event: "Js") -> None:
        """iOS gives up its Back gesture when asked. Android does not, so that Back is caught."""
        if self._gestures.may_be_taken_for_back(window.innerWidth):
            if event.cancelable:
                event.preventDefault()
            if hasattr(window, "CloseWatcher"):
                self._let_back_through()
                self._back_catcher = window.CloseWatcher.new()

    def _let_back_through(self) -> None:
        if self._back_catcher:
            self._back_catcher.destroy()
            self._back_catcher = None

    def _keep_from_browser(self, event: "Js") -> None:
        if self._gestures.has_claim() and event.cancelable:
            event.preventDefault()

    def _keep_menu_shut(self, event: "Js") -> None:
        """A finger that hesitates is asking for no menu."""
        if self._gestures.presses:
            event.preventDefault()

    def _finger_left(self, event: "Js") -> None:
        if self._swiping:
            self._swiping = False
            self._gestures.swipe_ended(event.timeStamp)
            if self._board.viewport.scrolls_across:
                self._hand.tell_of_taps()
                Hooks.redraw()
        elif event.cancelable:
            # Mouse events would follow the tap. They lay the page out at once, and move the focus,
            # for which Android scrolls an embed's host.
            event.preventDefault()

    def _act(self, meaning: int, press: Press, x: float, y: float) -> None:
        hand, drag = self._hand, self._drag
        if meaning == gestures.NOTHING:
            return
        if meaning == gestures.CARRY:
            drag.move_to(x, y)
            return
        if meaning == gestures.SCROLL:
            left, top = self._scroll_at_press
            self._board.viewport.scroll_to(left + press.x - x, top + press.y - y)
            return
        if meaning == gestures.DROP and drag.place:
            under = document.elementFromPoint(x, y)
            on_the_table = bool(under) and not under.closest("#buttons, #review")
            piles = self._aimed_at(x, y, drag.lead(drag.place)) if on_the_table else []
            drag.end()
            hand.drop(piles)
        else:
            if drag.place:
                drag.end()
                hand.hold_again(self._held_before)
            if meaning == gestures.LIFT and press.place:
                self._held_before = hand.held
                hand.pick_up(press.place)
                drag.begin(press.place, press.x, press.y)
                drag.move_to(x, y)
            elif meaning == gestures.SELECT:
                if press.place:
                    hand.select(press.place)
            elif meaning != gestures.PUT_BACK and press.place:
                hand.tap(press.place, twice=meaning == gestures.DOUBLE_TAP)
            elif meaning != gestures.PUT_BACK and hand.held:
                hand.drop(self._aimed_at(press.x, press.y, None))
        Hooks.redraw()

    def _aimed_at(self, x: float, y: float, card: "Box | None") -> list[int]:
        viewport = self._board.viewport
        x, y = viewport.on_board(x, y)
        places = zones(self._board.scene.geometry, viewport.scroll)
        return piles_aimed_at(card or (x, y, x + 1, y + 1), x, y, places)

    def _click(self, event: "Js") -> None:
        """Screen readers and voice control click without a pointer."""
        if event.timeStamp - self._last_release > _OWN_CLICK_MS and (
            place := self._board.scene.piles.place_of(event.target.id)
        ):
            self._hand.tap(place)
            Hooks.redraw()

    def _hover(self, event: "Js") -> None:
        kind = event.pointerType
        self._expect_pen(kind == PEN)
        if self._preferences["show_fits"] and kind != FINGER:
            before = self._hand.hovered
            self._hand.hover(self._board.scene.piles.place_of(event.target.id))
            if self._hand.hovered != before:
                Hooks.redraw()

    def _expect_pen(self, near: bool) -> None:
        """The browser must know before a pen lands that it will not scroll."""
        if near != self._pen_is_near:
            self._pen_is_near = near
            self._board.scroller.toggleAttribute("data-pen", near)
