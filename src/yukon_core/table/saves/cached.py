"""Documents that are read at every move, and so are parsed only when their text has changed."""

from .store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from .store import Document

    T = TypeVar("T")


class Cached:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[str, tuple[str | None, Any]] = {}

    def read(self, name: str, load: "Callable[[Document], T]") -> "T | None":
        """Whoever changes the value must `write` it."""
        if name not in self._known or self._known[name][0] != self._store.text(name):
            loaded = self._store.read(name, load)
            self._known[name] = self._store.text(name), loaded
        value: T | None = self._known[name][1]
        return value

    def write(self, name: str, value: object, text: str) -> bool:
        self._known[name] = text, value
        return self._store.write(name, text)
