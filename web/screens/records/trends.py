"""Whether the player is getting better: what the pictures show, and what may be said of it."""

from typing import TYPE_CHECKING

from app.coach.progress import CLEAN, Entry
from app.coach.rating import Rating
from app.days import day_number, month_after, month_grid, month_of
from app.storage.records import DRAWERS, Book, Calendar, read_row
from app.storage.results import GRADES, WON, percent
from app.types import T, Work
from yukon_core.language import Sentence, _, grouped
from yukon_core.puzzles import THEMES

if TYPE_CHECKING:
    Career = list[tuple[Entry, Rating]]


# How a deal went.
NOT_WON, WON_WITH_HELP, WON_ALONE = _RESULTS = range(3)

FEWEST = 5
"""Deals in a bar, puzzles in a curve or a theme, or games on one side of a comparison."""
_MOST_BARS, _MOST_LATELY, _MOST_MONTHS = 8, 100, 24
_FEWEST_FOR_A_TREND = 20
_PUZZLES_TO_SETTLE = 40
_BEYOND_CHANCE = 3
"""Standard deviations. Luck goes so far 3 times in 1,000, and a page makes a dozen tests."""


def earlier_and_lately(values: list[T]) -> tuple[list[T], list[T]]:
    split = len(values) - min(len(values) // 2, _MOST_LATELY)
    return values[:split], values[split:]


def mean(values: list[int]) -> float:
    return sum(values) / len(values)


def trend(values: list[int]) -> int:
    """1 if they are higher lately, -1 if lower, and 0 if a shuffle could well look the same."""
    if len(values) < _FEWEST_FOR_A_TREND:
        return 0
    earlier, lately = earlier_and_lately(values)
    variance = mean([value * value for value in values]) - mean(values) ** 2
    return _sign(mean(lately) - mean(earlier), variance * (1 / len(earlier) + 1 / len(lately)))


def _sign(change: float, variance: float) -> int:
    return (change > 0) - (change < 0) if change**2 > _BEYOND_CHANCE**2 * variance else 0


def results_by_grade(book: Book, in_play: int) -> Work[list[list[int]]]:
    """How each deal went, the oldest first, for each of the GRADES. One `in_play` has not lost."""
    stamped: list[list[int]] = [[] for _grade in GRADES]
    seen = set()
    for drawer in range(-1, DRAWERS):
        for row in book.drawers.rows_in(drawer) if drawer >= 0 else book.front().rows:
            record = read_row(row)
            if record and record.deal not in seen:
                seen.add(record.deal)
                result = (record.outcome == WON) + record.won_alone
                if result or record.deal != in_play:
                    # One small number is what MicroPython sorts quickly.
                    stamp = record.first_move // 60 * len(_RESULTS) + result
                    stamped[GRADES.index(record.grade)].append(stamp)
            yield
    return [[stamp % len(_RESULTS) for stamp in sorted(stamps)] for stamps in stamped]


def bars(results: list[int]) -> list[tuple[int, int]]:
    """The percentages won, and won alone, of equal runs of deals. A few get a bar each."""
    total = len(results)
    count = total if total < 4 * FEWEST else min(total // FEWEST, _MOST_BARS)
    stretches = [results[total * bar // count : total * (bar + 1) // count] for bar in range(count)]
    return [
        (percent(won_in(each), len(each)), percent(each.count(WON_ALONE), len(each)))
        for each in stretches
    ]


def won_in(results: list[int]) -> int:
    return len(results) - results.count(NOT_WON)


def wins_trend(results: list[int]) -> Sentence | None:
    """More wins that came with more hints are no progress, so those won alone speak first."""
    if alone := trend([each == WON_ALONE for each in results]):
        return (
            _("More wins on your own lately.") if alone > 0 else _("Fewer wins on your own lately.")
        )
    if won := trend([each != NOT_WON for each in results]):
        return _("More wins lately.") if won > 0 else _("Fewer wins lately.")
    return None


def slips_trend(slips: list[int]) -> Sentence | None:
    return {1: _("More slips lately."), -1: _("Fewer slips lately.")}.get(trend(slips))


def rating_trend(career: "Career") -> Sentence | None:
    """At first a rating only finds its player's level, and that is no change in the player."""
    if len(career) < 2 * _PUZZLES_TO_SETTLE:
        return None
    then, now = career[_PUZZLES_TO_SETTLE - 1][1], career[-1][1]
    way = _sign(now.value - then.value, now.variance + then.variance)
    was, count = grouped(round(then.value)), _PUZZLES_TO_SETTLE
    up = _("Up from {rating} after your first {count}.", rating=was, count=count)
    down = _("Down from {rating} after your first {count}.", rating=was, count=count)
    return {1: up, -1: down}.get(way)


def results_by_theme(career: "Career") -> list[tuple[str, int, int]]:
    """Each that was tried often enough, how many were clean at first sight, and of how many."""
    firsts: dict[str, list[bool]] = {theme: [] for theme in THEMES}
    for entry, _rating in career:
        firsts[entry.theme].append(entry.first == CLEAN)
    counts = [(theme, sum(firsts[theme]), len(firsts[theme])) for theme in THEMES]
    return [count for count in counts if count[2] >= FEWEST]


def daily_months(calendar: Calendar, today: str) -> list[tuple[str, int, int]]:
    """The latest months from the first with a win: each one's first day, days won, and days."""
    months: list[tuple[str, int, int]] = []
    this_year, this_month = month_of(today)
    for step in range(1 - _MOST_MONTHS, 1):
        year, month = month_after(this_year, this_month, step)
        days = list(filter(None, month_grid(year, month)))
        start = day_number(days[0]) - calendar.first
        won = calendar.won[max(start, 0) : max(start + len(days), 0)].count("1")
        if won or months:
            months.append((days[0], won, len(days)))
    return months
