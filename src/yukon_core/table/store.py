"""Versioned JSON documents in the browser's storage. What cannot be read is never overwritten."""

import json

from .messages import play as messages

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


FORMAT = 1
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


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 10**12


def require(condition: object) -> None:
    if not condition:
        raise ValueError("damaged")


class Store:
    """Whatever storage refuses is held in memory, so that play goes on."""

    def __init__(self, storage: "Storage") -> None:
        self.storage = storage
        self.warnings: list[str] = []
        self._warned: set[str] = set()
        self._unsaved: dict[str, str] = {}
        self._places: dict[str, str] = {}
        """Where a name's document is, if not in its own place. Reading moves it past damage."""

    def read(self, name: str, load: "Callable[[Document], T]") -> "T | None":
        """What `load` makes of a document. It raises ValueError if the document is damaged."""
        warning = None
        while (text := self.text(name)) is not None:
            try:
                return load(parse_document(text))
            except NewerFormatError:
                warning = messages.newer_save(name)
            except ValueError:
                warning = messages.damaged_save(name)
            self._places[name] = self._places.get(name, name) + SPARE
        if warning:
            self.warn(warning)
        return None

    def text(self, name: str) -> str | None:
        place = self._places.get(name, name)
        return self._unsaved.get(place) or self.storage.get(place)

    def write(self, name: str, text: str) -> None:
        """Write where the last `read` of this name ended."""
        self._unsaved[self._places.get(name, name)] = text
        for place in list(self._unsaved):
            try:
                self.storage.put(place, self._unsaved[place])
                del self._unsaved[place]
            except OSError as error:
                self.warn(str(error))

    def remove(self, name: str) -> None:
        place = self._places.get(name, name)
        self._unsaved.pop(place, None)
        self.storage.remove(place)

    def names(self, start: str) -> list[str]:
        places = self.storage.names() + list(self._unsaved)
        return sorted({place.rstrip(SPARE) for place in places if place.startswith(start)})

    def warn(self, warning: str) -> None:
        """Tell the player, once."""
        if warning not in self._warned:
            self._warned.add(warning)
            self.warnings.append(warning)
