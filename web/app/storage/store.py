"""Versioned JSON documents in the browser's storage. What cannot be read is never overwritten."""

import json
from collections.abc import Callable
from typing import Any

from app.storage.journal import Journal
from app.types import Callback, Changes, Document, Row, Storage, T
from yukon_core.language import Sentence, _, verbatim

FORMAT = 3
"""That of a backup file, and the newest that can be read."""
_STORED_FORMAT = 2
"""Format 3 only added keys. So a tab that still runs format 2 can go on beside a newer one."""
OLD_KEYS = ("game:", "records:", "last", "finished:")
"""Whatever lies under these at the start is migrated."""
_ROOM_TO_SPARE = 100_000
"""Characters: some weeks of keen play."""
SPARE = "~"
"""Added to a name whose own place holds something unreadable."""

STORAGE_FULL = _(
    "This browser’s storage is full, so your game cannot be saved. You can play on, and back it up."
)
STORAGE_LOW = _("This browser’s storage is nearly full. Back up your games, and then make room.")
STORAGE_DENIED = _(
    "This browser allows no storage here, so your game cannot be saved. You can play."
)

NOT_ERASED = _("This browser’s storage is full, so that could not be done. Nothing has changed.")
GAME_KEYS = ("play:", "finished:", "won:", "game:")
RECORD_KEYS = ("results:", "days:", "records:", "log:", "filed:", "stars:")


class NewerFormatError(ValueError):
    """A later version of the game wrote this."""


def parse_document(text: str) -> Document:
    try:
        document = json.loads(text)
    except RuntimeError:
        raise ValueError("nested too deeply") from None
    if not isinstance(document, dict) or not is_count(document.get("format")):
        raise ValueError("no format")
    if document["format"] > FORMAT:
        raise NewerFormatError
    return document


def format_document(document: Document) -> str:
    stamped = {"format": _STORED_FORMAT}
    stamped.update(document)
    return json.dumps(stamped)


def with_parts(document: Document, parts: dict[str, str]) -> str:
    """A document with large parts that are JSON already. MicroPython's `json` crawls on those."""
    pieces = [format_document(document)[:-1]]
    for key in sorted(parts):
        pieces += [', "', key, '": ', parts[key]]
    return "".join(pieces + ["}"])


def format_rows(rows: list[Row]) -> str:
    return "[" + ",".join([json.dumps(row, separators=(",", ":")) for row in rows]) + "]"


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 10**12


def require(condition: object) -> None:
    if not condition:
        raise ValueError("damaged")


def count_in(document: Document, key: str, missing: int = -1) -> int:
    value: int = document.get(key, missing)
    require(is_count(value))
    return value


def text_in(document: Document, key: str) -> str:
    value: str = document.get(key, 0)
    require(isinstance(value, str))
    return value


def list_in(document: Document, key: str, kind: type) -> list[Any]:
    value: list[Any] = document.get(key, 0)
    require(isinstance(value, list) and set(map(type, value)) <= {kind})
    return value


def part_in(document: Document, key: str) -> Document:
    """A document within another. One that is left out is empty."""
    value: Document = document.get(key, {})
    require(isinstance(value, dict))
    return value


