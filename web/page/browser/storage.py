"""localStorage, under this site's own prefix."""

from yukon_core.table.saves import wording

from .dom import attempt, boot, text_of, window

_NO_ID = "?:"
"""The loader makes a prefix of `yukon:`, the path, `?`, any id, and `:`."""
_PLAYED = ("results:", "records:", "log:", "won:")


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
            raise OSError(wording.STORAGE_FULL if full else wording.STORAGE_DENIED) from None

    def remove(self, name: str) -> None:
        boot.attempt(self._storage, "removeItem", self._prefix + name)

    def names(self) -> list[str]:
        return [key[len(self._prefix) :] for key in _keys() if key.startswith(self._prefix)]


def other_copies() -> list[LocalStorage]:
    """Those at other paths of this origin that have been played. An embed with an id has none."""
    prefixes = {
        key.partition(_NO_ID)[0] + _NO_ID
        for key in (_keys() if boot.prefix.endswith(_NO_ID) else ())
        if key.startswith("yukon:") and key.partition(_NO_ID)[2].startswith(_PLAYED)
    }
    return [LocalStorage(prefix) for prefix in sorted(prefixes - {boot.prefix})]


def _keys() -> list[str]:
    keys: list[str] = window.Object.keys(boot.storage).join("\n").split("\n")
    return keys
