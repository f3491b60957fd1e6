"""Logs of practice: the slips of each game, and how each puzzle stands. No row is ever dropped."""

from collections.abc import Iterator

from app.storage.records import FILED_LOGS, LOGS, SLIPS
from app.storage.store import Cached, Drawers, Store, is_count, rows_document
from app.types import Row, Work
from yukon_core.origin import checksum
from yukon_core.plans.lines import finished

_ON_THE_FRONT_PAGE = 40
_DRAWERS = 32
_LONGEST_NAME = 600


def _is_row(row: object) -> bool:
    """A name, a time, and at least four more numbers, which the save format explains."""
    if not isinstance(row, list) or len(row) < 6 or not isinstance(row[0], str):
        return False
    return len(row[0]) <= _LONGEST_NAME and all(map(is_count, row[1:]))


def _drawer_of(name: str) -> int:
    """The player's own puzzles on one board, the third part of their ids, are filed together."""
    return checksum("".join(name.split(".")[2:3]) or name) % _DRAWERS


class Log:
    """It has one row for each name. The latest are on a front page, and overrule those filed."""

    def __init__(self, store: Store, title: str) -> None:
        self._store, self._cached = store, Cached(store)
        self._drawers = Drawers(store, FILED_LOGS + title, _DRAWERS, _is_row)
        self._title = title

    def latest(self) -> list[Row]:
        """The front page, the oldest first."""
        return self._cached.read(LOGS + self._title, self._drawers.checked) or []

    def unsorted(self) -> Iterator[Row]:
        """A drawer is read only when its turn comes."""
        latest = self.latest()
        names = {row[0] for row in latest}
        yield from latest
        for drawer in range(_DRAWERS):
            yield from [row for row in self._drawers.rows_in(drawer) if row[0] not in names]

    def rows_near(self, name: str) -> list[Row]:
        """A few, among which is any of this name or on its board."""
        return self.latest() + self._drawers.rows_in(_drawer_of(name))

    def find(self, name: str) -> Row | None:
        return next((row for row in self.rows_near(name) if row[0] == name), None)

    def note(self, name: str, now: float, numbers: list[int]) -> None:
        """The row becomes the latest, whatever the device's clock has said before."""
        rows = self.latest()
        row = [name, max(int(now), rows[-1][1] + 1 if rows else 0)] + numbers
        with self._store:
            finished(self._write([other for other in rows if other[0] != name] + [row]))

    def take_in(self, theirs: list[Row]) -> Work[int]:
        """Returns how many damaged rows were left out."""
        sound = list(filter(_is_row, theirs))
        by_name = {row[0]: row for row in self.unsorted()}
        for row in sound:
            by_name[row[0]] = max(row, by_name.get(row[0], row), key=self._merit)
            yield
        yield from self._write(sorted(by_name.values(), key=_by_time))
        return len(theirs) - len(sound)

    def _merit(self, row: Row) -> Row:
        """A puzzle's better standing wins. A game's slips are only ever counted again later."""
        return row[1:] if self._title.startswith(SLIPS) else (row + row[2:3])[2:7] + row[1:]

    def _write(self, rows: list[Row]) -> Work[None]:
        by_drawer: dict[int, list[Row]] = {}
        for row in rows[:-_ON_THE_FRONT_PAGE]:
            by_drawer.setdefault(_drawer_of(row[0]), []).append(row)
            yield
        for drawer, new in by_drawer.items():
            self._drawers.replace(drawer, new, lambda row: row[0])
            yield
        rows = rows[-_ON_THE_FRONT_PAGE:]
        self._cached.write(LOGS + self._title, rows, rows_document(rows))


def all_logs(store: Store) -> dict[str, list[Row]]:
    """The rows of each, the oldest first, by its title."""
    titles = [name[len(LOGS) :] for name in store.names(LOGS)]
    logs = [(title, sorted(Log(store, title).unsorted(), key=_by_time)) for title in titles]
    return {title: rows for title, rows in logs if rows}


def _by_time(row: Row) -> tuple[int, str]:
    return row[1], row[0]
