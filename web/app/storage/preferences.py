"""The player's settings."""

from typing import Any

from app.storage.store import Store, format_document, require
from app.types import Document

PREFERENCES = "preferences"
ZOOMS = range(75, 201)
_LONGEST_LANGUAGE_TAG = 35
_MOST_OVERRULED = 20

DEFAULTS: Document = {
    "table": "#17603f",
    "back": "blue",
    "deck": "classic",
    "zoom": 100,
    "four_colour": False,
    "high_contrast": False,
    "left_handed": False,
    "sound": True,
    "steady_hands": False,
    "one_tap": False,
    "told_of_one_tap": False,
    "told_of_taps": False,
    "auto_home": False,
    "hide_clock": False,
    "show_fits": False,
    "fair_hints_only": False,
    "always_judge": False,
    "deals": "suited",
    "language": "",
    "overruled": "",
    "times_told_to_press_again": 0,
}
CHOICES = {
    "back": ("blue", "red", "green", "plum", "slate"),
    "deck": ("classic", "storybook"),
    "deals": ("suited", "winnable", "easy", "medium", "hard", "any"),
}


def is_colour(text: str) -> bool:
    return len(text) == 7 and text[0] == "#" and not text[1:].strip("0123456789abcdef")


def is_allowed(key: str, value: Any) -> bool:
    if key not in DEFAULTS or type(value) is not type(DEFAULTS[key]):
        return False
    if key == "table":
        return is_colour(value)
    if key == "language":
        return len(value) <= _LONGEST_LANGUAGE_TAG
    if key == "zoom":
        return value in ZOOMS
    return key not in CHOICES or value in CHOICES[key]


def check_preferences(document: Document) -> Document:
    require(all(is_allowed(key, document[key]) for key in document if key in DEFAULTS))
    return document


class Preferences:
    """`overrides` come from the address, and hold until the player chooses otherwise."""

    def __init__(self, store: Store, overrides: Document) -> None:
        self._store = store
        self._overrides = overrides
        self.revision = 0
        """Rises whenever a setting may have changed."""
        self.reload()

    def __getitem__(self, key: str) -> Any:
        return self._overrides.get(key, self._stored.get(key, DEFAULTS[key]))

    def choose(self, key: str, value: object) -> None:
        require(is_allowed(key, value))
        with self._store:
            self.reload()
            if key in self._overrides:
                # An embed's address will say the same at each load.
                overruled = self["overruled"].split()[-_MOST_OVERRULED:]
                self._stored["overruled"] = " ".join(overruled + [self._override(key)])
                del self._overrides[key]
            self._stored[key] = value
            self._store.write(PREFERENCES, format_document(self._stored))

    def chosen(self) -> Document:
        self.reload()
        return dict(self._stored)

    def drop_overrides(self) -> None:
        self._overrides.clear()
        self.reload()

    def reload(self) -> None:
        self.revision += 1
        self._stored: Document = self._store.read(PREFERENCES, check_preferences) or {}
        for key in list(self._overrides):
            if self._override(key) in self["overruled"].split():
                del self._overrides[key]

    def _override(self, key: str) -> str:
        return f"{key}={self._overrides[key]}"
