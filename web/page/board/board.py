"""The cards on screen. It knows no rule, and writes only what has changed."""

from yukon_core.moves import HOME
from yukon_core.table.drawing.picture import Picture
from yukon_core.table.drawing.scene import Scene, board_attributes, markup

from ..browser.dom import by_id, window
from ..browser.scheduler import Scheduler

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yukon_core.table.drawing.scene import Attributes
    from yukon_core.table.input.aim import Box
    from yukon_core.table.play.places import Place

    from ..browser.dom import Js

_DEALING_SECONDS = 0.8
_MOVING_SECONDS = 0.25


def box_of(element: "Js") -> "Box":
    rect = element.getBoundingClientRect()
    return rect.left, rect.top, rect.right, rect.bottom


class Board:
    def __init__(self, picture: Picture, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self.scroller = by_id("board")
        self._cards = by_id("cards")
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._active = ""
        self.lay_out(picture)

    def lay_out(self, picture: Picture) -> None:
        position, self._layout = picture.position, picture.layout
        self.scene = Scene(position)
        elements = self.scene.elements()
        for name, value in board_attributes(position).items():
            self._cards.setAttribute(name, value)
        self._cards.innerHTML = markup(elements)
        self._drawn = dict(elements)
        self._elements: dict[str, Js] = {}
        self._marks: dict[str, str] = {}
        self._revealed: Sequence[Place] = []

    def element(self, id_: str) -> "Js":
        if id_ not in self._elements:
            self._elements[id_] = by_id(id_)
        return self._elements[id_]

    def draw(self, picture: Picture) -> None:
        if picture.layout != self._layout:
            self._deal(picture)
        elif picture.position is not self.scene.position:
            self._follow(picture)
        self._draw_marks(picture)

    def glides(self) -> bool:
        return not self._reduced_motion.matches

    def zones(self) -> "list[tuple[int, Box]]":
        """Where each pile takes a drop: a column all the way down, and the foundations as one."""
        position = self.scene.position
        width = len(position.columns)
        first, second = box_of(self.element("b0")), box_of(self.element("b1"))
        pitch = second[0] - first[0]
        gap = (second[0] - first[2]) / 2
        zones = []
        for pile in range(width):
            left = first[0] - gap + pile * pitch
            zones.append((pile, (left, first[1] - gap, left + pitch, 1e6)))
        start = box_of(self.element(f"b{width}"))
        end = box_of(self.element(f"b{width + len(position.foundations) - 1}"))
        return zones + [(HOME, (start[0] - gap, -1e6, end[2] + gap, end[3] + gap))]

    def _deal(self, picture: Picture) -> None:
        self.lay_out(picture)
        self.scroller.scrollTo(0, 0)
        self._cards.className = "dealing" if picture.fresh else ""
        self._scheduler.after("dealing", _DEALING_SECONDS, self._end_dealing)

    def _end_dealing(self) -> None:
        self._cards.removeAttribute("class")

    def _follow(self, picture: Picture) -> None:
        """Cards set off in the next frame. Those that stay are spaced anew while they glide."""
        self._end_dealing()
        self._write(self.scene.follow(picture.position, list(picture.sent_home)))
        if self.glides():
            self._scheduler.after_frame("settle", self._settle)
        else:
            self._settle()

    def _settle(self) -> None:
        self._write(self.scene.settle())

    def _write(self, elements: "list[tuple[str, Attributes]]") -> None:
        for id_, attributes in elements:
            if attributes != self._drawn[id_]:
                self._update(id_, attributes)

    def _update(self, id_: str, new: "Attributes") -> None:
        old, self._drawn[id_] = self._drawn[id_], new
        element = self.element(id_)
        for name, value in new.items():
            if old.get(name) != value:
                element.setAttribute(name, value)
        for name in old:
            if name not in new:
                element.removeAttribute(name)
        if ("data-card" in new) != ("data-card" in old):
            element.toggleAttribute("data-turned", "data-card" in new)

    def _draw_marks(self, picture: Picture) -> None:
        marked, cursor = list(picture.marks), picture.cursor
        if cursor:
            marked.append((cursor, "cursor"))
        marks: dict[str, str] = {}
        for place, mark in marked:
            id_ = self.scene.id_at(place)
            marks[id_] = f"{marks[id_]} {mark}" if id_ in marks else mark
        for id_ in self._marks:
            if id_ not in marks:
                self.element(id_).removeAttribute("data-mark")
        for id_, mark in marks.items():
            if self._marks.get(id_) != mark:
                self.element(id_).setAttribute("data-mark", mark)
        self._marks = marks
        active = self.scene.id_at(cursor) if cursor else ""
        if active != self._active:
            self._active = active
            self.scroller.setAttribute("aria-activedescendant", active)
        if picture.in_view != self._revealed:
            self._revealed = picture.in_view
            self._scheduler.after("reveal", _MOVING_SECONDS, self._reveal)

    def _reveal(self) -> None:
        """Scroll to a hint or the cursor. `scrollIntoView` would scroll a host page too."""
        for place in reversed(self._revealed):
            card, frame = box_of(self.element(self.scene.id_at(place))), box_of(self.scroller)
            across, down = [
                min(0, card[side] - frame[side]) or max(0, card[side + 2] - frame[side + 2])
                for side in (0, 1)
            ]
            self.scroller.scrollBy(across, down)
