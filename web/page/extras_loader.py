"""Fetches the rest of the game once it is playable, and holds what is asked of it meanwhile."""

from yukon_core.table.play import wording
from yukon_core.table.play.voice import BAD, BUSY, Notice
from yukon_core.table.wiring import Tab

from .board.board import Board
from .browser.address_bar import AddressBar
from .browser.dom import Hooks, boot, callback, window
from .browser.scheduler import Scheduler
from .browser.words import learn_sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from .browser.dom import Js


class ExtrasLoader:
    def __init__(self, tab: Tab, board: Board, scheduler: Scheduler, bar: AddressBar) -> None:
        self._address_bar = bar
        self._tab = tab
        self._board = board
        self._scheduler = scheduler
        self._waiting: list[tuple[str, str]] = []
        self._on_its_way = self._installed = False

    def fetch(self) -> None:
        if not self._on_its_way:
            self._on_its_way = True
            boot.fetchExtras().then(callback(self._arrived), callback(self._failed))

    def when_able(self, command: str, argument: str) -> None:
        """Do a command now, or once the part that serves it is here."""
        if self._installed or self._tab.commands.knows(command):
            self._tab.do(command, argument)
        else:
            self._waiting.append((command, argument))
            self._tab.voice.say(Notice(wording.ONE_MOMENT, BUSY))
            self.fetch()

    def _failed(self, _: object) -> None:
        self._on_its_way = False
        if self._waiting:
            self._waiting.clear()
            self._tab.voice.say(Notice(wording.EXTRAS_FAILED, BAD, actions=["reload"]))

    def _arrived(self, bundle: "Js") -> None:
        if self._tab.address.solver_at_once:
            # The connection is idle while the extras compile, so the worker's file is cached now.
            request = window.XMLHttpRequest.new()
            request.open("GET", boot.site.solver)
            request.send()
        self._scheduler.run("extras", self._install(bundle), self._do_what_waited)

    def _install(self, bundle: "Js") -> "Generator[None, None, None]":
        learn_sentences(bundle)
        # A module a slice: compiling them all at once would freeze the page.
        for module in bundle.modules.split():
            __import__(module)
            yield
        from .extras import install

        yield from install(self._tab, self._board, self._scheduler, self._address_bar, bundle)

    def _do_what_waited(self, _: None) -> None:
        self._installed = True
        self._tab.voice.hush(BUSY)
        while self._waiting:
            self._tab.do(*self._waiting.pop(0))
            Hooks.redraw()
