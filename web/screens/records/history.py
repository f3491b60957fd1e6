"""What Records shows and says of a variant's past: its figures and its games."""

from collections.abc import Iterator

from app.days import day_of_number
from app.play.narration import duration, move_count
from app.play.table import Table
from app.storage.games import GameStore
from app.storage.records import Records
from app.storage.results import (
    ALONE,
    GIVEN_UP,
    HELPED,
    PERHAPS_ALONE,
    SOLVED,
    WON,
    Attempt,
    DealRecord,
    Figures,
    percent,
)
from app.storage.saved_game import SavedGame, Transcript
from yukon_core.catalogue.daily import daily_number
from yukon_core.language import Sentence, _, grouped, ngettext, pgettext
from yukon_core.origin import Origin
from yukon_core.variants import Variant

_DAY_OF_THE_EPOCH = 719_163
_DAYS_LOOKED_UP = 400

GRADE_NAMES = (
    ("easy", pgettext("difficulty", "Easy")),
    ("medium", pgettext("difficulty", "Medium")),
    ("hard", pgettext("difficulty", "Hard")),
)


class PastGame:
    """A finished `attempt`, or None for a deal that is not won yet and was not restarted.

    `kept` holds its moves, up to `cursor`, unless those are gone.
    """

    def __init__(
        self, deal: int, attempt: Attempt | None, kept: Transcript | None = None, cursor: int = 0
    ) -> None:
        self.deal = deal
        self.attempt = attempt
        self.kept = kept
        self.cursor = cursor


class History:
    def __init__(self, variant: Variant, records: Records, games: GameStore) -> None:
        self._variant = variant
        self._book = records.book(variant)
        self._days_won = records.calendar(variant).numbers()[-_DAYS_LOOKED_UP:]
        self._games, self._finished = games, games.finished[variant]

    def recent(self) -> Iterator[PastGame]:
        """The latest first. Each is looked up only when it is asked for."""
        boards = [
            PastGame(0, Attempt(0, WON, PERHAPS_ALONE, 0, 0, 0, 0), game, game.cursor)
            for game in self._finished.of_deal(0)  # They have no row in the records.
        ]
        for records in (self._book.latest(), self._book.earlier()):
            for record in records:
                while boards and boards[0].kept and boards[0].kept.saved > record.latest:
                    yield boards.pop(0)
                yield from _games_on(record, self._kept(record.deal))
        yield from boards

    def day_of(self, past: PastGame) -> str:
        """The date of a daily deal. A row has none, but the calendar or its first move tells."""
        if past.kept:
            return past.kept.day
        record = self._book.find(past.deal)
        played = _DAY_OF_THE_EPOCH + (record.first_move if record else 0) // 86_400
        for day in [played, played - 1, played + 1] + self._days_won[::-1]:
            if daily_number(self._variant.id, day) == past.deal:
                return day_of_number(day)
        return ""

    def game_of(self, past: PastGame) -> SavedGame | None:
        saved = self._games.look_at(past.kept) if past.kept else None
        return saved.attempt(past.cursor) if saved else None

    def play(self, past: PastGame, table: Table) -> None:
        """Go on with it, or else play its deal again."""
        if past.attempt or not past.kept or not table.resume(past.kept.name):
            origin = past.kept.origin if past.kept else Origin(self._variant, past.deal)
            table.open_afresh(origin, self.day_of(past))

    def _kept(self, deal: int) -> list[Transcript]:
        names = self._games.copies_of(Origin(self._variant, deal), bookmarked=True)
        return self._finished.of_deal(deal) + list(filter(None, map(self._games.peek, names)))


def _games_on(record: DealRecord, kept: list[Transcript]) -> Iterator[PastGame]:
    """A deal's games that are going on, and then its finished attempts, the latest first."""
    going_on = [game for game in kept if _is_going_on(game, record)]
    for game in going_on:
        yield PastGame(record.deal, None, game, game.cursor)
    if not going_on and not record.attempts:
        yield PastGame(record.deal, None)
    for attempt in reversed(record.attempts):
        if not any(game.attempt_began == attempt.began for game in going_on):
            yield _found_in(kept, record.deal, attempt)


def _is_going_on(game: Transcript, record: DealRecord) -> bool:
    """An attempt that Restart gave up goes on again after Undo."""
    if not (game.is_unfinished and game.moves and game.attempt_began):
        return False
    attempt = record.attempt(game.attempt_began)
    return not attempt or attempt.outcome == GIVEN_UP


def _found_in(kept: list[Transcript], deal: int, attempt: Attempt) -> PastGame:
    for game in sorted(kept, key=lambda game: game.moves != attempt.moves):
        if not attempt.left and game.won and game.attempt_began == attempt.began:
            return PastGame(deal, attempt, game, game.cursor)
        if attempt.left and (end := game.end_of(attempt.began)):
            return PastGame(deal, attempt, game, end)
    return PastGame(deal, attempt)


def _counted(name: Sentence) -> tuple[Sentence, int, str]:
    """In other languages the name agrees with its figure."""
    return name, name.count, grouped(name.count)


def figure_tiles(known: Figures) -> list[tuple[Sentence, str]]:
    """Those that are zero say nothing, and are left out."""
    count, best_time, moves = known.all, known.best_time.value, known.fewest_moves.value
    win_rate = _("{percent}%", percent=percent(count.won, count.played))
    tiles = [
        _counted(ngettext("Played", "Played", count.played)),
        _counted(ngettext("Won", "Won", count.won)),
        (_("Win rate"), count.won, str(win_rate)),
        (_("Streak"), known.streak.length, grouped(known.streak.length)),
        (_("Longest streak"), known.streak.longest, grouped(known.streak.longest)),
        _counted(ngettext("Won on your own", "Won on your own", count.won_alone)),
        (_("Best time"), best_time, duration(best_time)),
        (_("Fewest moves"), moves, str(moves)),
        _counted(ngettext("Finished by the coach", "Finished by the coach", count.solved)),
    ]
    return [(name, text) for name, value, text in tiles if value]


def outcome(attempt: Attempt | None) -> Sentence:
    if not attempt:
        return _("Not won yet")
    if attempt.outcome == SOLVED:
        return pgettext("one game", "Finished by the coach")
    moves, time = move_count(attempt.moves), duration(attempt.seconds)
    if attempt.outcome == GIVEN_UP:
        return _("Restarted after {moves}, {time}", moves=moves, time=time)
    if not attempt.moves:
        return _("Won in {time}", time=time) if attempt.seconds else pgettext("one game", "Won")
    if attempt.help == ALONE:
        return _("Won on your own in {moves}, {time}", moves=moves, time=time)
    if attempt.help == HELPED:
        return _("Won with help in {moves}, {time}", moves=moves, time=time)
    return _("Won in {moves}, {time}", moves=moves, time=time)
