"""The cards on screen, and the part of the board that is in view. It knows no rule."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from app.layout.geometry import Geometry, box_at, outlines
from app.layout.scene import Scene, markup
from app.layout.view import Picture
from app.types import Box, Callback, Js, Place
from page.browser.dom import Hooks, boot, by_id, callback, listen, to_js, window
from page.browser.scheduler import Scheduler
from yukon_core.moves import HOME, Move

if TYPE_CHECKING:
    from app.layout.scene import Departure


GLIDE_MS = 360
"""As in cards.css."""
_EASING = "cubic-bezier(.22,1,.36,1)"
_BETWEEN_CARDS_MS = 28
_SHIFTED = "translate(%dpx,%dpx)"
_ABOVE_THE_FOUNDATIONS = 100_000_000

_OUTLINE = '<i class="outline %s" style="translate:%dpx %dpx;width:%dpx;height:%dpx"></i>'

_POINTER = 15
"""The height of a pointer to more cards, above or below."""

_DEALING_SECONDS = 1.1
"""As in dealing.css."""
_LANDING_SECONDS = GLIDE_MS * 0.78 / 1000
"""A glide is then within a pixel of its end. Cutting it short spares the browser three frames."""


class Elements:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._found: dict[str, Js] = {}
        self._filled: dict[str, str] = {}
        self._styled: dict[str, str] = {}
        self._glides: list[Js] = []
        self.set_off = 0.0
        """When cards were sent ahead of the move that is now drawn. Their glide carries on."""
        self["cards"].innerHTML = markup(scene.piles)
        self._carried = self["carried"].style

    def __getitem__(self, id_: str) -> Js:
        if id_ not in self._found:
            self._found[id_] = by_id(id_)
        return self._found[id_]

    def fill(self, id_: str, inside: str) -> None:
        """Nothing that the board draws comes from outside, so it may be markup."""
        if self._filled.get(id_, "") != inside:
            self._filled[id_] = self[id_].innerHTML = inside

    def style(self, id_: str, style: str) -> None:
        if self._styled.get(id_, "") != style:
            self._styled[id_] = style
            self[id_].setAttribute("style", style)

    def write(self) -> "list[Departure]":
        """Catch up with the scene. Returns the cards that went home or left it."""
        writes, crossings = self._scene.take_writes()
        for id_, name, value in writes:
            if value:
                self[id_].setAttribute(name, value)
            else:
                self[id_].removeAttribute(name)
        for piece, _left, _top in crossings:
            self["homes" if piece.at_home else "columns"].append(self[piece.id])
        return crossings

    def glide(
        self, crossings: "list[Departure]", scroll: tuple[float, float], order: Sequence[int]
    ) -> int:
        """A card that changes its parent has no transition. Returns when the last one sets off."""
        latest = 0
        for piece, left, top in crossings:
            way = -1 if piece.at_home else 1
            start: dict[str, object] = {}
            end: dict[str, object] = {"translate": f"{piece.left}px {piece.top}px"}
            start["translate"] = f"{left + way * scroll[0]}px {top + way * scroll[1]}px"
            wait = 0
            if not piece.at_home:
                start["zIndex"] = _ABOVE_THE_FOUNDATIONS + piece.layer
            elif len(order) > 1 and piece.card in order:
                wait = order.index(piece.card) // self._scene.geometry.decks * _BETWEEN_CARDS_MS
                start["zIndex"] = max(0, top)  # While it waits, it lies as in its column.
            if "zIndex" in start:
                end["zIndex"] = piece.layer  # Safari mishandles a keyframe that is left out.
            timing = {"duration": GLIDE_MS, "delay": wait, "easing": _EASING, "fill": "backwards"}
            self._glides.append(self[piece.id].animate(to_js([start, end]), to_js(timing)))
            if self.set_off:
                self._glides[-1].startTime = self.set_off
            latest = max(latest, wait)
        return latest

    def land(self) -> None:
        while self._glides:
            self._glides.pop().cancel()

    def lift(self) -> None:
        """The carried cards go into one layer, which a single transform moves."""
        self["carried"].append(*[self[piece.id] for piece in self._scene.carried])

    def capture(self, pointer: int) -> None:
        """The browser then need not ask at each step which card is under the pointer."""
        boot.attempt(self["carried"].firstChild, "setPointerCapture", pointer)

    def carry(self, across: float, down: float) -> None:
        self._carried.transform = _SHIFTED % (across, down)

    def let_go(self) -> None:
        """The browser notes where the cards now lie, so that they glide on from there."""
        self.write()
        self["columns"].append(*[self[piece.id] for piece in self._scene.carried])
        self["cards"].getBoundingClientRect()


def _measure_room() -> tuple[int, int, float, int, int]:
    """The room for the cards, the size of text, and the foot or the side where messages lie."""
    clear, table = by_id("room"), by_id("table")
    width, height = clear.offsetWidth, table.offsetHeight
    for_scrollbar = 10 if window.matchMedia("(pointer: fine)").matches else 0
    text = window.getComputedStyle(window.document.documentElement).fontSize
    foot, side = height - clear.offsetHeight, table.offsetWidth - width
    return width - for_scrollbar, height, float(text[:-2]), foot, side


class Viewport:
    """It is told of changes and remembers them, so that no move waits for a layout to be read."""

    def __init__(self) -> None:
        self.scroller = by_id("board")
        self._cards = by_id("cards")
        self.room = _measure_room()
        self.scroll = 0.0, 0.0
        self.corner = 0.0, 0.0
        """Where it begins in the window."""
        self._messages = by_id("messages")
        self._measure()
        self.on_change: list[Callable[[], object]] = []
        self.scrolls_across = self.scrolls_down = False
        self.length = 0
        """From the top of the board to the end of its longest column."""
        self._fitted: tuple[object, ...] = ()
        listen(self.scroller, "scroll", self._changed, redraw=False)
        observer = window.ResizeObserver.new(callback(self._resized, redraw=False))
        for part in (self.scroller, self._messages, by_id("room")):
            observer.observe(part)

    def geometry(self, picture: Picture) -> Geometry:
        width, height, text, foot, side = self.room
        if picture.message_stays:
            height, foot = height - foot, 0
        columns, decks = len(picture.position.columns), picture.position.variant.decks
        zoom, left_handed = picture.zoom, picture.left_handed
        return Geometry(width, height, text, columns, decks, zoom, left_handed, foot, side)

    def fit(self, geometry: Geometry, length: int) -> None:
        self.length, self.scrolls_across = length, geometry.scrolls
        self._fit()

    def on_board(self, x: float, y: float) -> tuple[float, float]:
        """A point of the window."""
        return x - self.corner[0] + self.scroll[0], y - self.corner[1] + self.scroll[1]

    def scroll_back(self) -> None:
        """As far as leaves no bare table below the longest column."""
        if self.scroll[1] and self.scroll[1] > self.length - self.height:
            self.scroll_to(self.scroll[0], self.length - self.height)

    def scroll_to(self, left: float, top: float) -> None:
        self.scroller.scrollTo(left, top)
        self._changed(None)

    def reveal(self, geometry: Geometry, boxes: list[tuple[Place, Box]]) -> None:
        """The first box matters most. `scrollIntoView` would scroll a host page too."""
        left, top = self.scroll
        for place, box in reversed(boxes):
            if place[0] != HOME:
                left = min(max(left, box[2] + 4 - geometry.width), box[0] - 4)
                top = min(
                    max(top, geometry.must_show(box) + _POINTER - self.height),
                    max(0, box[1] - geometry.top - _POINTER),
                )
        if (left, top) != self.scroll:
            self.scroll_to(left, top)

    def _fit(self) -> None:
        # A board that has been scrolled does not shrink, or its cards would jump.
        length = max(self.length, int(self.scroll[1]) + self.height)
        self.scrolls_down = length > self.height
        fitted = length + self.full_height - self.height if self.scrolls_down else 0
        if (fitted, self.scrolls_across) != self._fitted:
            self._fitted = fitted, self.scrolls_across
            self._cards.style.height = f"{fitted}px"
            self._cards.toggleAttribute("data-across", self.scrolls_across)

    def _measure(self) -> None:
        board = self.scroller.getBoundingClientRect()
        messages = self._messages.getBoundingClientRect()
        self.corner = board.left, board.top
        self.full_height = self.scroller.clientHeight
        in_a_rail = messages.right <= board.left + 1 or messages.left >= board.right - 1
        self.height = self.full_height - (0 if in_a_rail else int(messages.height))
        """What no message covers. The board scrolls far enough to bring any card out there."""

    def _resized(self, _: object) -> None:
        before = self.room, self.height
        self._measure()
        self._fit()
        self._changed(None)
        self.room = _measure_room()
        if (self.room, self.height) != before:
            Hooks.redraw()

    def _changed(self, _: object) -> None:
        self.scroll = self.scroller.scrollLeft, self.scroller.scrollTop
        if not self.scroll[1]:
            self._fit()
        for listener in self.on_change:
            listener()


class Board:
    def __init__(self, picture: Picture, scheduler: Scheduler) -> None:
        self.viewport = Viewport()
        self.scroller = self.viewport.scroller
        self.on_draw: list[Callable[[], object]] = []
        """What draws on top of the cards, and arrives later."""
        self.on_settle: list[Callable[[], object]] = []
        """What can wait until the cards are at rest."""
        self.landing_seconds = 0.0
        """How long the latest cards to move are on their way."""
        self.scheduler = scheduler
        self._cards = by_id("cards")
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._dealing = self._stepped = False
        self._active = ""
        self._room_made: tuple[object, ...] = ()
        self.lay_out(picture)

    def lay_out(self, picture: Picture) -> None:
        self.picture = picture
        self.scene = Scene(picture.position, self.viewport.geometry(picture))
        self.elements = Elements(self.scene)
        self._drawn: tuple[object, ...] = ()
        self._size(picture)
        self._settle_in(0)

    def draw(self, picture: Picture) -> bool:
        """True if cards have set off across the board."""
        before, self.picture = self.picture, picture
        if picture.layout != before.layout:
            self.lay_out(picture)
            self.viewport.scroll_to(0, 0)
            self.end_deal()
            if picture.fresh and self.glides():
                self._deal()
        if self._sized_for != (self.viewport.room, picture.zoom, picture.left_handed):
            self._resize(picture)
        self._make_room(picture, before)
        if picture.position is not self.scene.piles.position or self.scene.displaced:
            self._follow(picture)
        signs = picture.marks, picture.arrows, picture.cursor, self.scene.geometry.floor
        drawn = picture.position, signs, self.scene.carried
        if drawn != self._drawn:
            self._drawn = drawn
            self._draw_marks(picture)
            for listener in self.on_draw:
                listener()
        if picture.cursor and picture.cursor != before.cursor and not picture.spoken_of:
            self._reveal_soon([picture.cursor], False)
        are_on_their_way, self.elements.set_off, self._stepped = self.elements.set_off, 0, False
        return picture.position is not before.position and self.glides() and not are_on_their_way

    def end_deal(self) -> bool:
        """True if cards were being dealt. They are then in their places at once."""
        was_dealing, self._dealing = self._dealing, False
        if was_dealing:
            self._cards.className = ""
        return was_dealing

    def poise(self, place: Place | None) -> None:
        if place and self.glides() and not self.scene.carried:
            self.scene.poise(place)
            self.elements.write()

    def send_ahead(self, move: Move, then: Callback) -> None:
        """Start a move's glide, which is all that its first frame shows. `then` plays it."""
        self.scene.send_ahead(move, self.viewport.scroll)
        self.elements.write()
        self.scheduler.cancel("settle")
        self.scheduler.after_frame("move", then)

    def catch_up_with(self, move: Move) -> None:
        """The next drawing takes the cards that were sent ahead to wherever they then belong."""
        self.scene.displaced.add(move.source)
        self.elements.set_off = window.performance.now()

    def expect_a_step(self) -> None:
        """The next cards to move are not moved by hand, and may be anywhere."""
        self._stepped = True

    def glides(self) -> bool:
        return not self._reduced_motion.matches

    def _size(self, picture: Picture) -> None:
        geometry = self.scene.geometry
        self._sized_for = self.viewport.room, picture.zoom, picture.left_handed
        height = self._cards.style.height or 0
        self._cards.setAttribute("style", f"{geometry.variables()};height:{height}")
        by_id("messages").setAttribute("style", geometry.kept_from_messages())
        self._cards.toggleAttribute("data-large", geometry.large)
        self.viewport.fit(geometry, self.scene.length())

    def _resize(self, picture: Picture) -> None:
        self.end_deal()
        self.scene.resize(self.viewport.geometry(picture))
        self.elements.write()
        self._size(picture)
        self._drawn = ()
        self._settle_in(0)
        self._reveal_soon([picture.cursor] if picture.cursor else (), False)

    def _follow(self, picture: Picture) -> None:
        scene, glides = self.scene, self.glides()
        self.end_deal()
        landings = scene.follow(picture.position)
        # A screen reader reads the card at the cursor at once, so its name cannot wait.
        if picture.cursor:
            scene.rename()
        if not glides:
            scene.settle()
        crossings = self.elements.write()
        self.viewport.fit(scene.geometry, scene.length())
        if self._stepped and picture.fresh:
            self.viewport.scroll_to(0, 0)
        elif self._stepped:
            self.viewport.scroll_back()
            self._reveal(landings)
        if glides:
            wait = self.elements.glide(crossings, self.viewport.scroll, picture.sent_home)
            self.landing_seconds = _LANDING_SECONDS + wait / 1000
        self._settle_in(self.landing_seconds if glides else 0)

    def _settle_in(self, seconds: float) -> None:
        """Counted from the next frame, in which the cards set off, unless they were sent ahead."""

        def count() -> None:
            self.scheduler.after("settle", seconds, self._settle, redraw=False)

        if self.elements.set_off:
            count()
        else:
            self.scheduler.after_frame("settle", count)

    def _settle(self) -> None:
        self.end_deal()
        self.elements.land()
        self.scene.settle()
        self.elements.write()
        if self.viewport.scroll[1] + self.scene.geometry.top > max(self.scene.last_tops()):
            self.viewport.scroll_back()  # No card is left to read.
        for listener in self.on_settle:
            listener()

    def _deal(self) -> None:
        """Row by row, from a pack at the player's edge of the table."""
        geometry, piles = self.scene.geometry, self.scene.piles
        pack = sorted(
            [
                (row, piece.left, piece.id)
                for cards in piles.cards
                for row, piece in enumerate(cards)
            ]
        )
        for n, (_row, _left, id_) in enumerate(pack):
            self.elements[id_].style.setProperty("--dealt", n / len(pack))
        left = (geometry.width - geometry.card_width) // 2
        top = geometry.clear - geometry.card_height - geometry.edge * 3  # Clear of a message.
        self.elements["columns"].style.setProperty("--pack", f"{left}px {top}px")
        self._dealing, self._cards.className = True, "dealing"
        self._settle_in(_DEALING_SECONDS)

    def _draw_marks(self, picture: Picture) -> None:
        scene, cursor = self.scene, picture.cursor
        marks = picture.all_marks()
        scene.mark(marks)
        self.elements.write()
        if scene.carried:
            marks = [mark for mark in marks if mark[1] != "held"]
        found = outlines(scene.geometry, picture.position, marks)
        for holder, wanted in zip(("outlines", "home-outlines"), found):
            tags = [
                _OUTLINE % (kind, x, y, right - x, end - y) for kind, (x, y, right, end) in wanted
            ]
            self.elements.fill(holder, "".join(tags))
        active = scene.piles.at(cursor).id if cursor else ""
        if active != self._active:
            self._active = active
            self.scroller.setAttribute("aria-activedescendant", active)

    def _make_room(self, picture: Picture, before: Picture) -> None:
        """For the cards that a message speaks of: the columns close up, and then they scroll."""
        scene, places, foot = self.scene, picture.spoken_of, self.viewport.height
        wanted = (places, foot, picture.position, scene.geometry) if places else ()
        is_aiming = not places and any(mark == "held" for _, mark in picture.marks)
        if wanted == self._room_made or is_aiming or scene.carried:
            return
        self._room_made = wanted
        if scene.geometry.make_room(picture.position, places, foot):
            scene.displaced.update(range(scene.piles.columns))
        if places:
            by_hand = picture.position is not before.position and not self._stepped
            self._reveal_soon(places, by_hand)

    def _reveal(self, places: Sequence[Place]) -> None:
        geometry, position = self.scene.geometry, self.picture.position
        self.viewport.reveal(geometry, [(at, box_at(geometry, position, at)) for at in places])

    def _reveal_soon(self, places: Sequence[Place], after_a_move: bool) -> None:
        position = self.picture.position

        def reveal() -> None:
            if position is self.picture.position:
                self._reveal(places)

        self.scheduler.after(
            "reveal", _LANDING_SECONDS if after_a_move else 0.05, reveal, redraw=False
        )
