"""The daily deal, and the calendar of days won."""

from yukon_core.table.days import day_name, month_after, month_grid
from yukon_core.table.dealer import Dealer
from yukon_core.table.messages import menus as messages

from ..dom import by_id, create, window
from .stack import Dialogs, fill


def today() -> tuple[int, int, int]:
    """The player's local date."""
    now = window.Date.new()
    return now.getFullYear(), now.getMonth() + 1, now.getDate()


class DailyPage:
    def __init__(self, dialogs: Dialogs, dealer: Dealer) -> None:
        self._dialogs = dialogs
        self._dealer = dealer
        self._month = today()[:2]
        dialogs.add("daily", self._open)
        dialogs.commands.update({"play-day": self._play, "month": self._turn_month})

    def _open(self) -> None:
        self._month = today()[:2]
        self._fill()

    def _turn_month(self, step: str) -> None:
        self._month = min(month_after(self._month[0], self._month[1], int(step)), today()[:2])
        self._fill()
        self._dialogs.table.speech.append(messages.month_name(*self._month))

    def _fill(self) -> None:
        table, this_day = self._dialogs.table, day_name(*today())
        won = table.records.ledger(table.game.variant).days
        by_id("daily-variant").textContent = table.game.variant.name
        by_id("month").textContent = messages.month_name(*self._month)
        cells = []
        for day in month_grid(*self._month):
            if not day:
                cells.append(create("span"))
                continue
            attributes = {"data-command": "play-day", "data-argument": day}
            attributes["aria-label"] = messages.calendar_day(day, day in won)
            if day in won:
                attributes["class"] = "won"
            if day == this_day:
                attributes["aria-current"] = "date"
            elif day > this_day:
                attributes["disabled"] = ""
            cells.append(create("button", str(int(day[-2:])), attributes))
        fill("calendar", cells)

    def _play(self, day: str) -> None:
        self._dialogs.close()
        self._dealer.daily(day or day_name(*today()))
