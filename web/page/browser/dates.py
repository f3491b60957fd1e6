"""The player's date, and dates as people write them."""

from yukon_core.table.days import day_name

from .dom import to_js, window
from .words import LOCALE

_days_and_months = {"": ""}


def today() -> str:
    now = window.Date.new()
    return day_name(now.getFullYear(), now.getMonth() + 1, now.getDate())


def written(when: str, **style: str) -> str:
    """`style` is as for `Intl.DateTimeFormat`."""
    noon = window.Date.new(when + "T12:00")
    return str(noon.toLocaleDateString(LOCALE, to_js(style)))


def day_and_month(day: str) -> str:
    """`25 Dec`, with the year if that is another. It is kept, since every frame asks."""
    if day not in _days_and_months:
        style = {} if day[:4] == today()[:4] else {"year": "numeric"}
        _days_and_months[day] = written(day, day="numeric", month="short", **style)
    return _days_and_months[day]


def moment(seconds: int) -> str:
    """`25 Dec, 20:41` for a time stamp, with the year if that is another."""
    then = window.Date.new(seconds * 1000.0)
    style = {"day": "numeric", "month": "short", "hour": "numeric", "minute": "2-digit"}
    if then.getFullYear() != int(today()[:4]):
        style["year"] = "numeric"
    return str(then.toLocaleString(LOCALE, to_js(style)))
