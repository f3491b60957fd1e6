"""The help, fetched when it is first opened. It opens on the rules of the cards in view."""

from app.play.narration import EXTRAS_FAILED
from app.play.stage import Stage
from app.types import Js
from page.browser.dom import boot, by_id, callback, focus, window
from screens.dialogs import Dialogs


class HelpPage:
    def __init__(self, dialogs: Dialogs, stage: Stage) -> None:
        self._dialogs = dialogs
        self._stage = stage
        self._page = by_id("help-page")
        self._wants_keys = False
        dialogs.add("help", self._fill)
        dialogs.commands.add("keys", self._open_at_keys)

    def _open_at_keys(self) -> None:
        self._wants_keys = True
        self._dialogs.commands.do("help")
        self._show_keys()

    def _fill(self) -> None:
        if self._page.firstChild:
            self._show_rules()
        else:
            address = (boot.words or boot.site).help
            window.fetch(address).then(callback(self._read), callback(self._failed))

    def _read(self, response: Js) -> None:
        if response.ok:
            response.text().then(callback(self._show), callback(self._failed))
        else:
            self._failed(None)

    def _failed(self, _: object) -> None:
        self._dialogs.tell(EXTRAS_FAILED)

    def _show(self, html: str) -> None:
        self._page.innerHTML = html
        self._show_rules()
        self._show_keys()

    def _show_rules(self) -> None:
        for rules in self._page.querySelectorAll("[data-variant]"):
            rules.open = rules.getAttribute("data-variant") == self._stage.position.variant.id
            rules.hidden = not rules.open

    def _show_keys(self) -> None:
        if self._wants_keys and (keys := by_id("help-keys")):
            self._wants_keys = False
            keys.open = True
            self._page.scrollTop = keys.offsetTop - self._page.offsetTop
            focus(keys.firstElementChild)
