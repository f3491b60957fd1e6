"""Versioned JSON documents in the browser's storage. What cannot be read is never overwritten."""

import json

from ...language import Sentence, verbatim
from . import wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol, TypeVar

    Document = dict[str, Any]
    T = TypeVar("T")

    class Storage(Protocol):
        """Text by name. `put` raises OSError when storage is full or denied."""

        def get(self, name: str) -> str | None: ...
        def put(self, name: str, text: str) -> None: ...
        def remove(self, name: str) -> None: ...
        def names(self) -> list[str]: ...


FORMAT = 2
SPARE = "~"
"""Added to a name whose own place holds something unreadable."""


class NewerFormatError(ValueError):
    """A later version of the game wrote this."""


def parse_document(text: str) -> "Document":
    try:
        document = json.loads(text)
    except RuntimeError:
        raise ValueError("nested too deeply") from None
    if not isinstance(document, dict) or not is_count(document.get("format")):
        raise ValueError("no format")
    if document["format"] > FORMAT:
        raise NewerFormatError
    return document


def format_document(document: "Document") -> str:
    stamped = dict(document)
    stamped["format"] = FORMAT
    return json.dumps(stamped)


def with_parts(document: "Document", parts: dict[str, str]) -> str:
    """A document with large parts that are JSON already. MicroPython's `json` crawls on those."""
    pieces = [format_document(document)[:-1]]
    for key in sorted(parts):
        pieces += [', "', key, '": ', parts[key]]
    return "".join(pieces + ["}"])


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 10**12


def require(condition: object) -> None:
    if not condition:
        raise ValueError("damaged")


def count_in(document: "Document", key: str, missing: int = -1) -> int:
    value: int = document.get(key, missing)
    require(is_count(value))
    return value


def text_in(document: "Document", key: str) -> str:
    value: str = document.get(key, 0)
    require(isinstance(value, str))
    return value


def list_in(document: "Document", key: str, kind: type) -> "list[Any]":
    value: list[Any] = document.get(key, 0)
    require(isinstance(value, list) and set(map(type, value)) <= {kind})
    return value


def part_in(document: "Document", key: str) -> "Document":
    """A document within another. One that is left out is empty."""
    value: Document = document.get(key, {})
    require(isinstance(value, dict))
    return value


class Store:
    """Whatever storage refuses is held in memory, so that play goes on."""

    def __init__(self, storage: "Storage") -> None:
        self.storage = storage
        self.warnings: list[Sentence] = []
        self._warned: set[Sentence] = set()
        self._unsaved: dict[str, tuple[str, str | None]] = {}
        """Refused text, and what storage held at the time."""
        self._places: dict[str, str] = {}
        """Where a name's document is, if not in its own place. Reading moves it past damage."""

    def read(self, name: str, load: "Callable[[Document], T]") -> "T | None":
        """What `load` makes of a document. It raises ValueError if the document is damaged."""
        warning = None
        while (text := self.text(name)) is not None:
            try:
                return load(parse_document(text))
            except NewerFormatError:
                warning = wording.newer_save(name)
            except ValueError:
                warning = wording.damaged_save(name)
            self._places[name] = self._places.get(name, name) + SPARE
        if warning:
            self.warn(warning)
        return None

    def text(self, name: str) -> str | None:
        return self._text_at(self._places.get(name, name))

    def write(self, name: str, text: str) -> bool:
        """Write where the last `read` of this name ended. False if storage refused."""
        place = self._places.get(name, name)
        self._unsaved.pop(place, None)
        for earlier in list(self._unsaved):
            held = self._text_at(earlier)
            if held and self._unsaved.pop(earlier, None) and not self._put(earlier, held):
                break
        return self._put(place, text)

    def hold(self, texts: dict[str, str]) -> None:
        """Keep in memory what storage has just refused."""
        for place, text in texts.items():
            self._unsaved[place] = text, self.storage.get(place)

    def unsaved(self) -> dict[str, str | None]:
        """What only memory holds, for another store to `hold`."""
        return {place: held[0] for place, held in self._unsaved.items()}

    def is_all_saved(self) -> bool:
        return not self._unsaved

    def on(self, draft: "Storage") -> "Store":
        """A store over a draft of this one's storage, which passes over the same damage."""
        other = Store(draft)
        other._places = self._places
        return other

    def _put(self, place: str, text: str) -> bool:
        try:
            self.storage.put(place, text)
        except OSError as error:
            self._unsaved[place] = text, self.storage.get(place)
            cause = error.args[0] if error.args else None
            self.warn(cause if isinstance(cause, Sentence) else verbatim(str(error)))
        return place not in self._unsaved

    def _text_at(self, place: str) -> str | None:
        stored = self.storage.get(place)
        if place in self._unsaved and self._unsaved[place][1] != stored:
            del self._unsaved[place]  # Another tab has written since, and must not be erased.
        return self._unsaved[place][0] if place in self._unsaved else stored

    def remove(self, name: str) -> None:
        place = self._places.get(name, name)
        self._unsaved.pop(place, None)
        self.storage.remove(place)

    def names(self, start: str) -> list[str]:
        """In no order."""
        places = self.storage.names() + list(self._unsaved)
        return list({place.rstrip(SPARE) for place in places if place.startswith(start)})

    def dismiss_warnings(self) -> None:
        self.warnings = []

    def warn(self, warning: Sentence) -> None:
        """Tell the player, once."""
        if warning not in self._warned:
            self._warned.add(warning)
            self.warnings.append(warning)
