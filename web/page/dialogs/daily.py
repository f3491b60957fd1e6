"""The daily deal, and the calendar of days won."""

from yukon_core.language import verbatim
from yukon_core.table.days import day_name, month_after, month_grid, month_of
from yukon_core.table.dealing import Dealer
from yukon_core.table.menus import records_wording as wording
from yukon_core.table.play.table import Table
from yukon_core.table.results.records import Records

from ..browser.dom import by_id, create, window
from ..browser.words import OWN_LOCALE, today, written
from ..screen.victory import figure
from .stack import Dialogs, fill


class DailyPage:
    def __init__(self, dialogs: Dialogs, table: Table, records: Records, dealer: Dealer) -> None:
        self._dialogs = dialogs
        self._table = table
        self._records = records
        self._dealer = dealer
        self._month = month_of(today())
        dialogs.add("daily", self._open)
        dialogs.commands.add("play-day", self._play)
        dialogs.commands.add("month", self._turn_month)
        dialogs.commands.add("today", self._today)

    def _open(self) -> None:
        self._month = month_of(today())
        self._fill()

    def _turn_month(self, step: str) -> None:
        self._month = min(month_after(self._month[0], self._month[1], int(step)), month_of(today()))
        self._fill()
        self._dialogs.speak(verbatim(self._month_name()))

    def _month_name(self) -> str:
        return written(day_name(self._month[0], self._month[1], 1), month="long", year="numeric")

    def _fill(self) -> None:
        table, this_day = self._table, today()
        calendar = self._records.calendar(table.game.variant)
        streaks = wording.daily_streaks(calendar.streak(this_day), calendar.longest_streak)
        fill("daily-streak", [figure(name, days) for name, days in streaks])
        by_id("play-today").hidden = calendar.has(this_day)
        by_id("replay-today").hidden = not calendar.has(this_day)
        by_id("daily-variant").textContent = str(table.game.variant.title)
        by_id("month").textContent = self._month_name()
        is_latest = self._month == month_of(this_day)
        by_id("next-month").setAttribute("aria-disabled", "true" if is_latest else "false")
        fill("weekdays", [create("small", name) for name in _weekdays()])
        cells = []
        for day in month_grid(self._month[0], self._month[1], _first_weekday()):
            if not day:
                cells.append(create("span"))
                continue
            attributes = {"data-command": "play-day", "data-argument": day}
            won = calendar.has(day)
            date = written(day, dateStyle="long")
            attributes["aria-label"] = str(wording.day_won(date)) if won else date
            if won:
                attributes["class"] = "won"
            if day == this_day:
                attributes["aria-current"] = "date"
            elif day > this_day:
                attributes["disabled"] = ""
            cells.append(create("button", str(int(day[-2:])), attributes))
        fill("calendar", cells)

    def _today(self) -> None:
        """Today's deal, or the calendar if that deal is won or is on the table already."""
        table, day = self._table, today()
        if table.saved.day == day or self._records.calendar(table.game.variant).has(day):
            self._dialogs.commands.do("daily")
        else:
            self._dealer.daily(day)

    def _play(self, day: str = "") -> None:
        self._dialogs.close()
        self._dealer.daily(day or today())


def _first_weekday() -> int:
    """From 1 for Monday to 7 for Sunday. Browsers have this under two names, and Firefox none."""
    locale = window.Intl.Locale.new(OWN_LOCALE)
    if hasattr(locale, "getWeekInfo"):
        return int(locale.getWeekInfo().firstDay)
    return int(locale.weekInfo.firstDay) if hasattr(locale, "weekInfo") else 1


def _weekdays() -> list[str]:
    """Their short names, in a week's order. The year 2024 began on a Monday."""
    first = _first_weekday()
    week = [day_name(2024, 1, first + day) for day in range(7)]
    names = [written(day, weekday="short") for day in week]
    # Portugal's short names are whole words, and too wide for a phone's columns.
    fit = max(len(name) for name in names) <= 4
    return names if fit else [written(day, weekday="narrow") for day in week]
