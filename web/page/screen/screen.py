"""Draws everything round the board: figures, buttons, messages and the chosen look."""

from yukon_core.language import paragraph
from yukon_core.table.drawing.view import View
from yukon_core.table.play.voice import Voice
from yukon_core.table.saves.preferences import Preferences
from yukon_core.table.saves.store import Store
from yukon_core.table.saves.wording import STORAGE_FULL, STORAGE_LOW

from ..browser.dom import by_id, root
from ..browser.words import day_and_month
from .message import LiveRegion, MessageBox
from .written import Written

_SWITCHES = ("four_colour", "high_contrast", "left_handed", "hide_clock")


class Screen:
    def __init__(self, view: View, preferences: Preferences, store: Store, voice: Voice) -> None:
        self._view = view
        self._preferences = preferences
        self._store = store
        self._written = Written()
        self._message = MessageBox()
        self._live_region = LiveRegion(voice)

    def draw(self) -> None:
        view, written = self._view, self._written
        for id_, text in written.news("texts", view.texts(day_and_month)):
            by_id(id_).textContent = text
        for id_, usable in written.news("usable", view.usable()):
            by_id(id_).setAttribute("aria-disabled", "false" if usable else "true")
        self.draw_flags()
        if written.changes("preferences", self._preferences.revision):
            self._draw_look()
        self._message.draw(view.notice(), view.actions())
        self._draw_warnings()
        self._live_region.draw()

    def draw_flags(self) -> None:
        """What the page's root tells other programs, which never waits for a frame."""
        for name, on in self._written.news("flags", self._view.flags()):
            root.toggleAttribute("data-" + name, on)
        self._written.attribute("hint", self._view.hint_kind())
        self._written.attribute("puzzle", self._view.puzzle_outcome())

    def _draw_look(self) -> None:
        preferences = self._preferences
        for key in _SWITCHES:
            self._written.flag(key.replace("_", "-"), preferences[key])
        colour, zoom, back = preferences["table"], preferences["zoom"], preferences["back"]
        root.setAttribute("style", f"--table:{colour};--zoom:{zoom / 100}")
        root.setAttribute("data-back", back)
        root.setAttribute("data-deck", preferences["deck"])
        by_id("theme-colour").content = _bar_colour(colour)

    def _draw_warnings(self) -> None:
        warnings = self._store.warnings
        if self._written.changes("warnings", tuple(warnings)):
            by_id("warning-text").textContent = str(paragraph(warnings))
            by_id("warning").hidden = not warnings
            by_id("warning-backup").hidden = not {STORAGE_FULL, STORAGE_LOW} & set(warnings)
            for warning in warnings:
                self._live_region.add(warning)


def _bar_colour(table: str) -> str:
    """The table's colour under `--bar`, for the browser's own bar to match the header."""
    return "#" + "".join([f"{int(table[at : at + 2], 16) * 32 // 100:02x}" for at in (1, 3, 5)])
