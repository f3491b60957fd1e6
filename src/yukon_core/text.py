"""Text from outside: reading it, and quoting it in a complaint."""

import json

from .language import pgettext

_LONGEST_QUOTE = 24
_MOST_DIGITS = 18


def quoted(value: object) -> str:
    """A short, one-line quotation that is safe to print."""
    text = str(value)
    shown = "".join(" " if char < " " else char for char in text[:_LONGEST_QUOTE])
    shown += "…" if len(text) > _LONGEST_QUOTE else ""
    return str(pgettext("quotation", "“{text}”", text=shown))


def whole_number(text: str) -> int | None:
    """The value of plain digits. Unlike `int`, it takes the same on every runtime."""
    if 0 < len(text) <= _MOST_DIGITS and not text.strip("0123456789"):
        return int(text)
    return None


def decode(data: bytes) -> str:
    """A file's text, from UTF-8 or UTF-16. A byte that is neither becomes U+FFFD."""
    return data.decode(json.detect_encoding(data), "replace")
