"""Text from outside: reading it, and quoting it in a complaint."""

_LONGEST_QUOTE = 24
_MOST_DIGITS = 18


def quoted(value: object) -> str:
    """A short, one-line quotation that is safe to print."""
    text = str(value)
    shown = "".join(" " if char < " " else char for char in text[:_LONGEST_QUOTE])
    return "“" + shown + ("…”" if len(text) > _LONGEST_QUOTE else "”")


def whole_number(text: str) -> int | None:
    """The value of plain digits. Unlike `int`, it takes the same on every runtime."""
    if 0 < len(text) <= _MOST_DIGITS and not text.strip("0123456789"):
        return int(text)
    return None


def decode(data: bytes) -> str:
    """A file's text, whether it was saved as UTF-8, as UTF-16 or in a Windows code page."""
    if data[:2] == b"\xff\xfe" or data[1:2] == b"\0":
        return data.decode("utf-16-le", "replace")
    if data[:2] == b"\xfe\xff" or data[:1] == b"\0":
        return data.decode("utf-16-be", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeError:
        return data.decode("cp1252", "replace")
