"""Settings. Any input whose name is that of a preference shows it and sets it."""

from yukon_core.table.saves.preferences import Preferences

from ..browser.dom import by_id, document, listen
from .stack import Dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..browser.dom import Js


class SettingsPage:
    def __init__(
        self, dialogs: Dialogs, preferences: Preferences, on_change: "Callable[[], None]"
    ) -> None:
        self._preferences = preferences
        self._on_change = on_change
        self._inputs = list(document.querySelectorAll("dialog input[name]"))
        dialogs.add("settings", lambda: None)
        dialogs.on_open(self._show)
        listen(document, "input", self._choose)

    def _show(self) -> None:
        for field in self._inputs:
            value = self._preferences[field.name]
            if field.type == "checkbox":
                field.checked = value
            elif field.type == "radio":
                field.checked = field.value == value
            else:
                field.value = value
        by_id("zoom-value").textContent = f"{self._preferences['zoom']}%"

    def _choose(self, event: "Js") -> None:
        field = event.target
        if not field.name:
            return
        if field.type == "checkbox":
            self._preferences.choose(field.name, field.checked)
        else:
            value = int(field.value) if field.type == "range" else field.value
            self._preferences.choose(field.name, value)
        self._show()
        self._on_change()
