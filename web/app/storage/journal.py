"""Several changes to storage, made together or not at all, though any write may be the last.

New texts are first stored beside the old. One write, of the journal, then decides for them all:
before it nothing has changed, and after it whoever comes next can finish the work.
"""

import json

from app.types import Changes, Storage

_JOURNAL, _NEXT = "journal", "next:"


class Journal:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._owed: Changes = {}
        """What has been decided, but has found no room in its own place."""
        self.finish()
        if not self._owed:
            self._drop([name for name in storage.names() if name.startswith(_NEXT)])

    def get(self, name: str) -> str | None:
        if self._owed:
            self.finish()
        return self._owed[name] if name in self._owed else self._storage.get(name)

    def names(self) -> list[str]:
        """Removals are never owed, since they need no room."""
        return self._storage.names() + list(self._owed)

    def commit(self, changes: Changes) -> None:
        """Raises storage's OSError, with nothing changed."""
        makes_room = list(changes.values()) == [None] and not set(changes) & set(self._owed)
        if self._owed and changes and not makes_room:
            self._apply(self._owed)
        if len(changes) == 1:
            for name, text in changes.items():
                self._storage.remove(name) if text is None else self._storage.put(name, text)
        elif changes:
            self._decide(changes)
            self._carry_out(dict(changes))

    def has_room(self, characters: int) -> bool:
        try:
            self._storage.put(_NEXT, " " * characters)
        except OSError:
            return False
        self._storage.remove(_NEXT)
        return True

    def finish(self) -> None:
        """Carry out what a page that died had decided."""
        self._owed = {}
        if text := self._storage.get(_JOURNAL):
            try:
                written, removed = json.loads(text)
                changes: Changes = dict.fromkeys(map(str, removed))
                for name in map(str, written):
                    if (new := self._storage.get(_NEXT + name)) is not None:
                        changes[name] = new
            except (ValueError, TypeError):
                changes = {}
            self._carry_out(changes)

    def _decide(self, changes: Changes) -> None:
        texts = {name: text for name, text in changes.items() if text is not None}
        try:
            for name, text in texts.items():
                self._storage.put(_NEXT + name, text)
            if texts:
                # Each text will be there twice for a moment, so room for that is claimed now.
                self._storage.put(_NEXT, " " * max([self._growth(*new) for new in texts.items()]))
            removed = [name for name in changes if name not in texts]
            self._storage.put(_JOURNAL, json.dumps([list(texts), removed]))
        except OSError:
            self._drop([_NEXT + name for name in texts])
            raise
        finally:
            self._storage.remove(_NEXT)

    def _growth(self, name: str, text: str) -> int:
        return len(name) + len(text) - len(self._storage.get(name) or "")

    def _carry_out(self, changes: Changes) -> None:
        try:
            self._apply(changes)
        except OSError:
            self._owed = changes

    def _apply(self, changes: Changes) -> None:
        """Each step is safe to repeat. What is done leaves `changes`."""
        for name in sorted(changes, key=lambda name: changes[name] is not None):
            if (text := changes[name]) is None:
                self._storage.remove(name)
            else:
                self._storage.put(name, text)
                self._storage.remove(_NEXT + name)
            del changes[name]
        self._storage.remove(_JOURNAL)

    def _drop(self, names: list[str]) -> None:
        for name in names:
            self._storage.remove(name)
