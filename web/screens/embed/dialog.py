"""The embed builder: a site owner's choices, the real game as a preview, and the code to paste."""

from app.play.table import Table
from app.types import Js
from page.browser.dom import boot, by_id, callback, create, listen, window
from screens.dialogs import Dialogs, add_variants, show_value
from screens.embed.design import EmbedDesign
from screens.settings.languages import language_names
from screens.share.dialog import copy
from yukon_core.variants import VARIANTS

_THIS_COMPUTER = ("localhost", "127.0.0.1")


class EmbedPage:
    """The input `embed-x` sets the design's `x`."""

    def __init__(self, dialogs: Dialogs, table: Table) -> None:
        self._table = table
        self._design: EmbedDesign | None = None
        self._dialog = by_id("embed-dialog")
        self._code = by_id("embed-code")
        self._preview = by_id("embed-preview")
        dialogs.add("embed", self._open)
        dialogs.commands.add("copy-embed", lambda: copy(self._code, dialogs))
        listen(self._dialog, "change", self._choose)
        listen(self._dialog, "close", lambda _: self._preview.replaceChildren())
        window.ResizeObserver.new(callback(self._fit_preview, redraw=False)).observe(self._preview)

    def _open(self) -> None:
        if not self._design:
            self._design = EmbedDesign(self._table.game.variant, _titles())
            self._add_choices()
        self._show(self._design)

    def _add_choices(self) -> None:
        add_variants(by_id("embed-variant"), VARIANTS.values())
        for tag, name in language_names():
            attributes = {"value": tag, "lang": tag, "translate": "no"}
            by_id("embed-lang").append(create("option", name, attributes))
        for name in ("table", "back"):
            for original in by_id("settings-dialog").querySelectorAll(f"[name={name}]"):
                swatch = original.cloneNode()
                swatch.name = f"embed-{name}"
                by_id(swatch.name).append(swatch)
        by_id("embed-local").hidden = window.location.hostname not in _THIS_COMPUTER

    def _choose(self, event: Js) -> None:
        assert self._design
        field = event.target
        value = field.checked if field.type == "checkbox" else field.value
        self._design.choices[_key(field)] = value
        self._dialog.querySelector(".said").textContent = ""  # What was copied is out of date.
        self._show(self._design)

    def _show(self, design: EmbedDesign) -> None:
        for field in self._dialog.querySelectorAll("[name]"):
            show_value(field, design.choices[_key(field)])
        self._code.value = design.code(boot.page)
        self._fit_preview()
        address, frame = design.preview_address(boot.page), self._preview.firstElementChild
        if not frame or frame.getAttribute("src") != address:
            # A new frame, since a new address in the old one would add to the browser's history.
            attributes = {"src": address, "tabindex": "-1", "aria-hidden": "true", "inert": ""}
            self._preview.replaceChildren(create("iframe", "", attributes))

    def _fit_preview(self, _: object = None) -> None:
        if self._design:
            box, (width, height) = self._preview, self._design.preview_size()
            scale = min(box.clientWidth / width, box.clientHeight / height, 1)
            box.style.cssText = f"--width: {width}; --height: {height}; --scale: {scale}"


def _titles() -> dict[str, str]:
    listed = boot.site.languages
    return {tag: getattr(listed, tag).title for tag in window.Object.keys(listed)}


def _key(field: Js) -> str:
    return str(field.name)[len("embed-") :]
