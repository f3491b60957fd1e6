"""The daily deal, and the calendar of days won."""

from app.days import day_name, day_number, month_after, month_grid, month_of
from app.dealing import Dealer, daily_deal
from app.studies.puzzles import Practice
from app.tab import Tab
from app.types import Js
from page.browser.dom import by_id, create, show_state, window
from page.browser.words import OWN_LOCALE, today, written
from screens.dialogs import Dialogs, VariantSelect, figure, fill_list
from screens.games.choices import grade_name
from screens.practice.dialog import offer_three
from yukon_core.language import Sentence, _, in_a_row, ngettext, paragraph, pgettext, verbatim
from yukon_core.origin import Origin
from yukon_core.variants import VARIANTS


class DailyPage:
    def __init__(self, dialogs: Dialogs, tab: Tab, dealer: Dealer, practice: Practice) -> None:
        self._dialogs, self._table, self._records = dialogs, tab.table, tab.records
        self._dealer, self._practice = dealer, practice
        variants, locked = VARIANTS.values(), tab.address.locked
        self._select = VariantSelect("daily-variant", variants, locked, self._fill)
        self._month = month_of(today())
        dialogs.add("daily", self._open)
        dialogs.commands.add("play-day", self._play)
        dialogs.commands.add("month", self._turn_month)

    def _open(self) -> None:
        self._month = month_of(today())
        self._select.choose(self._table.game.variant)

    def _turn_month(self, step: str) -> None:
        self._month = min(month_after(self._month[0], self._month[1], int(step)), month_of(today()))
        self._fill_month()
        self._dialogs.speak(verbatim(by_id("month").textContent))

    def _fill(self) -> None:
        self._fill_month()
        variant, this_day = self._select.variant, today()
        calendar = self._records.calendar(variant)
        streaks = (
            (pgettext("days", "Streak"), calendar.streak(this_day)),
            (pgettext("days", "Longest streak"), calendar.longest_streak),
        )
        fill_list("daily-streak", [figure(name, _days(count)) for name, count in streaks if count])
        for id_, is_for_a_win in (("play-today", False), ("replay-today", True)):
            by_id(id_).hidden = calendar.has(this_day) != is_for_a_win
            by_id(id_).lastElementChild.textContent = str(self._grade(this_day) or "")
        with_puzzles = self._practice.variant_for(variant)
        by_id("daily-puzzles").hidden = not with_puzzles
        if with_puzzles:
            offer_three("daily-three", self._practice, with_puzzles)

    def _fill_month(self) -> None:
        variant, this_day = self._select.variant, today()
        calendar = self._records.calendar(variant)
        year, month = self._month
        by_id("month").textContent = written(day_name(year, month, 1), month="long", year="numeric")
        show_state(by_id("next-month"), "disabled", self._month == month_of(this_day))
        fill_list("weekdays", [create("small", name) for name in _weekdays()])
        days = month_grid(year, month, _first_weekday())
        won = [day for day in days if day and calendar.has(day)]
        starred = self._records.starred(variant, [day_number(day) for day in won])
        alone = [day for day in won if day_number(day) in starred]
        cells = [self._cell(day, this_day, day in won, day in alone) for day in days]
        fill_list("calendar", cells)
        by_id("month-count").textContent = str(month_count(len(won), len(alone)))

    def _grade(self, day: str) -> Sentence | None:
        variant = self._select.variant
        return grade_name(Origin(variant, daily_deal(variant, day)))

    def _cell(self, day: str, this_day: str, won: bool, alone: bool) -> Js:
        if not day:
            return create("span")
        grade = self._grade(day) if day <= this_day else None
        # Translators: of a day in the calendar, read aloud after its date.
        outcome = _("won on your own") if alone else pgettext("a day", "won") if won else None
        parts = written(day, dateStyle="long"), grade, outcome
        label = str(in_a_row([part for part in parts if part]))
        attributes = {"data-command": "play-day", "data-argument": day, "aria-label": label}
        attributes["class"] = "won alone" if alone else "won" if won else ""
        attributes["title"] = str(grade or "")
        if day == this_day:
            attributes["aria-current"] = "date"
        elif day > this_day:
            attributes["disabled"] = ""
        return create("button", str(int(day[-2:])), attributes)

    def _play(self, day: str = "") -> None:
        self._dialogs.close()
        self._dealer.daily(day or today(), self._select.variant)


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


def month_count(won: int, alone: int) -> Sentence:
    if not won:
        return _("No day of this month is won yet.")
    days = ngettext("{count} day won.", "{count} days won.", won)
    return paragraph([days, _("★ On your own: {count}.", count=alone)]) if alone else days


def _days(count: int) -> str:
    return str(ngettext("{count} day", "{count} days", count))
