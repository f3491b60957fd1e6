"""A reload brings back this tab's game, whatever the address first asked for."""

from yukon_core.table.links.address import GAME_PARAMETERS, Address
from yukon_core.table.play.events import CHANGED, DEALT
from yukon_core.table.play.table import Table

from .dom import boot, text_of, window

COVERED = " covered"
"""The state of an entry in the history ends with one for each open dialog or study."""


def state() -> str:
    return text_of(window.history.state) or ""


def game_of_this_tab() -> str:
    return state().replace(COVERED, "")


class AddressBar:
    def __init__(self, table: Table, address: Address) -> None:
        self._table = table
        self._locked, self._embedded = address.locked, address.embedded
        self._puzzle = ""
        self._name, self._url = game_of_this_tab(), window.location.href
        table.events.on(CHANGED, self._remember_game)
        self._remember_game()
        # An embed's address is its site's, and names the bookmark that follows the visitor.
        if not address.embedded:
            table.events.on(DEALT, self._forget_link)
            if address.moves:
                self._forget_link()

    def restore(self) -> None:
        """On another entry of the history, which may tell of an earlier game."""
        self._replace(self._url)

    def name_puzzle(self, id_: str) -> None:
        """While a puzzle is up, the address is its link."""
        if id_ != self._puzzle and not self._embedded:
            self._puzzle = id_
            self._forget_link()

    def _remember_game(self) -> None:
        if self._name != self._table.saved.name:
            self._replace(window.location.href)

    def _forget_link(self) -> None:
        url = window.URL.new(window.location.href)
        # What is added to a long link, such as an `id`, lands behind its `#`.
        fragment = window.URLSearchParams.new(url.hash[1:])
        for name in GAME_PARAMETERS:
            if not (name == "variant" and self._locked):
                url.searchParams.delete(name)
                fragment.delete(name)
        if self._puzzle:
            url.searchParams.set("puzzle", self._puzzle)
        url.hash = fragment.toString()
        self._replace(url.href)

    def _replace(self, url: str) -> None:
        self._name, self._url = self._table.saved.name, url
        mark = COVERED * state().count(COVERED)
        # A sandboxed frame may refuse, but then it has no saves to come back to.
        boot.attempt(window.history, "replaceState", self._name + mark, "", url)
