"""Remembers what is in the DOM, so that only what differs is written."""

from ..browser.dom import by_id, root

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Written:
    def __init__(self) -> None:
        self._values: dict[str, Any] = {}

    def changes(self, key: str, value: object) -> bool:
        changed = key not in self._values or self._values[key] != value
        self._values[key] = value
        return changed

    def news(self, key: str, values: "dict[str, Any]") -> "list[tuple[str, Any]]":
        """The items that differ from those last given under this key."""
        before, self._values[key] = self._values.get(key, {}), values
        return [] if values == before else [n for n in values.items() if before.get(n[0]) != n[1]]

    def text(self, id_: str, text: str) -> None:
        if self.changes(id_, text):
            by_id(id_).textContent = text

    def flag(self, name: str, on: bool) -> None:
        """A `data-` attribute of the root."""
        if self.changes("data-" + name, on):
            root.toggleAttribute("data-" + name, on)

    def attribute(self, name: str, value: str) -> None:
        """A `data-` attribute of the root, which is absent while it has no value."""
        if self.changes("data-" + name, value):
            root.setAttribute("data-" + name, value)
            root.toggleAttribute("data-" + name, bool(value))
