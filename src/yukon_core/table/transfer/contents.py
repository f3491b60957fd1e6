"""All that a player has, and how it is joined to what is stored without losing any of either."""

from ...origin import Origin
from ...variants import VARIANTS, Variant
from ..results.book import Page
from ..results.bookkeeping import take_in
from ..results.logs import Log, all_logs
from ..results.records import Records
from ..saves.game_store import GameStore
from ..saves.store import Store
from ..saves.transcript import Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ..results.logs import Row


class Contents:
    """`games` has the latest first, and `marks` says which is where each variant was left."""

    def __init__(self) -> None:
        self.games: list[Transcript] = []
        self.marks: dict[str, str] = {}
        self.finished: list[Transcript] = []
        self.records: dict[Variant, Page] = {}
        self.days: dict[Variant, list[int]] = {}
        self.logs: dict[str, list[Row]] = {}

    def join(self, store: Store) -> "Generator[None, None, int]":
        """`store` must be a draft's. Returns how many damaged rows were left out."""
        records, games, damaged = Records(store, lambda: 0), GameStore(store, lambda: 0), 0
        for variant, page in self.records.items():
            damaged += yield from take_in(records.book(variant), page)
        for variant, days in self.days.items():
            if days:
                records.mark_days(variant, days)
        for title, rows in self.logs.items():
            damaged += Log(store, title).take_in(rows)
            yield
        our_wins = [game for variant in VARIANTS.values() for game in games.finished.of(variant)]
        for game in self.finished:
            games.finished.add(game)
            yield
        theirs = [game for game in self.games if not _is_overtaken(game, self.finished, our_wins)]
        for game in list(games.unfinished()) if self.finished else ():
            if _is_overtaken(game, our_wins, self.finished):
                games.discard(game.name)
            yield
        yield from self._join_games(games, theirs)
        return damaged

    def _join_games(
        self, games: GameStore, theirs: list[Transcript]
    ) -> "Generator[None, None, None]":
        ours: dict[Origin, list[Transcript]] = {}
        for name in games.names():
            if game := games.peek(name):
                ours.setdefault(game.origin, []).append(game)
            yield
        # Each game here stands for at most one of theirs, so that two of theirs stay two.
        # Exact twins are paired first, so that joining the same contents again changes nothing.
        twins: dict[str, Transcript] = {}
        for is_twin in (_is_the_same, _is_on_the_same_way):
            for game in theirs:
                rivals = [] if game.name in twins else ours.get(game.origin, [])
                if twin := next((each for each in rivals if is_twin(each, game)), None):
                    twins[game.name] = twin
                    rivals.remove(twin)
        names, written = {}, []
        for game in theirs:
            twin = twins.get(game.name)
            names[game.name] = twin.name if twin else games.name_for(game.origin)
            if not twin or _is_ahead(game, twin):
                games.store.write(names[game.name], game.to_text())
                written.append(game)
            yield
        for game in written:
            previous = names.get(game.previous, "")
            if previous != game.previous and (stored := games.peek(names[game.name])):
                stored.previous = previous
                games.store.write(stored.name, stored.to_text())
                yield
        marks = {mark: names[name] for mark, name in self.marks.items() if name in names}
        games.bookmarks.put_first([names[game.name] for game in theirs], marks)


def gather(games: GameStore, records: Records) -> Contents:
    contents = Contents()
    contents.games = [game for name in games.names() if (game := games.peek(name))]
    contents.marks = games.bookmarks.read().marks
    contents.logs = all_logs(games.store)
    for variant in VARIANTS.values():
        contents.finished += games.finished.of(variant)
        # What is empty is left out, so that a version with fewer variants can read the rest.
        if (page := records.book(variant).whole()).rows:
            contents.records[variant] = page
        if days := records.calendar(variant).numbers():
            contents.days[variant] = days
    return contents


def _is_overtaken(game: Transcript, known: list[Transcript], wins: list[Transcript]) -> bool:
    """Whether a game has since been won, on a side that it has not heard from."""

    def ends_it(won: Transcript) -> bool:
        is_same = won.deal == game.deal and game.attempt_began in won.began.values()
        return is_same and won.won and won.continues(game) and won.turns != game.turns

    return game.is_unfinished and any(map(ends_it, wins)) and not any(map(ends_it, known))


def _is_ahead(theirs: Transcript, ours: Transcript) -> bool:
    return not ours.turns or (len(theirs.turns), theirs.saved) > (len(ours.turns), ours.saved)


def _is_the_same(ours: Transcript, theirs: Transcript) -> bool:
    return ours.continues(theirs) and theirs.continues(ours)


def _is_on_the_same_way(ours: Transcript, theirs: Transcript) -> bool:
    return ours.continues(theirs) or theirs.continues(ours)
