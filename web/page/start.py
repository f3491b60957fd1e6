"""Sets the table and makes it playable, and then fetches `extras`, which is all that can wait."""

import json

from app.input.hand import key_name
from app.links.address import Address
from app.play.messages import BAD, BUSY, Message
from app.play.narration import EXTRAS_FAILED, ONE_MOMENT
from app.play.table import STEPPED
from app.tab import Tab, open_tab
from app.types import Js, Work
from page.board.board import Board
from page.board.pointer import Pointer
from page.browser.dom import (
    Hooks,
    before_starting,
    boot,
    by_id,
    callback,
    document,
    focus,
    listen,
    root,
    text_of,
    window,
)
from page.browser.scheduler import Presence, Scheduler
from page.browser.storage import AddressBar, LocalStorage, game_of_this_tab
from page.browser.words import learn_sentences, speak_the_language, today
from page.screen import Screen
from yukon_core.language import _

_SCROLLING_KEYS = (" ", "arrowup", "arrowdown", "arrowleft", "arrowright", "home", "end")
_FOCUS_SECONDS = 0.05

UNEXPECTED = _("Something went wrong. Your game is as it was last saved.")


class ExtrasLoader:
    def __init__(self, tab: Tab, board: Board, bar: AddressBar) -> None:
        self._address_bar = bar
        self._tab = tab
        self._board = board
        self._scheduler = board.scheduler
        self._waiting: list[tuple[str, str]] = []
        self._on_its_way = self._installed = False

    def fetch(self) -> None:
        if not self._on_its_way:
            self._on_its_way = True
            boot.fetchExtras().then(callback(self._arrived), callback(self._failed))

    def when_able(self, command: str, argument: str = "") -> None:
        """Do a command now, or once the part that serves it is here."""
        if self._installed or self._tab.commands.knows(command):
            self._tab.do(command, argument)
        else:
            self._waiting.append((command, argument))
            self._tab.messages.say(Message(ONE_MOMENT, BUSY))
            self.fetch()

    def _failed(self, _: object) -> None:
        self._on_its_way = False
        if self._waiting:
            self._waiting.clear()
            self._tab.messages.say(Message(EXTRAS_FAILED, BAD, actions=["reload"]))

    def _arrived(self, bundle: Js) -> None:
        self._scheduler.run("extras", self._install(bundle), self._do_what_waited)

    def _install(self, bundle: Js) -> Work[None]:
        learn_sentences(bundle)
        from page.browser.worker import start_workers

        # The coach comes first, and loads on its own thread while the rest compiles on this one.
        workers = start_workers(self._tab.address, self._scheduler)
        # A module a slice: compiling them all at once would freeze the page.
        for module in bundle.modules.split():
            __import__(module)
            yield
        from page.extras import install

        yield from install(self._tab, workers, self._board, self._address_bar, bundle)

    def _do_what_waited(self, _: None) -> None:
        self._installed = True
        self._tab.messages.hush(BUSY)
        while self._waiting:
            self._tab.do(*self._waiting.pop(0))
            Hooks.redraw()


