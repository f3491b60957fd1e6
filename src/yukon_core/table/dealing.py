"""Which deal comes next: a winnable one, one of a grade, any at all, or the day's."""

from .. import catalogue
from ..catalogue.daily import daily_number
from ..deals import LAST_DEAL
from ..language import Sentence
from ..origin import Origin
from ..variants import Variant
from .days import day_number
from .links.boards import read_board
from .play.table import Table
from .results.records import Records
from .saves.game_store import GameStore
from .saves.preferences import Preferences
from .saves.store import Store, format_document, list_in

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
        preferences: Preferences,
        random_below: "Callable[[int], int]",
    ) -> None:
        self._table, self._games, self._records = table, games, records
        self._store, self._preferences = games.store, preferences
        self._random_below = random_below

    def new_game(self, variant: Variant | None = None) -> None:
        variant = variant or self._table.game.variant
        kind = Choice(variant, self._preferences["deals"]).dealt_kind
        if kind == "any":
            number = 1 + self._random_below(LAST_DEAL)
        else:
            number = self._unseen(variant, None if kind == "winnable" else kind)
        self._table.open(Origin(variant, number))

    def choose_variant(self, variant: Variant) -> None:
        """Go to where that variant was left."""
        if not self._table.resume(self._games.last_name(variant)):
            self.new_game(variant)

    def play_board(self, text: str, variant: Variant) -> Sentence:
        """Returns what to say of it. Raises InputError, with nothing changed."""
        origin, remark = read_board(text, variant, self._random_below(LAST_DEAL))
        self._table.open(origin)
        return remark

    def daily(self, day: str) -> None:
        variant = self._table.game.variant
        self._table.open(Origin(variant, daily_deal(variant, day)), day)

    def _unseen(self, variant: Variant, grade: str | None) -> int:
        """No deal comes twice until all of its kind have come."""
        table = self._table
        dealt = read_dealt(self._store, variant)
        on_table = table.game.origin.number if table.game.variant is variant else 0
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


DEALT = "dealt:"


def read_dealt(store: Store, variant: Variant) -> set[int]:
    return set(store.read(DEALT + variant.id, lambda dealt: list_in(dealt, "deals", int)) or ())


def write_dealt(store: Store, variant: Variant, deals: set[int]) -> None:
    store.write(DEALT + variant.id, format_document({"deals": sorted(deals)}))


class Choice:
    """`kind` is one of the choices of the preference `deals`."""

    def __init__(self, variant: Variant, kind: str) -> None:
        self.variant = variant
        self.kind = kind

    def is_possible(self, kind: str) -> bool:
        if not catalogue.has_catalogue(self.variant.id):
            return kind == "any"
        return kind not in catalogue.GRADES or catalogue.is_graded(self.variant.id)

    @property
    def dealt_kind(self) -> str:
        """The nearest kind that the variant has. The chosen one waits for a variant with it."""
        return next(filter(self.is_possible, (self.kind, "winnable", "any")))
