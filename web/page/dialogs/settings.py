"""Settings. Any input whose name is that of a preference shows it and sets it."""

from yukon_core.table.judge import Judge

from ..dom import by_id, document, listen
from .stack import Dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..dom import Js


class SettingsPage:
    def __init__(self, dialogs: Dialogs, judge: Judge) -> None:
        self._preferences = dialogs.table.preferences
        self._judge = judge
        self._inputs = list(document.querySelectorAll("dialog input[name]"))
        dialogs.add("settings", lambda: None)
        dialogs.on_open.append(self._show)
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
        self._judge.judge_unasked()
