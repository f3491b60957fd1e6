"""The menu."""

from yukon_core.table.play.table import Table

from ..browser.dom import by_id, callback, document, root
from ..browser.offline import Offline
from .stack import Dialogs


class MenuPage:
    def __init__(self, dialogs: Dialogs, table: Table, offline: Offline, has_solver: bool) -> None:
        self._dialogs = dialogs
        self._table = table
        self._offline = offline
        self._has_solver = has_solver
        dialogs.add("menu", self._fill)
        dialogs.commands["fullscreen"] = self._toggle_fullscreen

    def _fill(self) -> None:
        by_id("coach-tiles").hidden = not self._has_solver or self._table.game.position.won
        self._offline.check()
        button = by_id("fullscreen")
        button.hidden = not getattr(document, "fullscreenEnabled", False)
        button.setAttribute("aria-pressed", "true" if _is_fullscreen() else "false")

    def _toggle_fullscreen(self, _: str) -> None:
        self._dialogs.close()
        change = document.exitFullscreen() if _is_fullscreen() else root.requestFullscreen()
        change.catch(callback(lambda _: None))


def _is_fullscreen() -> bool:
    return bool(getattr(document, "fullscreenElement", None))
