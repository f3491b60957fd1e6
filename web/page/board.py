"""The cards on screen. It knows no rule, and writes only what has changed."""

from yukon_core.moves import HOME
from yukon_core.table import view
from yukon_core.table.hand import Hand
from yukon_core.table.scene import Scene, board_attributes, markup
from yukon_core.table.table import DEALT

from .dom import by_id, window
from .scheduler import Scheduler

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yukon_core.table.aim import Box
    from yukon_core.table.notice import Place
    from yukon_core.table.scene import Attributes

    from .dom import Js

_DEALING_SECONDS = 0.8
_MOVING_SECONDS = 0.25


def box_of(element: "Js") -> "Box":
    rect = element.getBoundingClientRect()
    return rect.left, rect.top, rect.right, rect.bottom


class Board:
    def __init__(self, hand: Hand, scheduler: Scheduler) -> None:
        self._hand = hand
        self._scheduler = scheduler
        self._table = hand.table
        self.scroller = by_id("board")
        self.cursor: Place | None = None
        """Where the keyboard is, while it is in use."""
        self._cards = by_id("cards")
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._new_deal = False
        self._active = ""
        self._table.listeners.append(self._heard)
        self.lay_out()

    def lay_out(self) -> None:
        position = self._table.game.position
        self.scene = Scene(position)
        elements = self.scene.elements()
        for name, value in board_attributes(position).items():
            self._cards.setAttribute(name, value)
        self._cards.innerHTML = markup(elements)
        self._drawn = dict(elements)
        self._elements: dict[str, Js] = {}
        self._marks: dict[str, str] = {}
        self._revealed: list[Place] = []

    def element(self, id_: str) -> "Js":
        if id_ not in self._elements:
            self._elements[id_] = by_id(id_)
        return self._elements[id_]

    def draw(self) -> None:
        game = self._table.game
        if self._new_deal:
            self._deal()
        elif game.position is not self.scene.position:
            self._follow()
        self._draw_marks()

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

    def _heard(self, event: str) -> None:
        self._new_deal = self._new_deal or event == DEALT

    def _deal(self) -> None:
        self._new_deal = False
        self.lay_out()
        self.scroller.scrollTo(0, 0)
        self._cards.className = "" if self._table.game.move_count else "dealing"
        self._scheduler.after("dealing", _DEALING_SECONDS, self._end_dealing)

    def _end_dealing(self) -> None:
        self._cards.removeAttribute("class")

    def _follow(self) -> None:
        """Cards set off in the next frame. Those that stay are spaced anew while they glide."""
        self._end_dealing()
        self._write(self.scene.follow(self._table.game.position, self._going_home()))
        if self.glides():
            self._scheduler.after_frame("settle", self._settle)
        else:
            self._settle()

    def _settle(self) -> None:
        self._write(self.scene.settle())

    def _going_home(self) -> list[int]:
        """The cards that the last turn sent home, in order."""
        game, cards = self._table.game, []
        position = game.positions[game.cursor - 1]
        if len(game.last_turn) > 1 and position is self.scene.position:
            for move in game.last_turn:
                cards.append(position.lead(move))
                position = position.play(move)
        return cards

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

    def _draw_marks(self) -> None:
        marked = view.marks(self._table, self._hand)
        if self.cursor:
            marked.append((self.cursor, "cursor"))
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
        active = self.scene.id_at(self.cursor) if self.cursor else ""
        if active != self._active:
            self._active = active
            self.scroller.setAttribute("aria-activedescendant", active)
        notice = self._table.notice
        pointed_at = [place for place, _ in notice.marks[:2]] if notice else []
        pointed_at = pointed_at or ([self.cursor] if self.cursor else [])
        if pointed_at != self._revealed:
            self._revealed = pointed_at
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
