"""The last games of each variant that were played to the end, kept whole for review."""

from ...variants import Variant
from .store import Store
from .transcript import Transcript

FINISHED = "finished:"
MOST_FINISHED = 20


class FinishedGames:
    def __init__(self, store: Store) -> None:
        self._store = store

    def of(self, variant: Variant) -> list[Transcript]:
        """The latest first."""
        found = [game for name in self.names(variant) if (game := self.read(name))]
        return sorted(found, key=lambda game: (-game.saved, -game.attempt_began, game.name))

    def read(self, name: str) -> Transcript | None:
        return self._store.read(name, lambda document: Transcript(name, document))

    def keep(self, game: Transcript) -> None:
        """An attempt that is won better, after Undo, takes its own place."""
        name = _name_of(game)
        if earlier := self.read(name):
            game.saved = earlier.saved
        else:
            # It is the latest, whatever the device's clock has said before.
            game.saved = max([game.saved] + [other.saved + 1 for other in self.of(game.variant)])
        self._store.write(name, game.to_text())
        self._age_out(game.variant)

    def add(self, game: Transcript) -> None:
        """One from elsewhere, which replaces none of these."""
        name = _name_of(game)
        while (ours := self.read(name)) and not game.continues(ours):
            if ours.continues(game):
                return
            name += "+"
        self._store.write(name, game.to_text())
        self._age_out(game.variant)

    def names(self, variant: Variant) -> list[str]:
        return self._store.names(f"{FINISHED}{variant.id}:")

    def _age_out(self, variant: Variant) -> None:
        if len(self.names(variant)) > MOST_FINISHED:
            for game in self.of(variant)[MOST_FINISHED:]:
                self._store.remove(game.name)


def _name_of(game: Transcript) -> str:
    return f"{FINISHED}{game.origin.key}:{game.attempt_began}"
