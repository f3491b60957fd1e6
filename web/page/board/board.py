"""The cards on screen. It knows no rule, and does nothing for a picture that it has drawn."""

from yukon_core.table.drawing.boxes import box_at, outlines
from yukon_core.table.drawing.picture import Picture
from yukon_core.table.drawing.scene import Scene

from ..browser.dom import by_id, window
from ..browser.scheduler import Scheduler
from .elements import GLIDE_MS, Elements
from .viewport import Viewport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from yukon_core.table.play.places import Place

_DEALING_SECONDS = 0.5
_LANDING_SECONDS = GLIDE_MS * 0.78 / 1000
"""A glide is then within a pixel of its end. Cutting it short spares the browser three frames."""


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
        self._scheduler = scheduler
        self._cards = by_id("cards")
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._dealing = self._stepped = False
        self._active = ""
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
            self._deal(picture.fresh and self.glides())
            if self._dealing:
                self._settle_in(_DEALING_SECONDS)
        elif picture.position is not before.position or self.scene.displaced:
            self._follow(picture)
        if self._sized_for != (self.viewport.room, picture.zoom, picture.left_handed):
            self._resize(picture)
        signs = picture.marks, picture.arrows, picture.cursor, picture.spoken_of
        drawn = picture.position, signs, self.scene.carried
        if drawn != self._drawn:
            self._drawn = drawn
            self._draw_marks(picture)
            for listener in self.on_draw:
                listener()
        self._keep_in_view(picture, before)
        self._stepped = False
        return picture.position is not before.position and self.glides()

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
        self._cards.toggleAttribute("data-large", geometry.large)
        self.viewport.fit(geometry, self.scene.length())

    def _resize(self, picture: Picture) -> None:
        self._deal(False)
        self.scene.resize(self.viewport.geometry(picture))
        self.elements.write()
        self._size(picture)
        self._drawn = ()
        self._settle_in(0)
        self._reveal_soon([picture.cursor] if picture.cursor else picture.in_view, False)

    def _follow(self, picture: Picture) -> None:
        scene, glides = self.scene, self.glides()
        self._deal(False)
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
        """Counted from the next frame, in which the cards set off."""
        scheduler = self._scheduler
        scheduler.after_frame(
            "settle", lambda: scheduler.after("settle", seconds, self._settle, redraw=False)
        )

    def _settle(self) -> None:
        self._deal(False)
        self.elements.land()
        self.scene.settle()
        self.elements.write()
        if self.viewport.scroll[1] + self.scene.geometry.top > max(self.scene.last_tops()):
            self.viewport.scroll_back()  # No card is left to read.
        for listener in self.on_settle:
            listener()

    def _deal(self, dealing: bool) -> None:
        if dealing != self._dealing:
            self._dealing = dealing
            self._cards.className = "dealing" if dealing else ""

    def _draw_marks(self, picture: Picture) -> None:
        scene, cursor = self.scene, picture.cursor
        marks = picture.all_marks()
        scene.mark(marks)
        self.elements.write()
        if scene.carried:
            marks = [mark for mark in marks if mark[1] != "held"]
        found = outlines(scene.geometry, picture.position, marks)
        for elements, wanted in zip(self.elements.outlines, found):
            elements.show(wanted)
        active = scene.piles.at(cursor).id if cursor else ""
        if active != self._active:
            self._active = active
            self.scroller.setAttribute("aria-activedescendant", active)

    def _keep_in_view(self, picture: Picture, before: Picture) -> None:
        if picture.in_view and picture.in_view != before.in_view:
            # A step scrolls anyway. Were it to scroll again later, the message would jump.
            by_hand = picture.position is not before.position and not self._stepped
            self._reveal_soon(picture.in_view, by_hand)
        elif picture.cursor and picture.cursor != before.cursor:
            self._reveal_soon([picture.cursor], False)

    def _reveal(self, places: "Sequence[Place]") -> None:
        geometry, position = self.scene.geometry, self.picture.position
        self.viewport.reveal(geometry, [(at, box_at(geometry, position, at)) for at in places])

    def _reveal_soon(self, places: "Sequence[Place]", after_a_move: bool) -> None:
        position = self.picture.position

        def reveal() -> None:
            if position is self.picture.position:
                self._reveal(places)

        self._scheduler.after(
            "reveal", _LANDING_SECONDS if after_a_move else 0.05, reveal, redraw=False
        )
