"""The browser's Back closes each dialog and study before it leaves the site."""

from app.play.stage import Stage
from page.browser.dom import boot, listen, window
from page.browser.storage import COVERED, AddressBar, state
from screens.dialogs import Dialogs


class BackButton:
    """The history has an entry for each thing that covers the game, added as it opens.

    One that was added after Back, with no tap between, would make Chrome skip them all.
    """

    def __init__(self, address_bar: AddressBar, dialogs: Dialogs, stage: Stage) -> None:
        self._address_bar = address_bar
        self._dialogs = dialogs
        self._stage = stage
        self._drawn = _entries()
        self._going_back = False
        listen(window, "popstate", self._popped)

    def draw(self) -> None:
        covers = self._covers()
        if self._going_back or covers == self._drawn:
            return
        self._drawn = covers
        for _ in range(covers - _entries()):
            boot.attempt(window.history, "pushState", state() + COVERED, "")
        if covers < _entries():
            self._going_back = True
            window.history.go(covers - _entries())

    def _covers(self) -> int:
        return self._dialogs.depth + (self._stage.study is not None)

    def _popped(self, _: object) -> None:
        """Forward may lead onto a spent entry too. Leaving that at once would bar the way on."""
        if not self._going_back:
            for _ in range(self._covers() - _entries()):
                self._uncover()
            self._drawn = self._covers()
        self._going_back = False
        if state():  # Otherwise the player has typed another address after the `#`.
            self._address_bar.restore()

    def _uncover(self) -> None:
        if self._dialogs.depth:
            self._dialogs.go_back()
        else:
            self._stage.end_preview()
            self._stage.do("study-leave")


def _entries() -> int:
    return state().count(COVERED)
