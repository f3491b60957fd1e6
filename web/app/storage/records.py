"""Writes down what happens, as it happens. No figure depends on which games are open or kept.

A variant's book has a front page with the figures and the latest rows, so whatever happens is one
small write. Older rows are filed in drawers, by deal number.
"""

from collections.abc import Callable, Iterator

from app.days import day_number
from app.storage.results import WON, Attempt, DealRecord, Figures, attempt_of, deal_of, parse_row
from app.storage.saved_game import LINK, SavedGame
from app.storage.store import (
    Cached,
    Drawers,
    Store,
    count_in,
    format_document,
    list_in,
    require,
    text_in,
    with_parts,
)
from app.types import Document
from yukon_core.variants import VARIANTS, Variant

DAYS, STARS = "days:", "stars:"
"""The records tell which days were won alone. Before a reset, those are noted as stars."""
_LAST_DAY = day_number("9999-12-31")

RESULTS = "results:"
ON_THE_FRONT_PAGE = 100
DRAWERS = 128

LOGS, FILED_LOGS, SLIPS = "log:", "filed:", "slips:"
"""The logs come with the extras, but a reset must know where a variant's slips are."""


class Calendar:
    """`won` has a 1 or a 0 for each day from the `first`, which is a day's number."""

    def __init__(self, document: Document) -> None:
        self.first = count_in(document, "first", 0)
        self.won = text_in(document, "won")
        require(not self.won.strip("01") and self.first + len(self.won) <= _LAST_DAY + 1)

    def has(self, day: str) -> bool:
        index = day_number(day) - self.first
        return index >= 0 and self.won[index : index + 1] == "1"

    def streak(self, today: str) -> int:
        """The days won in a row, up to today or, while today's is still to play, yesterday."""
        end = day_number(today) - self.first + self.has(today)
        return end - len(self.won[:end].rstrip("1")) if 0 < end <= len(self.won) else 0

    @property
    def longest_streak(self) -> int:
        return max(map(len, self.won.split("0")))

    def numbers(self) -> list[int]:
        return [self.first + index for index, mark in enumerate(self.won) if mark == "1"]

    def add(self, numbers: list[int]) -> None:
        if days := set(self.numbers() + numbers):
            self.first = min(days)
            self.won = "".join(["01"[day in days] for day in range(self.first, max(days) + 1)])

    def to_document(self) -> Document:
        return {"first": self.first, "won": self.won}


def _is_row(row: object) -> bool:
    return isinstance(row, str) and not row.strip("0123456789 ;")


class Page:
    """`rows` run from the oldest, and overrule any for the same deals in the drawers."""

    def __init__(self, document: Document) -> None:
        self.figures = Figures(document)
        self.rows: list[str] = list_in(document, "rows", str)
        require(_is_row("".join(self.rows)))

    def to_text(self) -> str:
        rows = '["' + '","'.join(self.rows) + '"]' if self.rows else "[]"
        return with_parts(self.figures.to_document(), {"rows": rows})


class Book:
    def __init__(self, store: Store, variant: Variant) -> None:
        self.name = RESULTS + variant.id
        self.drawers = Drawers(store, self.name, DRAWERS, _is_row)
        self._cached = Cached(store)

    def front(self) -> Page:
        """As stored this moment, so that no change erases another tab's."""
        return self._cached.read(self.name, Page) or Page({"rows": []})

    def find(self, deal: int) -> DealRecord | None:
        return _find(self.front().rows, deal) or _find(self.drawers.rows_in(deal), deal)

    def latest(self) -> Iterator[DealRecord]:
        """Those on the front page, the latest first."""
        for row in reversed(self.front().rows):
            if record := read_row(row):
                yield record

    def earlier(self) -> Iterator[DealRecord]:
        """Those in the drawers, the one that was begun last first."""
        rows = self.whole().rows[: -len(self.front().rows) or None]
        for row in sorted(rows, key=lambda row: row.partition(" ")[2], reverse=True):
            if record := read_row(row):
                yield record

    def enter(self, page: Page, news: DealRecord) -> None:
        """Add to a deal's record, and write the page."""
        old = self.find(news.deal)
        new, start = old.joined(news) if old else news, f"{news.deal} "
        page.figures.replace(old, new, just_now=True)
        page.rows = [row for row in page.rows if not row.startswith(start)] + [str(new)]
        self.write(page)

    def whole(self) -> Page:
        """The front page with the drawers' rows before its own."""
        front, page = self.front(), Page({"rows": []})
        in_front = {deal_of(row) for row in front.rows}
        filed = [row for row in self.drawers.rows() if deal_of(row) not in in_front]
        page.figures, page.rows = front.figures, filed + front.rows
        return page

    def names(self) -> list[str]:
        return [self.name] + self.drawers.names()

    def write(self, page: Page) -> None:
        self.file({deal_of(row): row for row in page.rows[:-ON_THE_FRONT_PAGE]})
        page.rows = page.rows[-ON_THE_FRONT_PAGE:]
        self._cached.write(self.name, page, page.to_text())

    def file(self, rows: dict[int, str]) -> None:
        by_drawer: dict[int, list[str]] = {}
        for deal, row in rows.items():
            by_drawer.setdefault(deal % DRAWERS, []).append(row)
        for drawer, new in by_drawer.items():
            self.drawers.replace(drawer, new, deal_of)


def _find(rows: list[str], deal: int) -> DealRecord | None:
    start = f"{deal} "
    return next((read_row(row) for row in rows if row.startswith(start)), None)


def read_row(row: str) -> DealRecord | None:
    """None if it is damaged."""
    try:
        return parse_row(row)
    except ValueError:
        return None


