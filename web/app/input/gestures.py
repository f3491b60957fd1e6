"""What fingers, a pen or a mouse mean: a tap, a swipe, or a drag and where it was meant to land."""

from app.types import Box, Place
from yukon_core.moves import HOME

# What a gesture asks of the board.
NOTHING, LIFT, CARRY, DROP, PUT_BACK, TAP, DOUBLE_TAP, SELECT, SCROLL = range(9)

FINGER, PEN = "touch", "pen"
"""As the browser names them."""

_TOGETHER_MS = 150
_RESTING_MS = 1500
"""A finger that has lain still for longer may select a card by leaving, but never moves one."""
_GLIDING_MS = 120
_THUMB_MS = 500
"""A finger that has lain still for this long when another lands is no half of a pinch."""
_NO_TAP = -1e6, -1e6, -1e6
_EDGE_PIXELS = 40
"""A phone takes a swipe from its side for Back: 20 pixels of iOS, and 30 or so of Android."""

_BOUNCE_MS = 250
_STEADYING_MS = 700
_NEAR_PIXELS = 30
"""A fingertip."""

_SCROLLING_EDGE = 36
_FASTEST = 0.85


class Tolerance:
    """A card lifts beyond `lift` pixels, but up to `drift` the gesture is still a tap.

    A second tap within `again` milliseconds makes a double tap, or else is ignored.
    """

    def __init__(self, lift: int, drift: int, again: int, double_taps: bool) -> None:
        self.lift = lift
        self.drift = drift
        self.again = again
        self.double_taps = double_taps


USUAL = Tolerance(6, 20, 400, double_taps=True)
STEADYING = Tolerance(18, 36, 700, double_taps=False)


class Press:
    """One pointer, from touching the board to leaving it. `place` is None on the bare table."""

    def __init__(self, kind: str, x: float, y: float, when: float, place: Place | None) -> None:
        self.kind = kind
        self.x, self.y = x, y
        self.when = when
        self.place = place
        self.drags = False
        self.is_double_click: bool | None = None
        """With a mouse, the system's own double-click speed decides."""
        self.farthest = 0.0
        self.scrolling = False
        """It swipes beside a resting thumb. The browser would zoom, so the board scrolls itself."""
        self.resting = False
        """It means nothing by leaving, as when another finger has played meanwhile."""


class Gestures:
    """Follows every pointer on its own, so that a resting thumb is in nobody's way."""

    def __init__(self) -> None:
        self.tolerance = USUAL
        self.presses: dict[int, Press] = {}
        self.carrier: Press | None = None
        """The press that has cards in the air."""
        self._last_tap = _NO_TAP
        self._swiped = self._glided = -1e6

    def press(self, pointer: int, press: Press, *, on_card: bool, all_in_view: bool) -> None:
        press.drags = on_card and (all_in_view or press.kind != FINGER)
        # A finger that lands on a board that is still gliding only stops it.
        press.resting = self._is_dragging() or press.when - self._glided < _GLIDING_MS
        self.presses[pointer] = press
        if any(other.kind == PEN for other in self.presses.values()):
            for other in self.presses.values():
                # Whatever touches beside a pen is the hand that holds it.
                other.resting = other.kind == FINGER
                other.drags &= not other.resting

    def forget(self, kind: str) -> None:
        """The first pointer of a kind has landed, so any others left without a word."""
        presses = self.presses.items()
        self.presses = {n: each for n, each in presses if each.kind != kind or each is self.carrier}

    def move(self, pointer: int, x: float, y: float) -> int:
        press = self.presses[pointer]
        across, down = abs(x - press.x), abs(y - press.y)
        if press.farthest <= self.tolerance.drift < max(across, down):
            self._rest_beside(press)
        press.farthest = max(press.farthest, across, down)
        if len(self.presses) > 1 and self._is_pinch(press):
            return self.abandon()
        if press is self.carrier:
            return CARRY
        if press.scrolling:
            return SCROLL
        if press.farthest <= (self.tolerance.lift if press.drags else self.tolerance.drift):
            return NOTHING
        if press.drags:
            if self._is_dragging() and not (self.carrier and self.carrier.resting):
                return NOTHING
            self.carrier = press
            return LIFT
        may_scroll = press.kind == FINGER and not press.resting
        press.scrolling = may_scroll and self._has_thumb_beside(press)
        return SCROLL if press.scrolling else NOTHING

    def release(self, pointer: int, when: float) -> int:
        press = self.presses.pop(pointer)
        carried = press is self.carrier
        is_tap = press.farthest <= self.tolerance.drift and not press.scrolling
        if not carried and (press.resting or self._is_dragging() or not is_tap):
            return NOTHING
        if is_tap and press.kind == FINGER and when - press.when > _RESTING_MS:
            if carried:
                self.carrier = None
            return NOTHING if self.carrier else SELECT
        self._rest_all()
        if not is_tap:
            return DROP
        return PUT_BACK if press.resting else self._tap(press, when)

    def cancel(self, pointer: int) -> int:
        """The browser has taken this pointer, to scroll or zoom."""
        press = self.presses.pop(pointer, None)
        if press is None or press is not self.carrier:
            for other in self.presses.values():
                other.resting |= other is not self.carrier
            return NOTHING
        self.carrier = None
        return PUT_BACK

    def swipe_ended(self, when: float) -> None:
        """The finger that the browser took has left the screen."""
        self._swiped = when

    def scrolled(self, when: float) -> None:
        if when - max(self._swiped, self._glided) < _GLIDING_MS:
            self._glided = when

    def played_elsewhere(self, when: float) -> None:
        """A pointer has left a button, so those that have long been on the board are resting."""
        self._last_tap = _NO_TAP
        for press in self.presses.values():
            press.resting |= when - press.when > _THUMB_MS

    def abandon(self) -> int:
        """Whatever is under way means nothing any more."""
        carried = self.carrier
        self._rest_all()
        return PUT_BACK if carried else NOTHING

    def has_claim(self) -> bool:
        """The browser must leave the fingers alone: it may not scroll, zoom or open a menu."""
        presses = self.presses.values()
        return bool(self.carrier) or any(
            press.scrolling or (press.drags and press.kind == PEN) for press in presses
        )

    def may_be_taken_for_back(self, width: float) -> bool:
        """A finger is on a card that it can drag, at the side of a window so wide."""
        return any(
            press.drags and press.kind == FINGER and min(press.x, width - press.x) < _EDGE_PIXELS
            for press in self.presses.values()
        )

    def _is_dragging(self) -> bool:
        """Cards that have barely lifted may lie under a thumb, and give way to another finger."""
        return self.carrier is not None and self.carrier.farthest > self.tolerance.drift

    def _rest_beside(self, moving: Press) -> None:
        """Fingers that lie still while another travels only steady the phone."""
        for other in self.presses.values():
            still = other.farthest <= self.tolerance.drift
            other.resting |= still and moving.when - other.when >= _TOGETHER_MS

    def _has_thumb_beside(self, press: Press) -> bool:
        return any(
            press.when - other.when > _THUMB_MS and other.farthest <= self.tolerance.drift
            for other in self.presses.values()
        )

    def _is_pinch(self, press: Press) -> bool:
        fingers = [p for p in self.presses.values() if p.kind == FINGER == press.kind]
        together = [p for p in fingers if abs(p.when - press.when) < _TOGETHER_MS and not p.resting]
        return len([p for p in together if p.farthest > self.tolerance.drift]) > 1

    def _rest_all(self) -> None:
        self.carrier = None
        for press in self.presses.values():
            press.resting, press.drags = True, False

    def _tap(self, press: Press, when: float) -> int:
        (before, x, y), tolerance = self._last_tap, self.tolerance
        near = max(abs(press.x - x), abs(press.y - y)) <= tolerance.drift
        soon = when - before < tolerance.again
        if near and soon and not tolerance.double_taps:
            return PUT_BACK
        if press.is_double_click and not near:
            return PUT_BACK  # Its first half pressed a button that has since made way.
        self._last_tap = when, press.x, press.y
        if press.is_double_click is not None:
            soon = press.is_double_click
        return DOUBLE_TAP if near and soon and tolerance.double_taps else TAP


