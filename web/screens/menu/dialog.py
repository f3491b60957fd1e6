"""The menu, and the coach's, which lists only what can help."""

from app.play.stage import Stage
from page.browser.dom import by_id, callback, document, root, show_state
from page.browser.framing import device
from page.browser.offline import Offline
from screens.dialogs import Dialogs


class Menus:
    def __init__(self, dialogs: Dialogs, stage: Stage, offline: Offline) -> None:
        self._dialogs = dialogs
        self._offline = offline
        dialogs.add("menu", self._fill)
        dialogs.add("coach", self._list_offers, lambda: not stage.study)
        dialogs.commands.add("fullscreen", self._toggle_fullscreen)

    def _list_offers(self) -> None:
        helps, offered = self._dialogs.commands.helps, False
        for button in by_id("coach-offers").children:
            button.hidden = not helps(button.getAttribute("data-command"))
            offered = offered or not button.hidden
        by_id("coach-offers").hidden, by_id("coach-idle").hidden = not offered, offered

    def _fill(self) -> None:
        self._offline.check()
        button = by_id("fullscreen")
        is_enabled = getattr(document, "fullscreenEnabled", False)
        button.hidden = not (is_enabled and device.can_drag_in_full_screen)
        show_state(button, "pressed", _is_fullscreen())

    def _toggle_fullscreen(self) -> None:
        self._dialogs.close()
        change = document.exitFullscreen() if _is_fullscreen() else root.requestFullscreen()
        change.catch(callback(lambda _: None))


def _is_fullscreen() -> bool:
    return bool(getattr(document, "fullscreenElement", None))
