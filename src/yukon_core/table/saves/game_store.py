"""Every saved game, each under a name of its own."""

from ...game import Game
from ...origin import Origin
from ...variants import VARIANTS, Variant
from .bookmarks import BookmarkStore
from .finished import FinishedGames
from .saved_game import SavedGame, replayed
from .store import Store, parse_document
from .transcript import Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

GAMES = "play:"


class GameStore:
    """An embedded game has a bookmark of its own, `embed_mark`, which follows the player."""

    def __init__(self, store: Store, now: "Callable[[], float]", embed_mark: str = "") -> None:
        self.store = store
        self.bookmarks = BookmarkStore(store)
        self.finished = FinishedGames(store)
        self._now = now
        self._embed_mark = embed_mark
        self._seen: dict[str, str | None] = {}
        """Each game's text as this tab last saw it."""

    def peek(self, name: str) -> Transcript | None:
        if not name.startswith(GAMES):
            return None
        return self.store.read(name, lambda document: Transcript(name, document))

    def open(self, name: str) -> SavedGame | None:
        """The game, for this tab to play."""
        saved = self.replay(name) if name.startswith(GAMES) else None
        self._seen[name] = self.store.text(name)
        return saved

    def replay(self, name: str) -> SavedGame | None:
        """A copy to look at. A game that proves to be damaged is passed over from now on."""
        return self.store.read(name, lambda document: replayed(Transcript(name, document)))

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
        for won in self.finished.of(saved.game.variant):
            is_ours = won.origin == saved.game.origin and saved.attempt_began in won.began.values()
            if is_ours and (ended := self.replay(won.name)):
                ended.name = saved.name
                return ended
        return None

    def save(self, saved: SavedGame) -> None:
        text = self._seen[saved.name] = saved.to_text(int(self._now()))
        self.store.write(saved.name, text)

    def keep_finished(self, saved: SavedGame) -> None:
        self.finished.keep(saved.transcript(int(self._now())))

    def mark_last(self, saved: SavedGame) -> None:
        # A daily deal is kept beside its variant's game, not in place of it.
        marks = ["" if saved.day else saved.game.variant.id, self._embed_mark]
        self.bookmarks.put_first([saved.name], {mark: saved.name for mark in marks if mark})

    def discard(self, name: str) -> bool:
        """False if storage would not let it go."""
        if erased := self.store.erase([name]):
            self.bookmarks.forget(name)
        return erased

    def discard_if_spent(self, name: str) -> None:
        """Drop a game that is won or was never begun, unless a bookmark points at it."""
        if name == self.last_name() or name in self.bookmarks.read().marks.values():
            return
        if (game := self.peek(name)) and not game.is_unfinished:
            self.store.remove(name)
            self.bookmarks.forget(name)

    def is_in_progress(self, name: str) -> bool:
        game = self.peek(name)
        return game is not None and game.is_unfinished

    def time_counted_elsewhere(self, name: str) -> dict[int, float]:
        theirs = self.store.text(name) != self._seen.get(name) and self.peek(name)
        return theirs.seconds if theirs else {}


def _play_in(text: str | None) -> object:
    try:
        game = Transcript("", parse_document(text or ""))
    except ValueError:
        return text
    return game.turns, game.makers, game.cursor


def _copies(names: list[str], origin: Origin) -> list[str]:
    first = GAMES + origin.key
    return [name for name in names if name == first or name.startswith(first + ".")]
