"""The help, fetched when it is first opened."""

from yukon_core.table.play import wording

from ..browser.dom import boot, by_id, callback, focus, window
from .stack import Dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..browser.dom import Js


class HelpPage:
    def __init__(self, dialogs: Dialogs) -> None:
        self._dialogs = dialogs
        self._page = by_id("help-page")
        self._wants_keys = False
        dialogs.add("help", self._fetch)
        dialogs.commands["keys"] = self._open_at_keys

    def _open_at_keys(self, _: str) -> None:
        self._wants_keys = True
        self._dialogs.commands["help"]("")
        self._show_keys()

    def _fetch(self) -> None:
        if not self._page.firstChild:
            window.fetch(boot.site.help).then(callback(self._read), callback(self._failed))

    def _read(self, response: "Js") -> None:
        if response.ok:
            response.text().then(callback(self._show), callback(self._failed))
        else:
            self._failed(None)

    def _failed(self, _: object) -> None:
        self._dialogs.tell(wording.EXTRAS_FAILED)

    def _show(self, html: str) -> None:
        self._page.innerHTML = html
        self._show_keys()

    def _show_keys(self) -> None:
        if self._wants_keys and (keys := by_id("help-keys")):
            self._wants_keys = False
            keys.open = True
            self._page.scrollTop = keys.offsetTop - self._page.offsetTop
            focus(keys.firstElementChild)