class Records:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self._store = store
        self._now = now
        self._grade_of: Callable[[str, int], str | None] = lambda variant_id, number: None
        self._books = {variant: Book(store, variant) for variant in VARIANTS.values()}
        self._calendars = Cached(store)
        self._unsaved: list[tuple[Variant, DealRecord]] = []

    def book(self, variant: Variant) -> Book:
        return self._books[variant]

    def figures(self, variant: Variant) -> Figures:
        return self._books[variant].front().figures

    def calendar(self, variant: Variant, kind: str = DAYS) -> Calendar:
        return self._calendars.read(kind + variant.id, Calendar) or Calendar({"won": ""})

    def starred(self, variant: Variant, days: list[int]) -> list[int]:
        """Of days that were won, those whose deal the player has won alone."""
        from yukon_core.catalogue.daily import daily_number  # It comes with the extras.

        kept, book = set(self.calendar(variant, STARS).numbers()), self._books[variant]
        rows = [(day, book.find(daily_number(variant.id, day))) for day in days]
        return [day for day, row in rows if day in kept or (row and row.won_alone)]

    def win(self, saved: SavedGame) -> Attempt | None:
        """As it is recorded. None unless the game stands won, and that is the player's doing."""
        game = saved.game
        if not saved.is_the_players_win or not saved.counts:
            return None
        record = self._books[game.variant].find(game.origin.number)
        attempt = record and record.attempt(saved.attempt_began)
        return attempt or attempt_of(saved)

    def grade_by(self, grade_of: Callable[[str, int], str | None], saved: SavedGame) -> None:
        """The catalogue comes late, and the game on the table may have been begun without it."""
        self._grade_of, variant, number = grade_of, saved.game.variant, saved.game.origin.number
        with self._store:
            book = self._books[variant]
            record = book.find(number)
            if record and not record.grade and (grade := grade_of(variant.id, number)):
                record.grade = grade
                self._write(variant, book.front(), record)

    def time_to_begin(self, saved: SavedGame) -> int:
        """Now, or later if need be: the records know an attempt by when it began."""
        record = self._books[saved.game.variant].find(saved.game.origin.number)
        taken = list(saved.began.values()) + [record.latest if record else 0]
        return max(int(self._now()), max(taken) + 1)

    def note_move(self, saved: SavedGame, may_be_a_daily: bool) -> bool:
        """The player has moved, or had the coach move. True if that changed the records.

        Until the dailies are known, the streak waits for a later move.
        """
        game = saved.game
        book = self._books[game.variant]
        page = book.front()
        if page.figures.streak.deal == game.origin.number:
            return False  # As for nearly every move.
        streak, record = page.figures.streak, book.find(game.origin.number)
        if _is_in_the_streak(saved, record) and not may_be_a_daily:
            left = book.find(streak.deal)
            broken = left and left.outcome != WON
            streak.go_on(game.origin.number, 0 if broken else streak.length, int(self._now()))
        elif record:
            return False
        self._enter(saved, page, [])
        return True

    def note_end(self, saved: SavedGame) -> bool:
        """The attempt is won, or is being given up. True if its row now tells of this end."""
        game, attempt = saved.game, attempt_of(saved)
        book = self._books[game.variant]
        page, record = book.front(), book.find(game.origin.number)
        if not record or not attempt.began:
            return False  # The player never moved in it, or has reset the records since.
        if attempt.outcome == WON and saved.day:
            self.mark_days(game.variant, [day_number(saved.day)])
        elif attempt.outcome == WON and _is_in_the_streak(saved, record):
            streak = page.figures.streak
            streak.go_on(game.origin.number, streak.length + 1, int(self._now()))
        self._enter(saved, page, [attempt])
        earlier = record.attempt(attempt.began)
        return not earlier or attempt.merit() > earlier.merit()

    def mark_days(self, variant: Variant, numbers: list[int], kind: str = DAYS) -> None:
        if numbers:
            calendar = self.calendar(variant, kind)
            calendar.add(numbers)
            text = format_document(calendar.to_document())
            self._calendars.write(kind + variant.id, calendar, text)

    def reset(self, variant: Variant, finished: list[str]) -> bool:
        """The games under these names go too, and the calendar stays. False if storage refused."""
        self.mark_days(variant, self.starred(variant, self.calendar(variant).numbers()), STARS)
        slips = SLIPS + variant.id
        logs = [LOGS + slips] + self._store.names(f"{FILED_LOGS}{slips}:")
        if erased := self._store.erase(self._books[variant].names() + finished + logs):
            self._unsaved = [entry for entry in self._unsaved if entry[0] is not variant]
            self._store.try_again()
        return erased

    def catch_up(self) -> None:
        """Enter again what storage refused, in case another tab has written over it."""
        unsaved, self._unsaved = self._unsaved, []
        for variant, news in unsaved:
            self._write(variant, self._books[variant].front(), news)

    def _enter(self, saved: SavedGame, page: Page, attempts: list[Attempt]) -> None:
        variant, number = saved.game.variant, saved.game.origin.number
        grade = self._grade_of(variant.id, number)
        self._write(variant, page, DealRecord(number, saved.attempt_began, grade, attempts))

    def _write(self, variant: Variant, page: Page, news: DealRecord) -> None:
        with self._store:
            self._books[variant].enter(page, news)
            self._store.if_refused(lambda: self._unsaved.append((variant, news)))


def _is_in_the_streak(saved: SavedGame, record: DealRecord | None) -> bool:
    """A daily deal, a friend's moves and a deal that is won already all stand apart."""
    return not (saved.day or LINK in saved.attempt_makers or (record and record.outcome == WON))
