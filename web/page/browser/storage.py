"""localStorage, under this site's own prefix."""

from yukon_core.table.saves import wording

from .dom import attempt, boot, text_of, window


class LocalStorage:
    def __init__(self) -> None:
        self._storage = boot.storage
        self._prefix: str = boot.prefix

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
        keys = window.Object.keys(self._storage).join("\n").split("\n")
        return [key[len(self._prefix) :] for key in keys if key.startswith(self._prefix)]
