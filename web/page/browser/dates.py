"""The player's date, and dates as people write them."""

from yukon_core.table.dealing.days import day_name

from .dom import root, to_js, window


def today() -> str:
    now = window.Date.new()
    return day_name(now.getFullYear(), now.getMonth() + 1, now.getDate())


def written(day: str, **style: str) -> str:
    """`style` is as for `Intl.DateTimeFormat`."""
    noon = window.Date.new(day + "T12:00")
    return str(noon.toLocaleDateString(_locale(), to_js(style)))


def _locale() -> str:
    """The browser's own locale if it is of the page's language, for its order of day and month."""
    own: str = window.navigator.language
    return own if own.partition("-")[0] == root.lang else str(root.lang)