class Store:
    """All that is written in a `with` block is stored together at its end, or not at all.

    What storage refuses is held in memory, so that play goes on, and joins the next write.
    """

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.journal = Journal(storage)
        self.warnings: list[Sentence] = []
        self._warned: set[Sentence] = set()
        self._unsaved: dict[str, tuple[str | None, str | None]] = {}
        """A new text, or None for a removal, and what storage held at the time."""
        self._blocks: list[dict[str, tuple[str | None, str | None]]] = []
        """For each open block, what was unsaved before it."""
        self._if_refused: list[Callback] = []
        self._places: dict[str, str] = {}
        """Where a name's document is, if not in its own place. Reading moves it past damage."""

    def __enter__(self) -> None:
        if not self._blocks:
            self.journal.finish()
        self._blocks.append(dict(self._unsaved))

    def __exit__(self, error: object, *_: object) -> None:
        before = self._blocks.pop()
        if error:
            self._unsaved, self._if_refused = before, []
        elif not self._blocks:
            self._flush()

    def read(self, name: str, load: Callable[[Document], T]) -> T | None:
        """What `load` makes of a document. It raises ValueError if the document is damaged."""
        warning = None
        while (text := self.text(name)) is not None:
            try:
                return load(parse_document(text))
            except NewerFormatError:
                warning = newer_save(name)
            except ValueError:
                warning = damaged_save(name)
            self._places[name] = self._places.get(name, name) + SPARE
        if warning:
            self.warn(warning)
        return None

    def text(self, name: str) -> str | None:
        return self._text_at(self._places.get(name, name))

    def write(self, name: str, text: str | None) -> bool:
        """Write where the last `read` of this name ended. False if it is not stored yet."""
        with self:
            self.hold({self._places.get(name, name): text})
        return not self._unsaved

    def remove(self, name: str) -> None:
        self.write(name, None)

    def erase(self, names: list[str]) -> bool:
        """Remove these at once, even while other changes wait for room. False if that fails."""
        return self.write_ahead(dict.fromkeys(names))

    def write_ahead(self, changes: Changes) -> bool:
        """Store what makes room before all that waits for it. False if nothing has changed."""
        if any(place.startswith(OLD_KEYS) for place in self._unsaved):
            return False  # They would be migrated again at the next start.
        texts = {self._places.get(name, name): text for name, text in changes.items()}
        self.journal.finish()
        try:
            self.journal.commit({p: t for p, t in texts.items() if self.journal.get(p) != t})
        except OSError:
            return False
        for place in texts:
            self._unsaved.pop(place, None)
        return True

    def try_again(self) -> None:
        """Store what has waited for room."""
        with self:
            pass

    def is_short_of_room(self) -> bool:
        return not self.journal.has_room(_ROOM_TO_SPARE)

    def hold(self, changes: Changes) -> None:
        """Keep these in memory, for the next write to store."""
        for place, text in changes.items():
            stored = self.journal.get(place)
            if text == stored:
                self._unsaved.pop(place, None)
            else:
                self._unsaved[place] = text, stored

    def if_refused(self, then: Callback) -> None:
        """Call this should storage refuse the open block."""
        self._if_refused.append(then)

    def unsaved(self) -> Changes:
        """What only memory holds."""
        for place in list(self._unsaved):
            self._text_at(place)
        return {place: text for place, (text, _) in self._unsaved.items()}

    def is_all_saved(self) -> bool:
        return not self._unsaved

    def on(self, draft: Storage) -> "Store":
        """A store over a draft of this one's storage, which passes over the same damage."""
        other = Store(draft)
        other._places = self._places
        return other

    def names(self, start: str) -> list[str]:
        """In no order."""
        places = {p for p in self.journal.names() + list(self._unsaved) if p.startswith(start)}
        places -= {place for place, (text, _) in self._unsaved.items() if text is None}
        return list({place.rstrip(SPARE) for place in places})

    def _flush(self) -> None:
        listeners, self._if_refused = self._if_refused, []
        try:
            self.journal.commit(self.unsaved())
            self._unsaved = {}
            self.retract(STORAGE_FULL)
        except OSError as error:
            cause = error.args[0] if error.args else None
            self.warn(cause if isinstance(cause, Sentence) else verbatim(str(error)))
            for listener in listeners:
                listener()

    def _text_at(self, place: str) -> str | None:
        stored = self.journal.get(place)
        if place in self._unsaved and self._unsaved[place][1] != stored:
            del self._unsaved[place]  # Another tab has written since, and must not be erased.
        return self._unsaved[place][0] if place in self._unsaved else stored

    def dismiss_warnings(self) -> None:
        self.warnings = []

    def retract(self, warning: Sentence) -> None:
        """It holds no longer, and so may be given again."""
        if self._warned and warning in self._warned:
            self._warned.remove(warning)
            self.warnings = [each for each in self.warnings if each != warning]

    def warn(self, warning: Sentence) -> None:
        """Tell the player, once."""
        if warning not in self._warned:
            self._warned.add(warning)
            self.warnings.append(warning)


class Cached:
    """Documents that are read at every move, and so are parsed only when their text has changed."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[str, tuple[str | None, Any]] = {}

    def read(self, name: str, load: Callable[[Document], T]) -> T | None:
        """Whoever changes the value must `write` it."""
        if name not in self._known or self._known[name][0] != self._store.text(name):
            loaded = self._store.read(name, load)
            self._known[name] = self._store.text(name), loaded
        value: T | None = self._known[name][1]
        return value

    def write(self, name: str, value: object, text: str) -> None:
        self._known[name] = text, value
        self._store.write(name, text)


class Drawers:
    """Very many rows, filed by a number so that finding one reads only a few of them."""

    def __init__(self, store: Store, name: str, count: int, is_row: Callable[[Row], bool]) -> None:
        self._store, self._cached = store, Cached(store)
        self._name, self._count, self._is_row = name, count, is_row

    def rows_in(self, number: int) -> list[Row]:
        """Those that are filed with this number's."""
        return self._cached.read(self._name_of(number), self.checked) or []

    def rows(self) -> list[Row]:
        return [row for number in range(self._count) for row in self.rows_in(number)]

    def fill(self, number: int, rows: list[Row]) -> None:
        self._cached.write(self._name_of(number), rows, rows_document(rows))

    def replace(self, number: int, new: list[Row], key_of: Callable[[Row], object]) -> None:
        """File these last in one drawer, in place of any that have their keys."""
        keys = set(map(key_of, new))
        self.fill(number, [row for row in self.rows_in(number) if key_of(row) not in keys] + new)

    def shrink(self, lightened: Callable[[Row], Row]) -> None:
        """A drawer at a time, which needs no room."""
        for number in range(self._count):
            rows = self.rows_in(number)
            if (lighter := list(map(lightened, rows))) != rows:
                self._store.write_ahead({self._name_of(number): rows_document(lighter)})

    def names(self) -> list[str]:
        return self._store.names(self._name + ":")

    def checked(self, document: Document) -> list[Row]:
        rows: list[Row] = document.get("rows", 0)
        require(isinstance(rows, list) and all(map(self._is_row, rows)))
        return rows

    def _name_of(self, number: int) -> str:
        return f"{self._name}:{number % self._count}"


def rows_document(rows: list[Row]) -> str:
    return with_parts({}, {"rows": format_rows(rows)})


def damaged_save(name: str) -> Sentence:
    if name.startswith(GAME_KEYS):
        return _("A saved game is damaged and cannot be opened. It is kept aside, untouched.")
    if name.startswith(RECORD_KEYS):
        return _("A page of your records is damaged. It is kept aside, untouched.")
    return _("A saved setting is damaged. It is kept aside, untouched.")


def newer_save(name: str) -> Sentence:
    if name.startswith(GAME_KEYS):
        return _("A saved game is from a newer version of Yukon. It is kept aside, untouched.")
    return _("Some of what is saved here is from a newer version of Yukon, and is kept aside.")
