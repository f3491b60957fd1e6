"""Many changes to storage, made all together or not at all."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .store import Storage


class Draft:
    """Storage as it would be. Nothing reaches the real one before `commit`."""

    def __init__(self, storage: "Storage") -> None:
        self.changes: dict[str, str | None] = {}
        """None removes."""
        self._storage = storage
        self._before: dict[str, str | None] = {}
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

    def commit(self) -> None:
        """Raises storage's OSError, with all put back as it was."""
        try:
            self._apply(self.changes)
        except OSError:
            self._apply({name: self._before[name] for name in self.changes})
            raise

    def _apply(self, texts: dict[str, str | None]) -> None:
        """What shrinks goes first, to make room for what grows."""
        growth = [
            (len(text or "") - len(self._storage.get(name) or ""), name)
            for name, text in texts.items()
            if text != self._storage.get(name)
        ]
        for _, name in sorted(growth):
            if (text := texts[name]) is None:
                self._storage.remove(name)
            else:
                self._storage.put(name, text)
