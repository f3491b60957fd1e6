"""Install and back up."""

from yukon_core.table import backup
from yukon_core.table.days import day_name
from yukon_core.table.messages import menus as messages

from ..dom import by_id, create, listen, to_js, window
from ..offline import Offline
from .daily import today
from .stack import Dialogs


class KeepPage:
    def __init__(self, dialogs: Dialogs, offline: Offline, locked: bool) -> None:
        self._dialogs = dialogs
        self._locked = locked
        self._picker = by_id("import-file")
        # Unlike `File.text`, a reader also understands a file that was saved again as UTF-16.
        self._reader = window.FileReader.new()
        dialogs.add("keep", lambda: None)
        dialogs.commands.update(
            {
                "install": lambda _: offline.install(),
                "export": self._export,
                "import": lambda _: self._picker.click(),
            }
        )
        listen(self._picker, "change", self._picked)
        listen(self._reader, "load", self._import)
        listen(self._reader, "error", lambda _: self._refuse(messages.UNREADABLE_FILE))

    def _export(self, _: str) -> None:
        parts = window.Array.of(backup.export_all(self._dialogs.table))
        address = window.URL.createObjectURL(
            window.Blob.new(parts, to_js({"type": "application/json"}))
        )
        create("a", "", {"href": address, "download": f"yukon-{day_name(*today())}.json"}).click()
        self._dialogs.tell(messages.EXPORTED)

    def _picked(self, _: object) -> None:
        if file := self._picker.files.item(0):
            # MicroPython reads sizes past 2 GB as negative.
            if 0 <= file.size <= backup.LARGEST_BACKUP:
                self._dialogs.tell(messages.CHECKING)
                self._reader.readAsText(file)
            else:
                self._refuse(messages.too_large(backup.LARGEST_BACKUP))
        self._picker.value = ""

    def _import(self, _: object) -> None:
        table = self._dialogs.table
        work = backup.import_all(table, self._reader.result, self._locked)
        table.scheduler.run("import", work, self._dialogs.tell)

    def _refuse(self, cause: str) -> None:
        self._dialogs.tell(messages.import_refused(cause))
