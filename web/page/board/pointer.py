"""Mouse, touch and pen on the board: events go to `Gestures`, and what they mean to the hand."""

from collections.abc import Callable

from app.input.gestures import (
    CARRY,
    DOUBLE_TAP,
    DROP,
    FINGER,
    LIFT,
    NOTHING,
    PEN,
    PUT_BACK,
    SCROLL,
    SELECT,
    STEADYING,
    USUAL,
    Gestures,
    Press,
    edge_speed,
    pile_under,
    target_near,
)
from app.layout.geometry import box_at, zones
from app.play.table import CHANGED
from app.tab import Tab
from app.types import Box, Js, Place
from page.board.board import Board
from page.browser.dom import Hooks, callback, document, listen, to_js, window
from yukon_core.moves import Move

_LONGEST_FRAME_MS = 50

_OWN_CLICK_MS = 1000
_AHEAD_OF_A_MOVE = ("click", "keydown", "message", "storage", "visibilitychange", "pagehide")
"""These may change or end the game, so a move that waits for its frame is played first."""


class Drag:
    """The pointer is given in the window. The cards are held by a `_grip` on the board."""

    def __init__(self, board: Board) -> None:
        self.place: Place | None = None
        """Where the cards in the air came from."""
        self._board = board
        self._viewport = board.viewport
        self._start = self._pointer = self._grip = self._travel = 0.0, 0.0
        self._corner, self._geometry = (0.0, 0.0), board.scene.geometry
        """Where the first card belonged when it was gripped."""
        self._on_frame: Callable[[float], None] = callback(self._scroll_along, redraw=False)
        self._request = 0
        self._last_frame = 0.0
        board.viewport.on_change.append(self._follow)

    def begin(self, place: Place, x: float, y: float) -> None:
        self.end()
        self.place, self._travel = place, (0.0, 0.0)
        self._start = self._pointer = x, y
        # The pointer may have caught the card gliding, far from where it belongs.
        (x, y), (left, top, right, bottom) = self._viewport.on_board(x, y), self.lead(place)
        self._grip = max(left, min(x, right)), max(top, min(y, bottom))
        self._corner, self._geometry = (left, top), self._board.scene.geometry
        self._board.scene.lift(place)
        self._board.elements.lift()

    def move_to(self, x: float, y: float) -> None:
        self._pointer = x, y
        self._follow()
        scrolls = self._viewport.scrolls_across or self._viewport.scrolls_down
        if scrolls and not self._request and self._speed() != (0, 0):
            self._last_frame = window.performance.now()
            self._request = window.requestAnimationFrame(self._on_frame)

    def lead(self, place: Place) -> Box:
        """Where the first of the cards is now, on the board."""
        scene = self._board.scene
        left, top = box_at(scene.geometry, scene.piles.position, place)[:2]
        across, down = self._travel
        left, top = left + across, top + down
        return left, top, left + scene.geometry.card_width, top + scene.geometry.card_height

    def pile_below(self, place: Place) -> int | None:
        places = zones(self._board.scene.geometry, self._viewport.scroll)
        return pile_under(self.lead(place), self._travel[0], places)

    def end(self) -> None:
        """The next drawing settles the cards wherever they then belong."""
        if self.place:
            window.cancelAnimationFrame(self._request)
            self._board.scene.shift_carried(*self._travel)
            self._board.elements.let_go()
            self._board.scene.put_down()
            self.place, self._request = None, 0

    def _follow(self) -> None:
        if self.place:
            if self._geometry is not self._board.scene.geometry:
                self._grip_again(self.place)
            x, y = self._viewport.on_board(*self._pointer)
            self._travel = x - self._grip[0], y - self._grip[1]
            self._board.elements.carry(*self._travel)

    def _grip_again(self, place: Place) -> None:
        """The window has changed, and the cards belong elsewhere."""
        scene, (x, y), before = self._board.scene, self._grip, self._corner
        left, top = self._corner = box_at(scene.geometry, scene.piles.position, place)[:2]
        self._grip, self._geometry = (x + left - before[0], y + top - before[1]), scene.geometry

    def _speed(self) -> tuple[float, float]:
        viewport, geometry = self._viewport, self._board.scene.geometry
        x, y = self._pointer[0] - viewport.corner[0], self._pointer[1] - viewport.corner[1]
        across, down = self._pointer[0] - self._start[0], self._pointer[1] - self._start[1]
        # Over the foundations a card is about to land, and the columns stay where they are.
        among_columns = geometry.beside or y > geometry.top - geometry.numbers
        return (
            edge_speed(x, across, 0, geometry.width) if geometry.scrolls and among_columns else 0,
            edge_speed(y, down, geometry.top, viewport.height) if viewport.scrolls_down else 0,
        )

    def _scroll_along(self, now: float) -> None:
        """By the time that has passed, so that it is as fast at any refresh rate."""
        passed, self._last_frame = max(0, min(now - self._last_frame, _LONGEST_FRAME_MS)), now
        (left, top), (across, down) = self._viewport.scroll, self._speed()
        self._viewport.scroll_to(left + across * passed, top + down * passed)
        moving = across or down
        self._request = window.requestAnimationFrame(self._on_frame) if moving else 0


