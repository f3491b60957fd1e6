"""The menu."""

from ..browser.dom import by_id, callback, document, root
from ..browser.offline import Offline
from .stack import Dialogs


class MenuPage:
    def __init__(self, dialogs: Dialogs, offline: Offline) -> None:
        self._dialogs = dialogs
        self._offline = offline
        dialogs.add("menu", self._fill)
        dialogs.commands["fullscreen"] = self._toggle_fullscreen

    def _fill(self) -> None:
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
