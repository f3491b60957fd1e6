"""Every saved game, each under a name of its own."""

from ...game import Game
from ...origin import Origin
from ...variants import VARIANTS, Variant
from .bookmarks import BookmarkStore
from .finished import FinishedGames
from .saved_game import SavedGame, replayed
from .store import Store, format_document, list_in, parse_document
from .transcript import Transcript, attempt_rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from .store import Document

GAMES, _CLOCK = "play:", "clock:"


class GameStore:
    """An embedded game has a bookmark of its own, `embed_mark`, which follows the player."""

    def __init__(self, store: Store, now: "Callable[[], float]", embed_mark: str = "") -> None:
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

    def unfinished(self, variant: Variant | None = None) -> "Iterator[Transcript]":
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

    def copies_of(self, origin: Origin) -> list[str]:
        """The names of all games on a deal, the latest first. Links and tabs make more than one."""
        return _copies(self.names(origin.variant), origin)

    def known_copies(self, origin: Origin) -> list[str]:
        """Likewise, but only those in the bookmarks, which spares a look at every key."""
        return _copies(self.bookmarks.read().order, origin)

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

    def _timed(self, name: str, document: "Document") -> Transcript:
        """With the time that has passed since its last move."""
        game = Transcript(name, document)
        game.take_in_times(self.store.read(_CLOCK + name, _attempts_in) or [])
        return game


def _attempts_in(document: "Document") -> "list[Document]":
    return list_in(document, "attempts", dict)


def _times_of(game: Transcript) -> "list[Document]":
    return attempt_rows(game.seconds, game.began)


def _play_in(text: str | None) -> object:
    try:
        game = Transcript("", parse_document(text or ""))
    except ValueError:
        return text
    return game.turns, game.makers, game.cursor


def _copies(names: list[str], origin: Origin) -> list[str]:
    first = GAMES + origin.key
    return [name for name in names if name == first or name.startswith(first + ".")]
