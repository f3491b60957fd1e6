"""Every saved game: those in play, those that are finished, and where the player left off."""

from collections.abc import Callable, Iterator

from app.storage.saved_game import PLAYER, SavedGame, Transcript, attempt_rows, replayed, trail_of
from app.storage.store import (
    STORAGE_LOW,
    Cached,
    Drawers,
    Store,
    format_document,
    is_count,
    list_in,
    parse_document,
    require,
)
from app.types import Document, Row, Work
from yukon_core.game import Game
from yukon_core.origin import Origin
from yukon_core.variants import VARIANTS, Variant

BOOKMARKS = "bookmarks"

_DRAWERS = 128
_FIELDS = "deal began moves cursor day from_link board makers turns trail".split()  # noqa: SIM905
"""A row has these, and then a start, its seconds and its time for each attempt."""
_DEAL, _BEGAN, _MAKERS, _TURNS, _TRAIL = 0, 1, 7, 8, 9
_SHARE_DROPPED = 4

GAMES, _CLOCK = "play:", "clock:"


class Bookmarks:
    """`order` names games, the latest first. `marks` gives the game of a variant or of an embed.

    These only guide: a game that they miss is still found by its key.
    """

    def __init__(self, document: Document) -> None:
        self.order: list[str] = list_in(document, "order", str)
        self.marks: dict[str, str] = document.get("marks", {})
        require(isinstance(self.marks, dict))
        require(all(isinstance(name, str) for name in self.marks.values()))


class BookmarkStore:
    def __init__(self, store: Store) -> None:
        self._cached = Cached(store)

    def read(self) -> Bookmarks:
        return self._cached.read(BOOKMARKS, Bookmarks) or Bookmarks({"order": []})

    def put_first(self, names: list[str], marks: dict[str, str]) -> None:
        known = self.read()
        stale = any(known.marks.get(mark) != name for mark, name in marks.items())
        if stale or known.order[: len(names)] != names:
            moved = set(names)
            known.order = names + [name for name in known.order if name not in moved]
            known.marks.update(marks)
            self._write(known)

    def forget(self, name: str) -> None:
        known = self.read()
        known.order = [other for other in known.order if other != name]
        known.marks = {mark: other for mark, other in known.marks.items() if other != name}
        self._write(known)

    def _write(self, known: Bookmarks) -> None:
        text = format_document({"order": known.order, "marks": known.marks})
        self._cached.write(BOOKMARKS, known, text)


def row_of(game: Transcript) -> Row:
    """The player made the turns beyond the end of its `makers`. A plain trail is left out."""
    row = [game.deal, game.attempt_began or game.saved, game.moves, game.cursor, game.day]
    row += [game.from_link, game.origin.board, game.makers.rstrip(PLAYER), game.turns]
    row.append("" if game.trail == trail_of(game.turns) else game.trail)
    for start in sorted(game.began):
        row += [start, int(game.seconds.get(start, 0)), game.began[start]]
    return row


def games_in(variant: Variant, rows: list[Row]) -> list[Transcript]:
    """The latest first, and without any that is damaged."""
    games = []
    for row in rows:
        try:
            games.append(_game_in(variant, row))
        except ValueError:
            continue
    return sorted(games, key=lambda game: (-game.saved, game.moves, game.turns))


def _game_in(variant: Variant, row: Row) -> Transcript:
    require(is_row(row))
    document, times = dict(zip(_FIELDS, row)), row[len(_FIELDS) :]
    document["attempts"] = [
        dict(zip(("start", "seconds", "began"), times[at : at + 3]))
        for at in range(0, len(times), 3)
    ]
    document.update(variant=variant.id, home=52 * variant.decks, saved=row[_BEGAN], previous="")
    game = Transcript("", document)
    game.makers += PLAYER * (game.turns.count(" ") + bool(game.turns) - len(game.makers))
    return game


def has_moves(row: Row) -> bool:
    return is_row(row) and bool(row[_TURNS])


def is_row(row: object) -> bool:
    return isinstance(row, list) and len(row) >= len(_FIELDS) and all(map(is_count, row[:2]))


