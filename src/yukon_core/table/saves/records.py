"""One entry for each deal played, so that a deal counts once whatever Undo and Restart do.

Every change reads the stored ledger first, so that two tabs never erase each other's wins.
"""

from ...text import whole_number
from ...variants import Variant
from .saved_game import SavedGame
from .store import Store, format_document, is_count, require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .store import Document

RECORDS = "records:"

# Outcomes. A better one replaces a worse.
UNFINISHED, SHOWN, WON = range(3)


class Attempt:
    """How far one try at a deal got. `left` counts cards not home, `hidden` those face down."""

    def __init__(self, left: int, hidden: int, moves: int, seconds: int) -> None:
        self.left = left
        self.hidden = hidden
        self.moves = moves
        self.seconds = seconds

    def row(self) -> list[int]:
        """Of two attempts, the better has the lesser row."""
        return [self.left, self.hidden, self.moves, self.seconds]


def attempt_of(saved: SavedGame) -> Attempt:
    position = saved.game.position
    left = 52 * position.variant.decks - sum(position.foundations)
    seconds = int(saved.attempt_seconds)
    return Attempt(left, sum(position.hidden), saved.game.move_count, seconds)


class Entry:
    """A deal's record. `fastest` is the time of its quickest win, and 0 if there is none."""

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


class Ledger:
    """A variant's entries by deal number, and the dates whose daily deal was won."""

    def __init__(self, document: "Document") -> None:
        self.rows: dict[str, list[int]] = document.get("deals", {})
        self.days: list[str] = document.get("days", [])
        require(isinstance(self.rows, dict) and isinstance(self.days, list))
        require(all(isinstance(day, str) for day in self.days))
        for number, row in self.rows.items():
            require(whole_number(number) and isinstance(row, list) and len(row) in (3, 7))
            require(all(map(is_count, row)) and row[1] <= WON)

    @property
    def wins(self) -> int:
        return sum(row[1] == WON for row in self.rows.values())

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


class Records:
    def __init__(self, store: Store, now: "Callable[[], float]") -> None:
        self._store = store
        self._now = now
        self._known: dict[str, tuple[str | None, Ledger]] = {}
        self._unsaved: set[str] = set()

    def ledger(self, variant: Variant) -> Ledger:
        name = RECORDS + variant.id
        if name not in self._known or self._known[name][0] != self._store.text(name):
            ledger = self._store.read(name, Ledger) or Ledger({})
            ours = self._known.get(name)
            self._known[name] = self._store.text(name), ledger
            if ours and name in self._unsaved:
                ledger.merge(ours[1])
                self.write(variant, ledger)
        return self._known[name][1]

    def write(self, variant: Variant, ledger: Ledger) -> None:
        name, text = RECORDS + variant.id, ledger.to_text()
        self._known[name] = text, ledger
        self._unsaved.discard(name)
        if not self._store.write(name, text):
            self._unsaved.add(name)

    def reset(self, variant: Variant) -> None:
        self.write(variant, Ledger({}))

    def note(self, saved: SavedGame, *, attempt_over: bool) -> None:
        """Count the deal as played, and weigh an attempt that was won or given up."""
        game = saved.game
        ledger = self.ledger(game.variant)
        # Streaks follow the order of `when`, so it must rise even if the device's clock does not.
        when = max([int(self._now())] + [row[0] + 1 for row in ledger.rows.values()])
        news = Entry([when, UNFINISHED, 0])
        if game.position.won:
            news.outcome = SHOWN if saved.finished_by_solver else WON
        if attempt_over and saved.is_own_work:
            news.best = attempt_of(saved)
            news.fastest = max(1, news.best.seconds) if news.outcome == WON else 0
        if news.outcome == WON and saved.day:
            ledger.days.append(saved.day)
        ledger.add(game.number, news)
        self.write(game.variant, ledger)
