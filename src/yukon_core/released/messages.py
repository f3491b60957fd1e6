"""The released messages that no template of today's takes the place of."""

from calendar import month_name as _months

from ..table.drawing.wording import empty_column
from ..table.input import reading
from ..table.play import wording
from ..table.saves.saved_game import SavedGame


def column_base(column: int, size: int) -> str:
    return "" if size else str(empty_column(column))


def victory(sitting: SavedGame) -> tuple[str, str]:
    title, summary = wording.victory(sitting)
    return str(title), str(summary)


def status(sitting: SavedGame) -> str:
    return str(reading.status(sitting))


def play_again(deal: str) -> str:
    return f"Play {deal.lower()} again"


def month_name(year: int, month: int) -> str:
    return f"{_months[month]} {year}"


def calendar_day(day: str, won: bool) -> str:
    year, month, number = map(int, day.split("-"))
    return f"{number} {month_name(year, month)}" + (", won" if won else "")
