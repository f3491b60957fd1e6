"""Saving, as it was released."""

from typing import Any

from ..table.play import clock
from ..table.saves import records, store
from ..table.saves.game_store import GameStore
from ..table.saves.saved_game import SavedGame


class Store(store.Store):
    """Its warnings are plain text."""

    def warn(self, warning: Any) -> None:
        super().warn(str(warning))  # type: ignore[arg-type]


class Clock(clock.Clock):
    def tick(self, sitting: SavedGame) -> None:
        super().tick(sitting)


class Shelf(GameStore):
    def changed_elsewhere(self, sitting: SavedGame) -> bool:
        return super().changed_elsewhere(sitting)

    def save(self, sitting: SavedGame) -> None:
        super().save(sitting)

    def mark_last(self, sitting: SavedGame) -> None:
        super().mark_last(sitting)

    def take_in_time(self, sitting: SavedGame) -> None:
        super().take_in_time(sitting)


class Records(records.Records):
    def note(self, sitting: SavedGame, *, attempt_over: bool) -> None:
        super().note(sitting, attempt_over=attempt_over)


def attempt_of(sitting: SavedGame) -> records.Attempt:
    return records.attempt_of(sitting)
