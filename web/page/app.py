"""Sets the table and makes it playable. All that can wait is in `extras`, which comes later."""

import json

from yukon_core.table.address import GAME_PARAMETERS, Address
from yukon_core.table.arrival import open_table
from yukon_core.table.hand import Hand
from yukon_core.table.messages import play as messages
from yukon_core.table.notice import BAD, Notice
from yukon_core.table.store import Store
from yukon_core.table.table import DEALT

from .board import Board
from .dom import Hooks, boot, by_id, callback, document, focus, listen, root, text_of, window
from .frame import Frame
from .late import Latecomer
from .pointer import Pointer
from .scheduler import Scheduler
from .storage import LocalStorage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .dom import Js

_TICKS_BETWEEN_SAVES = 5
_SCROLLING_KEYS = (" ", "arrowup", "arrowdown", "arrowleft", "arrowright", "home", "end")


class App:
    def __init__(self) -> None:
        self.address = Address(lambda name: text_of(boot.parameters.get(name)))
        self.scheduler = Scheduler()
        self.store = Store(LocalStorage())
        first_deals = json.loads(window.JSON.stringify(boot.site.firstDeals))
        self._tab_game = text_of(window.history.state) or ""
        table = open_table(self.address, self.store, self.scheduler, first_deals, self._tab_game)
        self.table = table
        self.hand = Hand(table)
        self.board = Board(self.hand, self.scheduler)
        self._frame = Frame(table)
        self._pointer = Pointer(self.board, self.hand)
        self._late = Latecomer(self)
        self._ticks = 0
        self._address_is_stale = bool(self.address.moves)
        self.commands: dict[str, Callable[[str], object]] = {
            "undo": lambda _: table.undo(),
            "redo": lambda _: table.redo(),
            "restart": lambda _: table.restart(),
            "auto-play": lambda _: table.auto_play(),
            "reload": lambda _: window.location.reload(),
            "put-away": lambda _: table.put_notice_away(),
            "dismiss": lambda _: self.store.warnings.clear(),
        }

    def start(self) -> None:
        Hooks.redraw, Hooks.recover = self.draw, self._recover
        self.table.listeners.append(self._heard)
        listen(document, "click", self._click, redraw=False)
        listen(by_id("game"), "keydown", self._key)
        listen(document, "visibilitychange", self._visibility_changed)
        listen(window, "pagehide", lambda _: self.table.save())
        listen(window, "storage", self._stored_elsewhere)
        self.table.clock.visible = not document.hidden
        self._tick()
        for gesture in boot.early:
            self._replay(gesture)
        boot.onEarly = callback(self._replay)
        self.draw()
        by_id("trouble").hidden = True
        root.toggleAttribute("data-ready", True)
        self._late.fetch()

    def do(self, command: str, argument: str = "") -> None:
        if command in self.commands:
            self.commands[command](argument)
        else:
            self._late.when_here(lambda: self.commands[command](argument))

    def draw(self) -> None:
        self.board.draw()
        self._frame.draw()
        if self._tab_game != self.table.sitting.name or self._address_is_stale:
            self._remember_in_tab()

    def _click(self, event: "Js") -> None:
        button = event.target.closest("[data-command]")
        if button and button.getAttribute("aria-disabled") != "true":
            argument = text_of(button.getAttribute("data-argument")) or ""
            self.do(button.getAttribute("data-command"), argument)
            if button.closest("#victory, #warning"):
                focus(self.board.scroller)  # The button is about to vanish.
            self.draw()

    def _key(self, event: "Js") -> None:
        key, on_board = event.key.lower(), event.target.id == "board"
        if event.ctrlKey or event.metaKey:
            if key not in ("z", "y"):
                return
            self.do("redo" if key == "y" or event.shiftKey else "undo")
        elif event.altKey or (not on_board and (len(key) > 1 or key == " ")):
            return
        else:
            self.do("key", key)
        if event.ctrlKey or event.metaKey or key in _SCROLLING_KEYS:
            event.preventDefault()

    def _replay(self, gesture: str) -> None:
        """Input that the loader kept from before Python was up."""
        start, _, end = gesture.partition(" ")
        origin, target = self.board.scene.place_of(start), self.board.scene.place_of(end)
        if start == "command":
            self.do(end)
        elif origin and target and origin[0] == target[0]:
            self.hand.tap(origin)
        elif origin and target and self.hand.is_movable(origin):
            self.hand.pick_up(origin)
            self.hand.drop([target[0]])
        self.board.draw()

    def _tick(self) -> None:
        before = self.table.sitting.attempt_seconds
        self.table.tick()
        self.scheduler.after("clock", 1.01 - self.table.sitting.attempt_seconds % 1, self._tick)
        if self.table.sitting.attempt_seconds != before:
            self._ticks += 1
            if self._ticks % _TICKS_BETWEEN_SAVES == 0:
                self.table.save()

    def _visibility_changed(self, _: object) -> None:
        if document.hidden:
            self._pointer.cancel()
            self.table.save()
        else:
            self.table.tick()
            self.table.catch_up()
        self.table.clock.visible = not document.hidden

    def _stored_elsewhere(self, _: object) -> None:
        if not document.hidden:
            self.table.catch_up()

    def _heard(self, event: str) -> None:
        self._address_is_stale = self._address_is_stale or event == DEALT

    def _remember_in_tab(self) -> None:
        """A reload brings back this tab's game, whatever the address first asked for."""
        self._tab_game = self.table.sitting.name
        url = window.URL.new(window.location.href)
        if self._address_is_stale:
            self._address_is_stale = False
            url.hash = ""
            for name in GAME_PARAMETERS:
                if not (name == "variant" and self.address.locked):
                    url.searchParams.delete(name)
        # A sandboxed frame may refuse, but then it has no saves to come back to.
        boot.attempt(window.history, "replaceState", self._tab_game, "", url.href)

    def _recover(self) -> None:
        self._pointer.cancel()
        self.hand.held = self.hand.hovered = self.board.cursor = None
        self.table.reload()
        self.board.lay_out()
        self.table.say(Notice(messages.UNEXPECTED, BAD))
        self.draw()


def start() -> None:
    App().start()
