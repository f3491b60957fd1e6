"""Settings. Any input whose name is that of a preference shows it and sets it."""

from app.storage.preferences import ZOOMS, Preferences
from app.types import Callback, Js
from page.browser.dom import by_id, listen, show_state
from screens.dialogs import Dialogs, show_value
from yukon_core.language import Sentence, _

_ZOOM_STEP = 10


class SettingsPage:
    def __init__(self, dialogs: Dialogs, preferences: Preferences, on_change: Callback) -> None:
        self._dialogs = dialogs
        self._preferences = preferences
        self._on_change = on_change
        dialog = by_id("settings-dialog")
        self._inputs = list(dialog.querySelectorAll("input[name]"))
        dialogs.add("settings", self._show)
        dialogs.commands.add("zoom", self._step_zoom)
        listen(dialog, "input", self._choose)

    def _show(self) -> None:
        for field in self._inputs:
            show_value(field, self._preferences[field.name])
        zoom = self._preferences["zoom"]
        by_id("zoom-value").textContent = str(percent_text(zoom))
        for id_, limit in (("smaller", ZOOMS[0]), ("larger", ZOOMS[-1])):
            show_state(by_id(id_), "disabled", zoom == limit)

    def _step_zoom(self, direction: str) -> None:
        """To the next round figure."""
        zoom = self._preferences["zoom"]
        steps = zoom // _ZOOM_STEP + 1 if int(direction) > 0 else (zoom - 1) // _ZOOM_STEP
        zoom = max(ZOOMS[0], min(steps * _ZOOM_STEP, ZOOMS[-1]))
        self._preferences.choose("zoom", zoom)
        self._show()
        self._dialogs.speak(percent_text(zoom))

    def _choose(self, event: Js) -> None:
        field = event.target
        if field.type == "checkbox":
            self._preferences.choose(field.name, field.checked)
        else:
            value = int(field.value) if field.type == "range" else field.value
            self._preferences.choose(field.name, value)
        self._show()
        self._on_change()


def percent_text(figure: int) -> Sentence:
    return _("{percent}%", percent=figure)