class App:
    def __init__(self) -> None:
        address = Address(lambda name: text_of(boot.parameters.get(name)), today())
        self._scheduler = scheduler = Scheduler()
        first_deals = json.loads(window.JSON.stringify(boot.site.firstDeals))
        unsaved = None
        if carried := boot.carried:
            unsaved = json.loads(carried.unsaved)
            boot.attempt(window.history, "replaceState", carried.state, "")
        tab = open_tab(address, LocalStorage(), scheduler, first_deals, game_of_this_tab(), unsaved)
        self._tab = tab
        self._board = Board(tab.view.picture(), scheduler)
        self._screen = Screen(tab)
        self._pointer = Pointer(self._board, tab)
        tab.stage.events.on(STEPPED, self._board.expect_a_step)
        self._extras = ExtrasLoader(tab, self._board, AddressBar(tab.table, address))
        tab.commands.add("reload", lambda: window.location.reload())

    def start(self) -> None:
        Hooks.redraw, Hooks.recover = self._draw, self._recover
        if puzzle := self._tab.address.puzzle:
            self._await(puzzle)
        else:
            self._take_input()

    def _await(self, puzzle: str) -> None:
        """The game stays out of sight until the puzzle has come, or has failed to."""

        def see_if_it_has() -> None:
            note = self._tab.messages.passing
            if not note or note.tone != BUSY:
                by_id("board").style.visibility, Hooks.redraw = "", self._draw
                self._take_input()

        by_id("board").style.visibility, Hooks.redraw = "hidden", see_if_it_has
        self._extras.when_able("puzzle", puzzle)

    def _take_input(self) -> None:
        listen(root, "click", self._click, redraw=False)
        listen(root, "keydown", self._key)
        Presence(self._tab, self._pointer.cancel)
        for gesture in boot.early:
            self._replay(gesture)
        boot.onEarly = callback(self._replay)
        self._draw()
        by_id("trouble").hidden = True
        root.toggleAttribute("data-ready", True)
        self._scheduler.after_frame("fetch extras", self._extras.fetch)

    def _draw(self) -> None:
        if self._board.draw(self._tab.view.picture()):
            # Cards that set off have their first frame to themselves.
            self._screen.draw_flags()
            self._scheduler.after_frame("screen", lambda: None, redraw=True)
            return
        self._screen.draw()
        for draw in Hooks.late_drawing:
            draw()

    def _click(self, event: Js) -> None:
        button = event.target.closest("[data-command]")
        if button and button.getAttribute("aria-disabled") != "true":
            argument = text_of(button.getAttribute("data-argument")) or ""
            self._extras.when_able(button.getAttribute("data-command"), argument)
            self._draw()
            self._keep_the_focus()

    def _keep_the_focus(self) -> None:
        """A button that has just gone away, such as the win panel's, hands it to the board."""

        def check() -> None:
            focused = document.activeElement
            if focused.tagName == "BODY" or not focused.getClientRects().length:
                focus(self._board.scroller)

        self._scheduler.after("focus", _FOCUS_SECONDS, check, redraw=False)

    def _key(self, event: Js) -> None:
        key, on_board = key_name(event.key, event.code), event.target.id == "board"
        if event.target.closest("dialog"):
            return
        if event.ctrlKey or event.metaKey:
            if key not in ("z", "y"):
                return
            key = "y" if key == "y" or event.shiftKey else "u"
        elif event.altKey or not (on_board or key == "escape" or len(key.strip()) == 1):
            return
        if len(key) == 1 or key in ("escape", "enter"):
            self._pointer.cancel()
        self._extras.when_able("key", key)
        if not on_board:
            self._keep_the_focus()
        if event.ctrlKey or event.metaKey or key in _SCROLLING_KEYS:
            event.preventDefault()

    def _replay(self, gesture: str) -> None:
        """Input that the loader kept from before Python was up."""
        start, _, end = gesture.partition(" ")
        if start == "command":
            self._extras.when_able(end)
        else:
            self._pointer.replay(start, end)
        self._board.draw(self._tab.view.picture())

    def _recover(self) -> None:
        tab = self._tab
        self._pointer.cancel()
        tab.hand.empty()
        tab.cursor.show(False)
        tab.stage.put_up(None)
        tab.table.reload()
        tab.messages.say(Message(UNEXPECTED, BAD))
        self._board.lay_out(tab.view.picture())
        self._draw()


def start() -> None:
    speak_the_language()
    try:
        app = App()
    except ImportError:
        # Old saves and some addresses need a part that most visits can do without.
        before_starting(boot.fetchExtras(), _start_with)
    else:
        app.start()


def _start_with(extras: Js) -> None:
    learn_sentences(extras)
    App().start()