class Bounces:
    def __init__(self) -> None:
        self._last = -1e6, 0.0, 0.0, False

    def left_button(self, when: float, x: float, y: float, *, repeats: bool) -> None:
        """`repeats` is true of a button like Undo, which people press several times in a row."""
        self._last = when, x, y, repeats

    def is_bounce(self, when: float, x: float, y: float, *, steadying: bool) -> bool:
        """A finger that lands so soon and so near has not seen what the last press brought."""
        before, last_x, last_y, repeats = self._last
        near = max(abs(x - last_x), abs(y - last_y)) <= _NEAR_PIXELS
        if steadying:
            return near and when - before < _STEADYING_MS
        return near and when - before < _BOUNCE_MS and not repeats


def pile_under(card: Box, across: float, zones: list[tuple[int, Box]]) -> int | None:
    """Where most of a card lies, once it has been carried so far `across`.

    Within a fingertip of its own column it reaches no other: a swipe drifts as much.
    """
    area, pile = max([(_overlap(card, zone), pile) for pile, zone in zones])
    return pile if area and (pile == HOME or abs(across) >= _NEAR_PIXELS) else None


def target_near(
    point: tuple[float, float], scroll: tuple[float, float], targets: list[tuple[Place, Box]]
) -> Place | None:
    """The nearest, if it is within a fingertip. The foundations do not scroll."""
    gaps = []
    for place, (left, top, right, bottom) in targets:
        x, y = (point[0] - scroll[0], point[1] - scroll[1]) if place[0] == HOME else point
        gaps.append((max(left - x, x - right, top - y, y - bottom), place))
    return min(gaps)[1] if gaps and min(gaps)[0] <= _NEAR_PIXELS else None


def edge_speed(at: float, travel: float, start: float, end: float) -> float:
    """How fast a board scrolls, in pixels a millisecond, for a card that is carried near its edge.

    Only towards an edge that the card was carried to, not one that it merely lay near.
    """
    if abs(travel) < _SCROLLING_EDGE / 3:
        return 0
    depth = (
        min(0, at - start - _SCROLLING_EDGE) if travel < 0 else max(0, at - end + _SCROLLING_EDGE)
    )
    return max(-1, min(depth / _SCROLLING_EDGE, 1)) * _FASTEST


def _overlap(a: Box, b: Box) -> float:
    width = min(a[2], b[2]) - max(a[0], b[0])
    height = min(a[3], b[3]) - max(a[1], b[1])
    return max(0, width) * max(0, height)
