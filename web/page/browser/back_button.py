"""The browser's Back closes a dialog or a study before it leaves the site."""

from yukon_core.table.play.events import CHANGED
from yukon_core.table.play.stage import Stage

from ..dialogs.stack import Dialogs
from .address_bar import COVERED, AddressBar, state
from .dom import boot, listen, window
from .scheduler import Scheduler


class BackButton:
    """While something covers the game, the history has one entry more. It goes with the cover."""

    def __init__(
        self,
        address_bar: AddressBar,
        dialogs: Dialogs,
        stage: Stage,
        scheduler: Scheduler,
    ) -> None:
        self._address_bar = address_bar
        self._dialogs = dialogs
        self._stage = stage
        self._scheduler = scheduler
        self._has_entry = state().endswith(COVERED)
        self._going_back = False
        dialogs.on_open(self._follow_soon)
        dialogs.on_close(self._follow_soon)
        stage.events.on(CHANGED, self._follow_soon)
        listen(window, "popstate", self._popped)
        self._follow_soon()

    def _follow_soon(self) -> None:
        """One cover may be about to take another's place."""
        if self._has_entry != self._is_covered():
            self._scheduler.after("history", 0, self._follow, redraw=False)

    def _is_covered(self) -> bool:
        return self._dialogs.is_open or self._stage.study is not None

    def _follow(self) -> None:
        covered = self._is_covered()
        if self._going_back or covered == self._has_entry:
            return
        self._has_entry = covered
        if covered and not state().endswith(COVERED):
            boot.attempt(window.history, "pushState", state() + COVERED, "")
        elif not covered and state().endswith(COVERED):
            self._going_back = True
            window.history.back()

    def _popped(self, _: object) -> None:
        """Forward may lead onto a spent entry too. Leaving that at once would bar the way on."""
        if self._has_entry and self._dialogs.is_open:
            self._dialogs.go_back()
        elif self._has_entry:
            self._stage.do("study-leave")
        self._has_entry = self._going_back = False
        if state():  # Otherwise the player has typed another address after the `#`.
            self._address_bar.restore()
        self._follow_soon()
