"""What print.css cannot do alone: fit the board to a sheet, and unfold the help."""

from app.types import Js
from page.browser.dom import by_id, document, listen, root, window

_SHEETS = {"portrait": (680, 800), "landscape": (920, 600)}
"""What is left under the heading on A4 and on Letter. The page is not told which way up."""


class Printing:
    def __init__(self) -> None:
        self._unfolded: list[Js] = []
        listen(window, "beforeprint", self._prepare, redraw=False)
        listen(window, "afterprint", self._restore, redraw=False)

    def _prepare(self, _: object) -> None:
        if by_id("help-dialog").open:
            root.setAttribute("data-printing", "help")
            for section in document.querySelectorAll("#help-page details:not([open], [hidden])"):
                section.open = True
                self._unfolded.append(section)
        else:
            _fit_board()

    def _restore(self, _: object) -> None:
        root.removeAttribute("data-printing")
        while self._unfolded:
            self._unfolded.pop().open = False


def _fit_board() -> None:
    """The cards keep their places, those scrolled out of sight too, and are scaled as a whole."""
    sides: list[int] = []
    height = 0
    for layer in (by_id("columns"), by_id("homes")):
        corner = layer.getBoundingClientRect()
        for piece in layer.querySelectorAll(".card, .base"):
            box = piece.getBoundingClientRect()
            sides += [int(box.left - corner.left), int(box.right - corner.left) + 2]
            height = max(height, int(box.bottom - corner.top) + 2)
    left, right = min(sides), max(sides)
    style = by_id("board").style
    style.setProperty("--paper-width", f"{right}px")
    style.setProperty("--paper-height", f"{height}px")
    style.setProperty("--paper-middle", f"{(left + right) // 2}px")
    for way_up, (across, down) in _SHEETS.items():
        style.setProperty(f"--{way_up}-scale", str(min(across / (right - left), down / height)))
