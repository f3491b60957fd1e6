"""What Records shows of a variant's past: its recent games, and the trend."""

from ...game import Game
from ...variants import Variant
from ..results.attempts import Attempt
from ..results.book import Book
from ..saves.finished import FINISHED
from ..saves.game_store import GameStore
from ..saves.transcript import Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

DEALS_A_BAR = 10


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
    def __init__(self, variant: Variant, book: Book, games: GameStore) -> None:
        self._variant = variant
        self._book = book
        self._games = games

    def recent(self) -> "Iterator[PastGame]":
        """The latest first. Each is looked up only when it is asked for."""
        listed, finished = set(), self._games.finished.names(self._variant)
        for record in self._book.latest():
            kept = self._kept(record.deal, finished)
            going_on = [
                game
                for game in kept
                if game.is_unfinished and game.moves and game.attempt_began
                if not record.attempt(game.attempt_began)
            ]
            for game in going_on:
                yield PastGame(record.deal, None, game, game.cursor)
            if not going_on and not record.attempts:
                yield PastGame(record.deal, None)
            for attempt in reversed(record.attempts):
                yield _found_in(kept, record.deal, attempt)
            listed.add(record.deal)
        for game in self._games.finished.of(self._variant):
            older = None if game.deal in listed else self._book.find(game.deal)
            if older and (won := older.attempt(game.attempt_began)):
                yield PastGame(game.deal, won, game, game.cursor)

    def game_of(self, past: PastGame) -> Game | None:
        saved = self._games.replay(past.kept.name) if past.kept else None
        if saved:
            saved.game.go_to(past.cursor)
        return saved.game if saved else None

    def trend(self) -> list[int]:
        """The wins among each ten of the latest deals, the oldest first."""
        won = self._book.recent_wins()
        starts = range(len(won) % DEALS_A_BAR, len(won), DEALS_A_BAR)
        return [sum(won[start : start + DEALS_A_BAR]) for start in starts]

    def _kept(self, deal: int, finished: list[str]) -> list[Transcript]:
        games, start = self._games, f"{FINISHED}{self._variant.id}:{deal}:"
        found = [games.finished.read(name) for name in sorted(finished) if name.startswith(start)]
        found += [games.peek(name) for name in games.known_copies(self._variant, deal)]
        return [game for game in found if game]


def _found_in(kept: list[Transcript], deal: int, attempt: Attempt) -> PastGame:
    for game in kept:
        if not attempt.left and game.won and game.attempt_began == attempt.began:
            return PastGame(deal, attempt, game, game.cursor)
        if attempt.left and (end := game.end_of(attempt.began)):
            return PastGame(deal, attempt, game, end)
    return PastGame(deal, attempt)