class Pointer:
    def __init__(self, board: Board, tab: Tab) -> None:
        self._board = board
        self._hand, self._cursor, self._preferences = tab.hand, tab.cursor, tab.preferences
        self._gestures = Gestures()
        self._drag = Drag(board)
        self._waiting: tuple[Place, Move] | None = None
        """A tap whose cards have set off, and which is played once that frame is drawn."""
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
        listen(scroller, "scroll", lambda e: self._gestures.scrolled(e.timeStamp), redraw=False)
        listen(document, "pointerup", self._up, redraw=False)
        listen(document, "pointercancel", self._taken, redraw=False)
        listen(scroller, "contextmenu", self._keep_menu_shut, redraw=False)
        active = to_js({"passive": False})
        for name, guard in (
            ("touchstart", self._guard_edge),
            ("touchmove", self._keep_from_browser),
        ):
            scroller.addEventListener(name, callback(guard, redraw=False), active)
        hurry = callback(self._hurry, redraw=False)
        for name in _AHEAD_OF_A_MOVE:
            window.addEventListener(name, hurry, True)
        tab.stage.events.on(CHANGED, self._forget)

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
            self._hand.drop(target[0])

    def _forget(self) -> None:
        self._gestures.abandon()
        self._drag.end()
        if self._waiting:
            self._board.catch_up_with(self._waiting[1])
            self._waiting = None

    def _tap(self, place: Place, twice: bool) -> None:
        hand, board = self._hand, self._board
        if not twice and board.glides() and (move := hand.move_at(place)):
            self._waiting = place, move
            board.send_ahead(move, self._play_waiting)
            return
        hand.tap(place, twice=twice)
        Hooks.redraw()

    def _play_waiting(self) -> None:
        if self._waiting:
            (place, move), self._waiting = self._waiting, None
            self._board.catch_up_with(move)
            self._hand.tap(place)
            Hooks.redraw()

    def _hurry(self, event: Js) -> None:
        """Finish what is under way, though a tap's own click does not hurry its move."""
        self._board.end_deal()
        if self._waiting and not (event.type == "click" and event.target.closest("#board")):
            self._play_waiting()

    def _down(self, event: Js) -> None:
        self._play_waiting()
        target, hand, viewport = event.target.id, self._hand, self._board.viewport
        if event.button or target == "overview" or (not target and event.target.matches(".more")):
            return
        place, kind = self._board.scene.piles.place_of(target), event.pointerType
        if self._board.end_deal():
            # The card that was hit was on its way. One that has not been seen is never played.
            under = document.elementFromPoint(event.clientX, event.clientY)
            place = self._board.scene.piles.place_of(under.id)
            place = None if place and hand.move_at(place) else place
        steady = self._preferences["steady_hands"]
        self._gestures.tolerance = STEADYING if steady else USUAL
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
        if place and hand.is_movable(place):
            move = hand.move_at(place)
            self._board.poise(hand.held if move and move.source != place[0] else place)
        if self._cursor.shown:
            self._cursor.show(False)
            Hooks.redraw()

    def _count_clicks(self, event: Js) -> None:
        for press in self._gestures.presses.values():
            if abs(press.when - event.timeStamp) < 1:
                press.is_double_click = event.detail > 1

    def _move(self, event: Js) -> None:
        pointer = event.pointerId
        if press := self._gestures.presses.get(pointer):
            x, y = event.clientX, event.clientY
            meaning = self._gestures.move(pointer, x, y)
            self._act(meaning, press, x, y)
            if meaning == LIFT:
                self._board.elements.capture(pointer)

    def _up(self, event: Js) -> None:
        pointer, self._last_release = event.pointerId, event.timeStamp
        self._let_back_through()
        if press := self._gestures.presses.get(pointer):
            meaning = self._gestures.release(pointer, self._last_release)
            self._act(meaning, press, event.clientX, event.clientY)
        else:
            self._gestures.played_elsewhere(self._last_release)
        if not self._gestures.presses:
            document.removeEventListener("pointermove", self._on_move)

    def _taken(self, event: Js) -> None:
        if press := self._gestures.presses.get(event.pointerId):
            self._swiping = True
            self._act(self._gestures.cancel(event.pointerId), press, press.x, press.y)

    def _guard_edge(self, event: Js) -> None:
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

    def _keep_from_browser(self, event: Js) -> None:
        if self._gestures.has_claim() and event.cancelable:
            event.preventDefault()

    def _keep_menu_shut(self, event: Js) -> None:
        """A finger that hesitates is asking for no menu."""
        if self._gestures.presses:
            event.preventDefault()

    def _finger_left(self, event: Js) -> None:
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
        if meaning == NOTHING:
            return
        if meaning == CARRY:
            drag.move_to(x, y)
            return
        if meaning == SCROLL:
            left, top = self._scroll_at_press
            self._board.viewport.scroll_to(left + press.x - x, top + press.y - y)
            return
        if meaning == DROP and drag.place:
            under = document.elementFromPoint(x, y)
            on_the_table = bool(under) and not under.closest("#buttons, #review")
            pile = drag.pile_below(drag.place) if on_the_table else None
            drag.end()
            hand.drop(pile)
        else:
            if drag.place:
                drag.end()
                hand.put_back()
            if meaning == LIFT and press.place:
                hand.lift(press.place)
                drag.begin(press.place, press.x, press.y)
                drag.move_to(x, y)
            elif meaning == SELECT:
                if press.place:
                    hand.select(press.place)
            elif meaning != PUT_BACK:
                if place := press.place or self._target_near(press):
                    self._tap(place, meaning == DOUBLE_TAP)
                    return
                hand.let_go()
        Hooks.redraw()

    def _target_near(self, press: Press) -> Place | None:
        """A finger that just misses the held card's target has still meant it."""
        scene, viewport = self._board.scene, self._board.viewport
        targets = [place for place, mark in self._board.picture.marks if mark == "target"]
        boxes = [(place, box_at(scene.geometry, scene.piles.position, place)) for place in targets]
        return target_near(viewport.on_board(press.x, press.y), viewport.scroll, boxes)

    def _click(self, event: Js) -> None:
        """Screen readers and voice control click without a pointer."""
        if event.timeStamp - self._last_release > _OWN_CLICK_MS and (
            place := self._board.scene.piles.place_of(event.target.id)
        ):
            self._hand.tap(place)
            Hooks.redraw()

    def _hover(self, event: Js) -> None:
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
