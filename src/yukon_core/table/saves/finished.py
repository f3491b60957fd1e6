"""Every game that was played to the end, kept whole for review.

Thousands must fit, and must not slow the start, so each is a short row in a drawer.
"""

from ...origin import Origin
from ...variants import VARIANTS, Variant
from .store import Drawers, Store, is_count, require
from .transcript import PLAYER, Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from .store import Row

_DRAWERS = 128
_FIELDS = ("deal", "began", "moves", "cursor", "day", "from_link", "board", "makers", "turns")
"""A row has these, and then a start, its seconds and its time for each attempt."""
_DEAL, _BEGAN = 0, 1
_SHARE_DROPPED = 4


def row_of(game: Transcript) -> "Row":
    """The player made the turns beyond the end of its `makers`."""
    row = [game.deal, game.attempt_began or game.saved, game.moves, game.cursor, game.day]
    row += [game.from_link, game.origin.board, game.makers.rstrip(PLAYER), game.turns]
    for start in sorted(game.began):
        row += [start, int(game.seconds.get(start, 0)), game.began[start]]
    return row


def games_in(variant: Variant, rows: "list[Row]") -> list[Transcript]:
    """The latest first, and without any that is damaged."""
    games = []
    for row in rows:
        try:
            games.append(_game_in(variant, row))
        except ValueError:
            continue
    return sorted(games, key=lambda game: (-game.saved, game.moves, game.turns))


def _game_in(variant: Variant, row: "Row") -> Transcript:
    require(is_row(row))
    document, times = dict(zip(_FIELDS, row)), row[len(_FIELDS) :]
    document["attempts"] = [
        dict(zip(("start", "seconds", "began"), times[at : at + 3]))
        for at in range(0, len(times), 3)
    ]
    document.update(variant=variant.id, home=52 * variant.decks, saved=row[_BEGAN], previous="")
    game = Transcript("", document)
    game.makers += PLAYER * (game.turns.count(" ") + 1 - len(game.makers))
    return game


def is_row(row: object) -> bool:
    return isinstance(row, list) and len(row) >= len(_FIELDS) and all(map(is_count, row[:2]))


class FinishedGames:
    """One variant's. A board's deal is 0."""

    def __init__(self, store: Store, variant: Variant) -> None:
        self.drawers = Drawers(store, "won:" + variant.id, _DRAWERS, is_row)
        self._variant = variant

    def of_deal(self, deal: int) -> list[Transcript]:
        """The latest first."""
        rows = [row for row in self.drawers.rows_in(deal) if row[_DEAL] == deal]
        return games_in(self._variant, rows)

    def on(self, origin: Origin) -> list[Transcript]:
        return [game for game in self.of_deal(origin.number) if game.origin == origin]

    def keep(self, game: Transcript) -> None:
        """An attempt that is won again, after Undo, takes its own place."""
        new = row_of(game)
        others = [row for row in self.drawers.rows_in(game.deal) if row[:2] != new[:2]]
        self.drawers.fill(game.deal, others + [new])

    def take_in(self, rows: "list[Row]") -> "Generator[None, None, int]":
        """Add those that are not here yet. Returns how many damaged ones were left out."""
        by_drawer: dict[int, list[Row]] = {}
        damaged = 0
        for row in rows:
            if games_in(self._variant, [row]):
                by_drawer.setdefault(row[_DEAL] % _DRAWERS, []).append(row)
            else:
                damaged += 1
            yield
        for drawer, theirs in by_drawer.items():
            ours = self.drawers.rows_in(drawer)
            if news := [row for row in theirs if row not in ours]:
                self.drawers.fill(drawer, ours + news)
            yield
        return damaged


class OldestWins:
    """The quarter of the won deals whose moves can go to make room. A board has no other record."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._cabinets = [FinishedGames(store, variant).drawers for variant in VARIANTS.values()]
        times = [row[_BEGAN] for each in self._cabinets for row in each.rows() if row[_DEAL]]
        times = sorted(times)
        self._until = times[len(times) // _SHARE_DROPPED] if times else 0
        self.count = len([time for time in times if time <= self._until])

    def drop_moves(self) -> None:
        for drawers in self._cabinets:
            drawers.thin_out(lambda row: not row[_DEAL] or row[_BEGAN] > self._until)
        self._store.try_again()
