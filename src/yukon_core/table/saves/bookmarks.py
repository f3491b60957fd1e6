"""Where the player left off."""

from .store import Cached, Store, format_document, list_in, require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .store import Document

BOOKMARKS = "bookmarks"


class Bookmarks:
    """`order` names games, the latest first. `marks` gives the game of a variant or of an embed.

    These only guide: a game that they miss is still found by its key.
    """

    def __init__(self, document: "Document") -> None:
        self.order: list[str] = list_in(document, "order", str)
        self.marks: dict[str, str] = document.get("marks", {})
        require(isinstance(self.marks, dict))
        require(all(isinstance(name, str) for name in self.marks.values()))

    def to_document(self) -> "Document":
        return {"order": self.order, "marks": self.marks}


class BookmarkStore:
    def __init__(self, store: Store) -> None:
        self._cached = Cached(store)

    def read(self) -> Bookmarks:
        return self._cached.read(BOOKMARKS, Bookmarks) or Bookmarks({"order": []})

    def put_first(self, names: list[str], marks: dict[str, str]) -> None:
        known = self.read()
        stale = any(known.marks.get(mark) != name for mark, name in marks.items())
        if stale or known.order[: len(names)] != names:
            moved = set(names)
            known.order = names + [name for name in known.order if name not in moved]
            known.marks.update(marks)
            self._write(known)

    def forget(self, name: str) -> None:
        known = self.read()
        known.order = [other for other in known.order if other != name]
        known.marks = {mark: other for mark, other in known.marks.items() if other != name}
        self._write(known)

    def _write(self, known: Bookmarks) -> None:
        self._cached.write(BOOKMARKS, known, format_document(known.to_document()))
