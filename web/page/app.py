"""Sets the table and makes it playable. All that can wait is in `extras`, which comes later."""

import json

from yukon_core.table.input.cursor import key_name
from yukon_core.table.links.address import Address
from yukon_core.table.play import wording
from yukon_core.table.play.events import STEPPED
from yukon_core.table.play.voice import BAD, BUSY, Notice
from yukon_core.table.wiring import open_tab

from .board.board import Board
from .board.pointer import Pointer
from .browser.address_bar import AddressBar, game_of_this_tab
from .browser.dom import (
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
from .browser.presence import Presence
from .browser.scheduler import Scheduler
from .browser.storage import LocalStorage
from .browser.words import learn_sentences, speak_the_language, today
from .extras_loader import ExtrasLoader
from .screen.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .browser.dom import Js

_SCROLLING_KEYS = (" ", "arrowup", "arrowdown", "arrowleft", "arrowright", "home", "end")
_FOCUS_SECONDS = 0.05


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
        self._screen = Screen(tab.view, tab.preferences, tab.store, tab.voice)
        events = tab.stage.events
        self._pointer = Pointer(self._board, tab.hand, tab.cursor, tab.preferences, events)
        events.on(STEPPED, self._board.expect_a_step)
        self._extras = ExtrasLoader(tab, self._board, scheduler, AddressBar(tab.table, address))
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
            remark = self._tab.voice.remark
            if not remark or remark.tone != BUSY:
                by_id("board").style.visibility, Hooks.redraw = "", self._draw
                self._take_input()

        by_id("board").style.visibility, Hooks.redraw = "hidden", see_if_it_has
        self._do("puzzle", puzzle)

    def _take_input(self) -> None:
        tab = self._tab
        listen(root, "click", self._click, redraw=False)
        listen(root, "keydown", self._key)
        Presence(tab.table, tab.clock, tab.scheduler, tab.catch_up, self._pointer.cancel)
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

    def _do(self, command: str, argument: str = "") -> None:
        self._extras.when_able(command, argument)

    def _click(self, event: "Js") -> None:
        button = event.target.closest("[data-command]")
        if button and button.getAttribute("aria-disabled") != "true":
            argument = text_of(button.getAttribute("data-argument")) or ""
            self._do(button.getAttribute("data-command"), argument)
            self._draw()
            self._keep_the_focus()

    def _keep_the_focus(self) -> None:
        """A button that has just gone away, such as the win panel's, hands it to the board."""

        def check() -> None:
            focused = document.activeElement
            if focused.tagName == "BODY" or not focused.getClientRects().length:
                focus(self._board.scroller)

        self._scheduler.after("focus", _FOCUS_SECONDS, check, redraw=False)

    def _key(self, event: "Js") -> None:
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
        self._do("key", key)
        if not on_board:
            self._keep_the_focus()
        if event.ctrlKey or event.metaKey or key in _SCROLLING_KEYS:
            event.preventDefault()

    def _replay(self, gesture: str) -> None:
        """Input that the loader kept from before Python was up."""
        start, _, end = gesture.partition(" ")
        if start == "command":
            self._do(end)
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
        tab.voice.say(Notice(wording.UNEXPECTED, BAD))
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


def _start_with(extras: "Js") -> None:
    learn_sentences(extras)
    App().start()
