"""Every saved game, each under a name of its own, and which of them were played last."""

from ...game import Game
from ...variants import VARIANTS, Variant
from .saved_game import SavedGame, check_save, restore
from .store import Store, format_document, parse_document, require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .store import Document

GAMES = "game:"
_LAST = "last"
_ANY_VARIANT = "any"


class GameStore:
    def __init__(self, store: Store, now: "Callable[[], float]") -> None:
        self.store = store
        self._now = now
        self._seen: dict[str, str | None] = {}
        """Each game's text as this tab last saw it."""

    def open(self, name: str) -> SavedGame | None:
        if not name.startswith(GAMES):
            return None
        saved = self.store.read(name, lambda document: restore(name, document))
        self._seen[name] = self.store.text(name)
        return saved

    def has(self, name: str) -> bool:
        return self.store.text(name) is not None

    def discard(self, name: str) -> None:
        self.store.remove(name)

    def last_name(self, variant: Variant | None = None) -> str:
        return str(self._last().get(variant.id if variant else _ANY_VARIANT, ""))

    def copies(self, variant: Variant, number: int) -> list[str]:
        """The names of all games on a deal. A link or a second tab can make more than one."""
        name = _name(variant, number)
        return [other for other in self.store.names(name) if other.partition(".")[0] == name]

    def take_up(self, variant: Variant, number: int) -> SavedGame:
        """The game in progress on a deal, or else the deal laid out afresh."""
        for name in self.copies(variant, number):
            if saved := self.open(name):
                if saved.game.position.won:
                    saved.restart()
                return saved
        return self.new(variant, number)

    def new(self, variant: Variant, number: int) -> SavedGame:
        return SavedGame(self.free_name(variant, number), Game(variant, number))

    def free_name(self, variant: Variant, number: int) -> str:
        name = first = _name(variant, number)
        copy = 1
        while self.store.read(name, lambda save: restore(first, save)) is not None:
            copy += 1
            name = f"{first}.{copy}"
        self._seen[name] = None
        return name

    def changed_elsewhere(self, saved: SavedGame) -> bool:
        """Whether another tab has moved in this game. Its clock does not count."""
        stored, seen = self.store.text(saved.name), self._seen.get(saved.name)
        return stored not in (None, seen) and _play_in(stored) != _play_in(seen)

    def save(self, saved: SavedGame) -> None:
        if self.changed_elsewhere(saved):
            # Two tabs took the same game different ways. Both ways are kept.
            saved.name = self.free_name(saved.game.variant, saved.game.number)
        text = self._seen[saved.name] = saved.to_text(int(self._now()))
        self.store.write(saved.name, text)

    def mark_last(self, saved: SavedGame) -> None:
        last = self._last()
        # A daily deal is kept beside its variant's game, not in place of it.
        roles = [_ANY_VARIANT] if saved.day else [_ANY_VARIANT, saved.game.variant.id]
        if any(last.get(role) != saved.name for role in roles):
            last.update(dict.fromkeys(roles, saved.name))
            self.store.write(_LAST, format_document(last))

    def discard_if_spent(self, name: str) -> None:
        """Drop a game that is won or was never begun, unless it is where a variant was left."""
        if name not in self._last().values() and (save := self._peek(name)) and is_spent(save):
            self.store.remove(name)

    def is_in_progress(self, name: str) -> bool:
        save = self._peek(name)
        return save is not None and not is_spent(save)

    def saves(self) -> "list[tuple[str, Document]]":
        """Every saved game by name, the latest first."""
        found = [(name, save) for name in self.store.names(GAMES) if (save := self._peek(name))]
        return sorted(found, key=lambda pair: (-pair[1]["saved"], pair[0]))

    def verify(self, name: str) -> None:
        """Replay a game, so that if it is damaged `saves` passes it over from now on."""
        self.store.read(name, lambda save: restore(name, save))

    def ongoing(self, variant: Variant) -> list[int]:
        """The deals that the player has not walked away from: the variant's game, and dailies."""
        last = self.last_name(variant)
        return [
            save["deal"]
            for name, save in self.saves()
            if save["variant"] == variant.id and (name == last or save["day"])
        ]

    def take_in_time(self, saved: SavedGame) -> None:
        """Another tab on the same game may have counted more."""
        if self.store.text(saved.name) != self._seen.get(saved.name):
            for start, spent in (self._peek(saved.name) or {}).get("seconds", []):
                saved.seconds[start] = max(spent, saved.seconds.get(start, 0))

    def _peek(self, name: str) -> "Document | None":
        return self.store.read(name, check_save) if name.startswith(GAMES) else None

    def _last(self) -> "Document":
        return self.store.read(_LAST, _check_last) or {}


def is_spent(save: "Document") -> bool:
    return not save["turns"] or bool(save["home"] == 52 * VARIANTS[save["variant"]].decks)


def _play_in(text: str | None) -> object:
    try:
        save = check_save(parse_document(text or ""))
    except ValueError:
        return text
    return save["turns"], save["cursor"]


def _name(variant: Variant, number: int) -> str:
    return f"{GAMES}{variant.id}:{number}"


def _check_last(document: "Document") -> "Document":
    require(all(isinstance(name, str) for role, name in document.items() if role != "format"))
    return document
