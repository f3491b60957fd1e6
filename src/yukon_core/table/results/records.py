"""Writes down what happens, as it happens. No figure depends on which games are open or kept."""

from ...variants import VARIANTS, Variant
from ..days import day_number
from ..saves.saved_game import SavedGame
from ..saves.store import Cached, Store, format_document
from ..saves.transcript import LINK
from .attempts import WON, Attempt, DealRecord, attempt_of
from .book import Book, Page
from .calendar import DAYS, STARS, Calendar
from .figures import Figures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

LOGS, FILED_LOGS, SLIPS = "log:", "filed:", "slips:"
"""The logs come with the extras, but a reset must know where a variant's slips are."""


class Win:
    """What is worth saying of a recorded win. A best is new only if it beat an earlier one."""

    def __init__(self, attempt: Attempt, figures: Figures) -> None:
        time, moves = figures.best_time, figures.fewest_moves
        self.attempt = attempt
        self.new_best_time = bool(time.beat) and time.began == attempt.began
        self.new_fewest_moves = bool(moves.beat) and moves.began == attempt.began


class Records:
    def __init__(self, store: Store, now: "Callable[[], float]") -> None:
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
        from ...catalogue.daily import daily_number  # It comes with the extras.

        kept, book = set(self.calendar(variant, STARS).numbers()), self._books[variant]
        rows = [(day, book.find(daily_number(variant.id, day))) for day in days]
        return [day for day, row in rows if day in kept or (row and row.won_alone)]

    def win(self, saved: SavedGame) -> Win | None:
        """None unless the game stands won, and that is the player's doing."""
        game = saved.game
        if not saved.is_the_players_win or not saved.counts:
            return None
        record = self._books[game.variant].find(game.origin.number)
        attempt = record and record.attempt(saved.attempt_began)
        return Win(attempt or attempt_of(saved), self.figures(game.variant))

    def grade_by(self, grade_of: "Callable[[str, int], str | None]", saved: SavedGame) -> None:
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
