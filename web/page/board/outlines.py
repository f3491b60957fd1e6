"""The outlines' elements. They are used again, which costs less than making them."""

from ..browser.dom import by_id, create

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yukon_core.table.drawing.outlines import Outline

    from ..browser.dom import Js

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
