"""Storage as it would be after long work, which other tabs may overtake."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..saves.journal import Changes, Journal, Storage


class Draft:
    def __init__(self, storage: "Journal | Storage") -> None:
        self.changes: Changes = {}
        self._storage = storage
        self._before: Changes = {}
        self._names = set(storage.names())

    def get(self, name: str) -> str | None:
        if name not in self._before:
            self._before[name] = self._storage.get(name)
        return self.changes.get(name, self._before[name])

    def put(self, name: str, text: str) -> None:
        if self.get(name) != text:
            self.changes[name] = text
        self._names.add(name)

    def remove(self, name: str) -> None:
        if self.get(name) is not None:
            self.changes[name] = None
        self._names.discard(name)

    def names(self) -> list[str]:
        return list(self._names)

    def is_stale(self) -> bool:
        """Whether something that it would overwrite has changed since it was read."""
        return any(self._storage.get(name) != self._before[name] for name in self.changes)
