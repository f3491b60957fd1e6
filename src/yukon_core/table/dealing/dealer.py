"""Which deal comes next: a winnable one, one of a grade, any at all, or the day's."""

from ... import catalogue
from ...catalogue.daily import daily_number
from ...deals import LAST_DEAL
from ...variants import Variant
from ..days import day_number
from ..play.table import Table
from ..results.records import Records
from ..saves.dealt import read_dealt, write_dealt
from ..saves.game_store import GameStore
from ..saves.preferences import Preferences
from ..saves.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_DRAWS = 20
"""How often to draw again for a deal that has been played."""


def daily_deal(variant: Variant, day: str) -> int:
    return daily_number(variant.id, day_number(day))


class Dealer:
    def __init__(
        self,
        table: Table,
        games: GameStore,
        records: Records,
        store: Store,
        preferences: Preferences,
        random_below: "Callable[[int], int]",
    ) -> None:
        self._table = table
        self._games = games
        self._records = records
        self._store = store
        self._preferences = preferences
        self._random_below = random_below

    def new_game(self, variant: Variant | None = None) -> None:
        variant = variant or self._table.game.variant
        kind = self._preferences["deals"]
        if kind == "any":
            number = 1 + self._random_below(LAST_DEAL)
        else:
            graded = kind != "winnable" and catalogue.is_graded(variant.id)
            number = self._unseen(variant, kind if graded else None)
        self._table.open_deal(variant, number)

    def choose_variant(self, variant: Variant) -> None:
        """Go to where that variant was left."""
        games = self._games
        self._table.save()
        if saved := games.open(games.last_name(variant)):
            self._table.switch_to(saved)
        else:
            self.new_game(variant)

    def daily(self, day: str) -> None:
        variant = self._table.game.variant
        self._table.open_deal(variant, daily_deal(variant, day), day)

    def _unseen(self, variant: Variant, grade: str | None) -> int:
        """No deal comes twice until all of its kind have come."""
        table = self._table
        dealt = read_dealt(self._store, variant)
        on_table = table.game.number if table.game.variant is variant else 0
        deals = [n for n in catalogue.winnable_deals(variant.id, grade) if n != on_table]
        unseen = [number for number in deals if number not in dealt]
        if not unseen:
            unseen = deals
            dealt -= set(deals)
        for _ in range(_DRAWS):
            number = unseen[self._random_below(len(unseen))]
            if not self._records.book(variant).find(number):
                break
        write_dealt(self._store, variant, (dealt | {number, on_table}) - {0})
        return number
