"""Saving, as it was released: games as plain documents, of either format."""

import json
from typing import Any

from ..moves import Move
from ..origin import Origin
from ..table.play import clock
from ..table.saves import store
from ..table.saves.game_store import GAMES, GameStore
from ..table.saves.saved_game import SavedGame, replayed
from ..table.saves.transcript import PLAYER, SOLVER, Transcript
from ..table.transfer import format_1
from ..variants import Variant

Document = dict[str, Any]


class Store(store.Store):
    """Its warnings are plain text."""

    def warn(self, warning: Any) -> None:
        super().warn(str(warning))  # type: ignore[arg-type]


class Clock(clock.Clock):
    def tick(self, sitting: SavedGame) -> None:
        sitting.add_time(self.lap())


class Sitting(SavedGame):
    def play(self, moves: list[Move], maker: str = PLAYER, *, by_solver: bool = False) -> None:
        super().play(moves, SOLVER if by_solver else maker)

    @property
    def shown(self) -> list[int]:
        return _shown(self.makers)

    @shown.setter
    def shown(self, cursors: list[int]) -> None:
        others = enumerate(self.makers.replace(SOLVER, PLAYER), 1)
        self.makers = "".join(SOLVER if cursors[0] <= n <= cursors[1] else m for n, m in others)


def _shown(makers: str) -> list[int]:
    return [makers.find(SOLVER) + 1, makers.rfind(SOLVER) + 1]


def _with_old_fields(game: Transcript) -> Document:
    document: Document = json.loads(game.to_text())
    seconds = [[start, int(spent)] for start, spent in game.seconds.items()]
    return document | {"seconds": seconds, "shown": _shown(game.makers)}


def as_sitting(saved: SavedGame) -> SavedGame:
    saved.__class__ = Sitting
    return saved


def _transcript(name: str, document: Document) -> Transcript:
    return (Transcript if "makers" in document else format_1.transcript)(name, document)


def check_save(document: Document) -> Document:
    _transcript("", document)
    return document


def restore(name: str, document: Document) -> SavedGame:
    return as_sitting(replayed(_transcript(name, document)))


def is_spent(save: Document) -> bool:
    return not _transcript("", save).is_unfinished


class Shelf(GameStore):
    def open(self, name: str) -> SavedGame | None:
        saved = super().open(name.replace("game:", GAMES, 1))
        return as_sitting(saved) if saved else None

    def new(self, variant: Variant, number: int) -> SavedGame:
        return self.new_game(Origin(variant, number))

    def new_game(self, origin: Origin) -> SavedGame:
        return as_sitting(super().new_game(origin))

    def copies(self, variant: Variant, number: int) -> list[str]:
        return self.copies_of(Origin(variant, number))

    def take_up(self, variant: Variant, number: int) -> SavedGame:
        return self.own_game(Origin(variant, number))

    def free_name(self, variant: Variant, number: int) -> str:
        return self.name_for(Origin(variant, number))

    def changed_elsewhere(self, sitting: SavedGame) -> bool:
        return super().changed_elsewhere(sitting)

    def save(self, sitting: SavedGame) -> None:
        if self.changed_elsewhere(sitting):
            sitting.name = self.name_for(sitting.game.origin)
        super().save(sitting)

    def mark_last(self, sitting: SavedGame) -> None:
        super().mark_last(sitting)

    def take_in_time(self, sitting: SavedGame) -> None:
        sitting.take_in_time(self.time_counted_elsewhere(sitting.name))

    def saves(self) -> list[tuple[str, Document]]:
        games = filter(None, map(self.peek, self.names()))
        return [(game.name, _with_old_fields(game)) for game in games]

    def verify(self, name: str) -> None:
        self.replay(name)

    def ongoing(self, variant: Variant) -> list[int]:
        games = filter(None, map(self.peek, self.names(variant)))
        return [game.deal for game in games if game.day or game.name == self.last_name(variant)]
