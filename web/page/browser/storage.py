"""What outlasts a reload: localStorage under this site's prefix, and the tab's own address."""

from app.links.address import GAME_PARAMETERS, Address
from app.play.table import CHANGED, DEALT, Table
from app.storage.store import STORAGE_DENIED, STORAGE_FULL
from page.browser.dom import attempt, boot, text_of, window

_NO_ID = "?:"
"""The loader makes a prefix of `yukon:`, the path, `?`, any id, and `:`."""
_PLAYED = ("results:", "records:", "log:", "won:")

COVERED = " covered"
"""The state of an entry in the history ends with one for each open dialog or study."""


class LocalStorage:
    def __init__(self, prefix: str = boot.prefix) -> None:
        self._storage = boot.storage
        self._prefix = prefix

    def get(self, name: str) -> str | None:
        try:
            return text_of(attempt(self._storage, "getItem", self._prefix + name))
        except OSError:
            return None  # Denied storage counts as empty. The next write tells the player.

    def put(self, name: str, text: str) -> None:
        try:
            attempt(self._storage, "setItem", self._prefix + name, text)
        except OSError as error:
            full = "quota" in str(error).lower()
            raise OSError(STORAGE_FULL if full else STORAGE_DENIED) from None

    def remove(self, name: str) -> None:
        boot.attempt(self._storage, "removeItem", self._prefix + name)

    def names(self) -> list[str]:
        return [key[len(self._prefix) :] for key in _keys() if key.startswith(self._prefix)]


def other_copies() -> list[LocalStorage]:
    """Those at other paths of this origin that have been played. An embed with an id has none."""
    prefixes = {
        key.partition(_NO_ID)[0] + _NO_ID
        for key in (_keys() if boot.prefix.endswith(_NO_ID) else ())
        if key.startswith("yukon:") and _shows_play(key.partition(_NO_ID)[2])
    }
    return [LocalStorage(prefix) for prefix in sorted(prefixes - {boot.prefix})]


def _shows_play(name: str) -> bool:
    is_a_board = name.startswith("play:") and name.rpartition(":")[2].startswith("b")
    return is_a_board or name.startswith(_PLAYED)


def _keys() -> list[str]:
    keys: list[str] = window.Object.keys(boot.storage).join("\n").split("\n")
    return keys


def state() -> str:
    return text_of(window.history.state) or ""


def game_of_this_tab() -> str:
    return state().replace(COVERED, "")


class AddressBar:
    def __init__(self, table: Table, address: Address) -> None:
        self._table = table
        self._locked, self._embedded = address.locked, address.embedded
        self._puzzle = self._queue = ""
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

    def name_puzzle(self, id_: str, queue: str) -> None:
        """While a puzzle is up, the address is its link."""
        if (id_, queue) != (self._puzzle, self._queue) and not self._embedded:
            self._puzzle, self._queue = id_, queue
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
        if self._queue:
            url.searchParams.set("queue", self._queue)
        url.hash = fragment.toString()
        self._replace(url.href)

    def _replace(self, url: str) -> None:
        self._name, self._url = self._table.saved.name, url
        mark = COVERED * state().count(COVERED)
        # A sandboxed frame may refuse, but then it has no saves to come back to.
        boot.attempt(window.history, "replaceState", self._name + mark, "", url)
