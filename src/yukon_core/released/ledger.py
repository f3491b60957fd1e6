"""The records as they were released: a ledger of format 1's rows, here worked out from today's."""

from datetime import date
from typing import Any

from ..table.days import day_number
from ..table.results import attempts, records
from ..table.results.calendar import CALENDAR
from ..table.results.figures import Streak, percent
from ..table.saves.saved_game import SavedGame
from ..table.saves.store import format_document
from ..table.transfer import format_1
from ..variants import Variant

RECORDS = "records:"
UNFINISHED, SHOWN, WON = attempts.GIVEN_UP, attempts.SOLVED, attempts.WON


class Attempt:
    def __init__(self, left: int, hidden: int, moves: int, seconds: int) -> None:
        self.left, self.hidden, self.moves, self.seconds = left, hidden, moves, seconds

    def row(self) -> list[int]:
        return [self.left, self.hidden, self.moves, self.seconds]


def as_released(new: attempts.Attempt) -> Attempt:
    return Attempt(new.left, new.hidden, new.moves, new.seconds)


def attempt_of(sitting: SavedGame) -> Attempt:
    return as_released(attempts.attempt_of(sitting))


class Entry:
    def __init__(self, row: list[int]) -> None:
        self.when, self.outcome, self.fastest = row[:3]
        self.best = Attempt(*row[3:]) if row[3:] else None

    def row(self) -> list[int]:
        return [self.when, self.outcome, self.fastest] + (self.best.row() if self.best else [])

    def merge(self, other: "Entry") -> None:
        if other.outcome > self.outcome:
            self.when, self.outcome = other.when, other.outcome
        self.fastest = min(self.fastest or other.fastest, other.fastest or self.fastest)
        if other.best and (not self.best or other.best.row() < self.best.row()):
            self.best = other.best


def _old_rows(rows: list[str]) -> dict[str, list[int]]:
    old, when = {}, 0
    for record in sorted(map(attempts.parse_row, rows), key=lambda record: record.first_move):
        when = max(record.first_move, when + 1)
        times = [attempt.seconds for attempt in record.attempts if attempt.sets_bests]
        entry = Entry([when, record.outcome, min(times, default=0)])
        entry.best = as_released(best) if (best := record.best()) else None
        old[str(record.deal)] = entry.row()
    return old


class Ledger:
    def __init__(self, document: dict[str, Any]) -> None:
        format_1.read_ledger(document)
        self.rows: dict[str, list[int]] = document.get("deals") or _old_rows(
            document.get("rows", [])
        )
        self.days: list[str] = document.get("days", [])

    @property
    def wins(self) -> int:
        return sum(Entry(row).outcome == WON for row in self.rows.values())

    def entry(self, number: int) -> Entry | None:
        row = self.rows.get(str(number))
        return Entry(row) if row else None

    def add(self, number: int, news: Entry) -> None:
        entry = self.entry(number) or news
        entry.merge(news)
        self.rows[str(number)] = entry.row()

    def merge(self, other: "Ledger") -> None:
        for number, row in other.rows.items():
            self.add(int(number), Entry(row))
        self.days += other.days

    def to_text(self) -> str:
        return format_document({"deals": self.rows, "days": sorted(set(self.days))})


class Records(records.Records):
    def ledger(self, variant: Variant) -> Ledger:
        ledger = Ledger({"rows": self.book(variant).whole().rows})
        ledger.days = [
            date.fromordinal(day).isoformat() for day in self.calendar(variant).numbers()
        ]
        return ledger

    def write(self, variant: Variant, ledger: Ledger) -> None:
        if ledger.to_text() != self.ledger(variant).to_text():
            self.reset(variant, [])
            self._store.remove(CALENDAR + variant.id)
            entries = format_1.read_ledger({"deals": ledger.rows})[0]
            days = [day_number(day) for day in ledger.days]
            for _ in format_1.contents_of([], {variant: (entries, days)}, {}).join(self._store):
                pass

    def note(self, sitting: SavedGame, *, attempt_over: bool) -> None:
        sitting.begin_attempt(sitting.attempt_began or self.time_to_begin(sitting))
        self.note_move(sitting, may_be_a_daily=False)
        if attempt_over:
            self.note_end(sitting)


class Statistics:
    def __init__(self, ledger: Ledger, ongoing: list[int]) -> None:
        entries = [(int(number), Entry(row)) for number, row in ledger.rows.items()]
        self.history = sorted(entries, key=lambda pair: (pair[1].when, pair[0]))
        outcomes = [entry.outcome for _, entry in self.history]
        self.played, self.won, self.shown = len(outcomes), *map(outcomes.count, (WON, SHOWN))
        streak = format_1.streak_of(
            format_1.read_ledger({"deals": ledger.rows})[0], ongoing, Streak({})
        )
        self.streak, self.longest_streak = streak.length, streak.longest
        wins = [entry for _, entry in self.history if entry.fastest]
        self.best_time = min([entry.fastest for entry in wins], default=0)
        self.fewest_moves = min([entry.best.moves for entry in wins if entry.best], default=0)

    @property
    def win_percent(self) -> int:
        return percent(self.won, self.played)
