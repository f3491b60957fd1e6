"""Install and back up."""

from yukon_core.language import Sentence
from yukon_core.table.menus import backup, wording
from yukon_core.table.wiring import Tab

from ..browser.dates import today
from ..browser.dom import by_id, create, listen, to_js, window
from ..browser.offline import Offline
from .stack import Dialogs


class BackupPage:
    def __init__(self, dialogs: Dialogs, tab: Tab, offline: Offline, locked: bool) -> None:
        self._dialogs = dialogs
        self._tab = tab
        self._locked = locked
        self._picker = by_id("import-file")
        # Unlike `File.text`, a reader also understands a file that was saved again as UTF-16.
        self._reader = window.FileReader.new()
        dialogs.add("backup", lambda: None)
        dialogs.commands.update(
            {
                "install": lambda _: offline.install(),
                "export": self._export,
                "import": lambda _: self._picker.click(),
            }
        )
        listen(self._picker, "change", self._picked)
        listen(self._reader, "load", self._import)
        listen(self._reader, "error", lambda _: self._refuse(wording.UNREADABLE_FILE))

    def _export(self, _: str) -> None:
        parts = window.Array.of(backup.export_all(self._tab))
        address = window.URL.createObjectURL(
            window.Blob.new(parts, to_js({"type": "application/json"}))
        )
        create("a", "", {"href": address, "download": f"yukon-{today()}.json"}).click()
        self._dialogs.tell(wording.EXPORTED)

    def _picked(self, _: object) -> None:
        if file := self._picker.files.item(0):
            # MicroPython reads sizes past 2 GB as negative.
            if 0 <= file.size <= backup.LARGEST_BACKUP:
                self._dialogs.tell(wording.CHECKING)
                self._reader.readAsText(file)
            else:
                self._refuse(wording.too_large(backup.LARGEST_BACKUP))
        self._picker.value = ""

    def _import(self, _: object) -> None:
        work = backup.import_all(self._tab, self._reader.result, self._locked)
        self._tab.scheduler.run("import", work, self._dialogs.tell)

    def _refuse(self, cause: Sentence) -> None:
        self._dialogs.tell(wording.import_refused(cause))
