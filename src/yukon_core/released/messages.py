"""The released messages that no template of today's takes the place of."""

from calendar import month_name as _months
from typing import Any

from ..summary import summary
from ..table.drawing.wording import empty_column
from ..table.input import reading
from ..table.play import wording
from ..table.saves.saved_game import SavedGame
from ..table.saves.wording import cards_home, duration, move_count
from ..variants import VARIANTS, Variant
from .ledger import SHOWN, WON, Attempt, Entry, Statistics

THINKING = str(wording.THINKING)


def loading(percent: int) -> str:
    return f"Fetching the solver: {percent}%" if percent < 100 else "Starting the solver…"


def column_base(column: int, size: int) -> str:
    return "" if size else str(empty_column(column))


def victory(sitting: SavedGame) -> tuple[str, str]:
    title, summary = wording.victory(sitting)
    return str(title), str(summary)


def status(sitting: SavedGame) -> str:
    return str(reading.status(sitting))


def variant_summary(variant: Variant) -> str:
    return str(summary(variant))


def beside_best(attempt: Attempt, best: Attempt, timed: bool) -> str:
    def told(each: Attempt) -> str:
        state = f"{each.left} card{'s' * (each.left != 1)} left" if each.left else "won"
        return f"{state}, {move_count(each.moves)}" + f", {duration(each.seconds)}" * timed

    return f"This try: {told(attempt)}.\nYour best: {told(best)}."


def saved_game(save: dict[str, Any]) -> tuple[str, str]:
    deal = f"daily {save['day']}" if save["day"] else f"deal {save['deal']}"
    detail = f"{move_count(save['moves'])}, {cards_home(save['home'])}"
    return f"{VARIANTS[save['variant']].name}, {deal}", detail


def discard(title: str) -> str:
    return f"Discard {title}"


def confirm_discard(title: str) -> tuple[str, str]:
    return f"Discard your game of {title}? This cannot be undone.", "Discard it"


def play_again(deal: str) -> str:
    return f"Play {deal.lower()} again"


def month_name(year: int, month: int) -> str:
    return f"{_months[month]} {year}"


def calendar_day(day: str, won: bool) -> str:
    year, month, number = map(int, day.split("-"))
    return f"{number} {month_name(year, month)}" + (", won" if won else "")


def figures(statistics: Statistics) -> list[tuple[str, str]]:
    return [
        ("Played", str(statistics.played)),
        ("Won", str(statistics.won)),
        ("Win rate", f"{statistics.win_percent}%" if statistics.played else "–"),
        ("Streak", str(statistics.streak)),
        ("Longest streak", str(statistics.longest_streak)),
        ("Best time", duration(statistics.best_time) if statistics.best_time else "–"),
        ("Fewest moves", str(statistics.fewest_moves or "–")),
        ("Finished by the solver", str(statistics.shown)),
    ]


def outcome(entry: Entry) -> str:
    if entry.outcome == WON and entry.fastest and entry.best:
        return f"Won in {move_count(entry.best.moves)}, {duration(entry.fastest)}"
    return {WON: "Won", SHOWN: "Finished by the solver"}.get(entry.outcome, "Not won yet")
