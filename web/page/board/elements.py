"""The board's elements in the document. Only what differs is written."""

from yukon_core.table.drawing.pieces import markup
from yukon_core.table.drawing.scene import Scene

from ..browser.dom import boot, by_id, create, to_js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yukon_core.table.drawing.boxes import Outline
    from yukon_core.table.drawing.scene import Departure

    from ..browser.dom import Js


GLIDE_MS = 360
"""As in cards.css."""
_EASING = "cubic-bezier(.22,1,.36,1)"
_BETWEEN_CARDS_MS = 28
_SHIFTED = "translate(%dpx,%dpx)"
_ABOVE_THE_FOUNDATIONS = 100_000_000


class Elements:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._found: dict[str, Js] = {}
        self._filled: dict[str, str] = {}
        self._styled: dict[str, str] = {}
        self._glides: list[Js] = []
        self["cards"].innerHTML = markup(scene.piles)
        self._carried = self["carried"].style
        self.outlines = Outlines("outlines"), Outlines("home-outlines")

    def __getitem__(self, id_: str) -> "Js":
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
        self, crossings: "list[Departure]", scroll: tuple[float, float], order: "Sequence[int]"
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


_STYLE = "translate:%dpx %dpx;width:%dpx;height:%dpx"


class Outlines:
    def __init__(self, holder: str) -> None:
        self._holder = by_id(holder)
        self._elements: list[Js] = []
        self._shown: list[Outline] = []

    def show(self, outlines: "list[Outline]") -> None:
        while len(self._elements) < len(outlines):
            self._elements.append(self._holder.appendChild(create("i")))
        for n, outline in enumerate(outlines):
            if outline not in self._shown[n : n + 1]:
                kind, (left, top, right, bottom) = outline
                self._elements[n].className = "outline " + kind
                self._elements[n].style.cssText = _STYLE % (left, top, right - left, bottom - top)
        for spare in self._elements[len(outlines) : len(self._shown)]:
            spare.className = "outline"
        self._shown = outlines
