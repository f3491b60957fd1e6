"""Short logs of practice: the slips of the latest games, and how the latest puzzles went."""

from ..saves.store import Cached, Store, format_document, is_count, list_in, require
from .records import LOGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..saves.store import Document

    Row = list[Any]
    """A name, a time, and at least four more numbers. docs/save-format.md explains them."""

_MOST_ROWS = {"puzzles": 500, "own-puzzles": 50}
_MOST_OF_ANOTHER_LOG = 100
_LONGEST_NAME = 600


def _rows_in(document: "Document") -> "list[Row]":
    rows = list_in(document, "rows", list)
    require(all(map(_is_sound, rows)))
    return rows


def _is_sound(row: object) -> bool:
    if not isinstance(row, list) or len(row) < 6 or not isinstance(row[0], str):
        return False
    return len(row[0]) <= _LONGEST_NAME and all(map(is_count, row[1:]))


class Log:
    """It has one row for each name, the latest. Once it is full, the oldest rows go."""

    def __init__(self, store: Store, title: str) -> None:
        self._cached = Cached(store)
        self._title = title

    def rows(self) -> "list[Row]":
        """The oldest first."""
        return self._cached.read(LOGS + self._title, _rows_in) or []

    def find(self, name: str) -> "Row | None":
        return next((row for row in self.rows() if row[0] == name), None)

    def note(self, name: str, now: float, numbers: list[int]) -> None:
        """The row becomes the latest, whatever the device's clock has said before."""
        rows = self.rows()
        row = [name, max(int(now), rows[-1][1] + 1 if rows else 0)] + numbers
        self._write([other for other in rows if other[0] != name] + [row])

    def drop(self, name: str) -> None:
        self._write([row for row in self.rows() if row[0] != name])

    def take_in(self, theirs: "list[Row]") -> int:
        """Returns how many damaged rows were left out."""
        sound = list(filter(_is_sound, theirs))
        by_name = {row[0]: row for row in sorted(self.rows() + sound, key=_by_time)}
        self._write(sorted(by_name.values(), key=_by_time))
        return len(theirs) - len(sound)

    def _write(self, rows: "list[Row]") -> None:
        rows = rows[-_MOST_ROWS.get(self._title, _MOST_OF_ANOTHER_LOG) :]
        self._cached.write(LOGS + self._title, rows, format_document({"rows": rows}))


def all_logs(store: Store) -> "dict[str, list[Row]]":
    """The rows of each, by its title."""
    titles = [name[len(LOGS) :] for name in store.names(LOGS)]
    return {title: rows for title in titles if (rows := Log(store, title).rows())}


def _by_time(row: "Row") -> "tuple[int, Row]":
    return row[1], row