class FinishedGames:
    """One variant's. A board's deal is 0."""

    def __init__(self, store: Store, variant: Variant) -> None:
        self.drawers = Drawers(store, "won:" + variant.id, _DRAWERS, is_row)
        self._variant = variant

    def of_deal(self, deal: int) -> list[Transcript]:
        """Those that can be reviewed, the latest first."""
        rows = [row for row in self.drawers.rows_in(deal) if row[_DEAL] == deal and row[_TURNS]]
        return games_in(self._variant, rows)

    def on(self, origin: Origin) -> list[Transcript]:
        return [game for game in self.of_deal(origin.number) if game.origin == origin]

    def keep(self, game: Transcript) -> None:
        """An attempt that is won again, after Undo, takes its own place."""
        self.drawers.replace(game.deal, [row_of(game)], lambda row: (row[_DEAL], row[_BEGAN]))

    def take_in(self, rows: list[Row]) -> Work[int]:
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
        rows = [row for each in self._cabinets for row in each.rows() if row[_DEAL]]
        times = sorted([row[_BEGAN] for row in rows if has_moves(row)])
        self._until = times[len(times) // _SHARE_DROPPED] if times else 0
        self.count = len([time for time in times if time <= self._until])

    def drop_moves(self) -> None:
        for drawers in self._cabinets:
            drawers.shrink(self._lightened)
        self._store.retract(STORAGE_LOW)
        self._store.try_again()

    def _lightened(self, row: Row) -> Row:
        """The trail stays, so that a merge still knows which unfinished games this one ended."""
        if not row[_DEAL] or row[_BEGAN] > self._until:
            return row
        trail = row[_TRAIL] or trail_of(str(row[_TURNS]))
        return row[:_MAKERS] + ["", "", trail] + row[_TRAIL + 1 :]


class GameStore:
    """An embedded game has a bookmark of its own, `embed_mark`, which follows the player."""

    def __init__(self, store: Store, now: Callable[[], float], embed_mark: str = "") -> None:
        self.store = store
        self.bookmarks = BookmarkStore(store)
        self.finished = {variant: FinishedGames(store, variant) for variant in VARIANTS.values()}
        self._now = now
        self._embed_mark = embed_mark
        self._seen: dict[str, str | None] = {}
        """Each game's text as this tab last saw it."""
        self._kept: dict[str, Transcript] = {}
        """Likewise the game itself, with its time."""

    def peek(self, name: str) -> Transcript | None:
        if not name.startswith(GAMES):
            return None
        return self.store.read(name, lambda document: self._timed(name, document))

    def open(self, name: str) -> SavedGame | None:
        """The game, for this tab to play."""
        saved = self.replay(name) if name.startswith(GAMES) else None
        self._seen[name] = self.store.text(name)
        if saved:
            self._kept[name] = saved.transcript(0)
        return saved

    def replay(self, name: str) -> SavedGame | None:
        """A copy to look at. A game that proves to be damaged is passed over from now on."""
        return self.store.read(name, lambda document: replayed(self._timed(name, document)))

    def look_at(self, game: Transcript) -> SavedGame | None:
        """A copy of a game that was listed, finished or not. None if it is damaged."""
        try:
            return replayed(game)
        except ValueError:
            return None

    def has(self, name: str) -> bool:
        return self.store.text(name) is not None

    def names(self, variant: Variant | None = None) -> list[str]:
        """The one that was last on the table first."""
        rest = set(self.store.names(f"{GAMES}{variant.id}:" if variant else GAMES))
        known = [name for name in self.bookmarks.read().order if name in rest]
        return known + sorted(rest - set(known))

    def unfinished(self, variant: Variant | None = None) -> Iterator[Transcript]:
        """The latest first. Each is read only when it is asked for."""
        for name in self.names(variant):
            if (game := self.peek(name)) and game.is_unfinished:
                yield game

    def last_name(self, variant: Variant | None = None) -> str:
        """Where a variant was left, or where the player last was."""
        known = self.bookmarks.read()
        return known.marks.get(variant.id, "") if variant else "".join(known.order[:1])

    def recent_variants(self) -> list[Variant]:
        """The variant of each game in the bookmarks, the latest first."""
        ids = [name[len(GAMES) :].split(":")[0] for name in self.bookmarks.read().order]
        return [VARIANTS[variant_id] for variant_id in ids if variant_id in VARIANTS]

    def embeds_name(self) -> str:
        return self.bookmarks.read().marks.get(self._embed_mark, "")

    def copies_of(self, origin: Origin, *, bookmarked: bool = False) -> list[str]:
        """The names of all games on a deal, the latest first. Links and tabs make more than one.

        To ask only for those that are `bookmarked` spares a look at every key.
        """
        names = self.bookmarks.read().order if bookmarked else self.names(origin.variant)
        first = GAMES + origin.key
        return [name for name in names if name == first or name.startswith(first + ".")]

    def own_game(self, origin: Origin) -> SavedGame:
        """The player's game in progress on a deal, or else the deal laid out afresh."""
        found = [self.peek(name) for name in self.copies_of(origin)]
        own = [game for game in found if game and game.origin == origin and not game.from_link]
        for game in [each for each in own if each.is_unfinished] + own:
            if (saved := self.open(game.name)) and not saved.from_link:
                if saved.game.position.won:
                    saved.restart()
                return saved
        return self.new_game(origin)

    def new_game(self, origin: Origin) -> SavedGame:
        return SavedGame(self.name_for(origin), Game.from_origin(origin))

    def name_for(self, origin: Origin) -> str:
        """One that no game has."""
        name = first = GAMES + origin.key
        copy = 1
        while self.peek(name):
            copy += 1
            name = f"{first}.{copy}"
        self._seen[name] = None
        self._kept.pop(name, None)
        return name

    def changed_elsewhere(self, saved: SavedGame) -> bool:
        """Whether another tab has moved in this game. Its clock does not count."""
        stored, seen = self.store.text(saved.name), self._seen.get(saved.name)
        return stored not in (None, seen) and _play_in(stored) != _play_in(seen)

    def as_left_elsewhere(self, saved: SavedGame) -> SavedGame | None:
        """The game as another tab has left it, if that has moved in it, or won it and gone on."""
        if self.changed_elsewhere(saved):
            return self.open(saved.name)
        if self.has(saved.name) or saved.game.position.won or not saved.attempt_began:
            return None
        for won in self.finished[saved.game.variant].on(saved.game.origin):
            if saved.attempt_began in won.began.values() and (ended := self.look_at(won)):
                ended.name = saved.name
                return ended
        return None

    def save(self, saved: SavedGame) -> None:
        """A tab that has changed only the time writes no game, and so cannot undo another's move.

        Storage has no lock, and a tab may hear of such a move a moment late.
        """
        name, game = saved.name, saved.transcript(int(self._now()))
        before, self._kept[name] = self._kept.get(name), game
        if not before or not self.has(name) or before.without_time() != game.without_time():
            text = self._seen[name] = game.to_text()
            self.store.write(name, text)
        elif (rows := _times_of(game)) != _times_of(before):
            self.store.write(_CLOCK + name, format_document({"attempts": rows}))

    def keep_finished(self, saved: SavedGame) -> None:
        self.finished[saved.game.variant].keep(saved.transcript(int(self._now())))

    def mark_last(self, saved: SavedGame) -> None:
        # A daily deal is kept beside its variant's game, not in place of it.
        marks = ["" if saved.day else saved.game.variant.id, self._embed_mark]
        self.bookmarks.put_first([saved.name], {mark: saved.name for mark in marks if mark})

    def discard(self, name: str) -> bool:
        """False if storage would not let it go."""
        if erased := self.store.erase([name]):
            self.store.erase([_CLOCK + name])
            self.bookmarks.forget(name)
        return erased

    def discard_if_spent(self, name: str) -> None:
        """Drop a game that is won or was never begun, unless a bookmark points at it."""
        if name == self.last_name() or name in self.bookmarks.read().marks.values():
            return
        if (game := self.peek(name)) and not game.is_unfinished:
            self.store.remove(name)
            self.store.remove(_CLOCK + name)
            self.bookmarks.forget(name)

    def is_in_progress(self, name: str) -> bool:
        game = self.peek(name)
        return game is not None and game.is_unfinished

    def time_counted_elsewhere(self, saved: SavedGame) -> dict[int, float]:
        theirs = self.peek(saved.name)
        return theirs.seconds if theirs and not self.changed_elsewhere(saved) else {}

    def _timed(self, name: str, document: Document) -> Transcript:
        """With the time that has passed since its last move."""
        game = Transcript(name, document)
        times = self.store.read(_CLOCK + name, lambda clock: list_in(clock, "attempts", dict))
        game.take_in_times(times or [])
        return game


def _times_of(game: Transcript) -> list[Document]:
    return attempt_rows(game.seconds, game.began)


def _play_in(text: str | None) -> object:
    try:
        game = Transcript("", parse_document(text or ""))
    except ValueError:
        return text
    return game.turns, game.makers, game.cursor
