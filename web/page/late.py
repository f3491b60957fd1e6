"""Fetches the rest of the game once it is playable, and holds what is asked of it meanwhile."""

from yukon_core.table.messages import play as messages
from yukon_core.table.notice import BAD, BUSY, Notice

from .dom import boot, callback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from .app import App
    from .dom import Js


class Latecomer:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._waiting: list[Callable[[], object]] = []
        self._notice = Notice(messages.ONE_MOMENT, BUSY)
        self._on_its_way = False

    def fetch(self) -> None:
        if not self._on_its_way:
            self._on_its_way = True
            boot.fetchExtras().then(callback(self._arrived), callback(self._failed))

    def when_here(self, action: "Callable[[], object]") -> None:
        self._waiting.append(action)
        self._app.table.notice = self._notice
        self.fetch()

    def _failed(self, _: object) -> None:
        self._on_its_way = False
        if self._waiting:
            self._waiting.clear()
            self._app.table.say(Notice(messages.EXTRAS_FAILED, BAD, actions=["reload"]))

    def _arrived(self, bundle: "Js") -> None:
        self._app.scheduler.run("extras", self._install(bundle), self._installed)

    def _install(self, bundle: "Js") -> "Generator[None, None, None]":
        # A module a slice: compiling them all at once would freeze the page.
        for module in bundle.modules.split():
            __import__(module)
            yield
        from .extras import install

        yield from install(self._app, bundle)

    def _installed(self, _: None) -> None:
        if self._app.table.notice is self._notice:
            self._app.table.notice = None
        while self._waiting:
            self._waiting.pop(0)()
            self._app.draw()
