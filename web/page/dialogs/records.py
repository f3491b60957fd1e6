"""Records, a variant at a time."""

from yukon_core.table.menus import wording
from yukon_core.table.play.table import Table
from yukon_core.table.saves.game_store import GameStore
from yukon_core.table.saves.records import Records
from yukon_core.table.saves.statistics import Statistics
from yukon_core.variants import VARIANTS, Variant

from ..browser.dom import by_id, create, focus, listen
from .stack import Dialogs, fill, tile

_RECENT_GAMES = 10


class RecordsPage:
    def __init__(
        self, dialogs: Dialogs, table: Table, games: GameStore, records: Records, locked: bool
    ) -> None:
        self._dialogs = dialogs
        self._table = table
        self._games = games
        self._records = records
        self._choice = by_id("records-variant")
        for variant in [self._table.game.variant] if locked else VARIANTS.values():
            self._choice.append(create("option", variant.name, {"value": variant.id}))
        dialogs.add("records", self._open)
        dialogs.commands.update({"replay": self._replay, "reset-records": self._ask_to_reset})
        listen(self._choice, "change", lambda _: self._fill())

    @property
    def _variant(self) -> Variant:
        return VARIANTS[self._choice.value]

    def _open(self) -> None:
        self._choice.value = self._table.game.variant.id
        self._fill()

    def _fill(self) -> None:
        variant = self._variant
        statistics = Statistics(self._records.ledger(variant), self._games.ongoing(variant))
        figures = []
        for name, value in wording.figures(statistics):
            figures.append(create("div"))
            figures[-1].append(create("dt", str(name)), create("dd", value))
        fill("statistics", figures)
        recent = [
            tile(
                wording.play_deal_again(number),
                wording.outcome(entry),
                "replay",
                str(number),
            )
            for number, entry in reversed(statistics.history[-_RECENT_GAMES:])
        ]
        fill("recent", recent)
        by_id("reset-records").hidden = not recent

    def _replay(self, number: str) -> None:
        self._dialogs.close()
        self._table.open_deal(self._variant, int(number))
        self._table.restart()

    def _ask_to_reset(self, _: str) -> None:
        self._dialogs.confirm(wording.confirm_reset(self._variant), self._reset)

    def _reset(self) -> None:
        self._records.reset(self._variant)
        self._table.read_records()
        self._fill()
        self._dialogs.tell(wording.RECORDS_RESET)
        focus(self._choice)
