"""Which deal comes next: one to suit the player, one of a kind that they chose, or the day's."""

from collections.abc import Callable

from app.days import day_number
from app.links.boards import origin_of
from app.storage.records import Book
from app.storage.results import WON, DealRecord
from app.storage.store import Store, format_document, list_in
from app.tab import Tab
from yukon_core import catalogue
from yukon_core.catalogue.daily import daily_number
from yukon_core.deals import LAST_DEAL
from yukon_core.language import Sentence
from yukon_core.origin import Origin
from yukon_core.variants import Variant

_DEALT_KEY = "dealt:"
_DRAWS = 20
"""How often to draw again for a deal that has been played."""
_RESULTS_FOLLOWED = 30
_POINTS_A_GRADE = 4
"""A win is worth two, or one with help, and a deal that is not won costs two."""


def suited_grade(book: Book) -> str:
    """A run of wins leads up a grade, and one of losses down.

    A loss on a harder deal is no surprise, nor is a win on an easier one.
    """
    grades, graded = catalogue.GRADES, _latest_graded(book)
    # Where older results are left out, the oldest that is followed shows how far they had led.
    here = graded[-1][0] if len(graded) == _RESULTS_FOLLOWED else 0
    points = 0
    for grade, record in reversed(graded):
        if record.outcome == WON and grade >= here:
            points = max(points, 0) + 1 + record.won_alone
        elif record.outcome != WON and grade <= here:
            points = min(points, 0) - 2
        if abs(points) >= _POINTS_A_GRADE:
            here = min(here + 1, len(grades) - 1) if points > 0 else max(here - 1, 0)
            points = 0
    return grades[here]


def _latest_graded(book: Book) -> list[tuple[int, DealRecord]]:
    """The latest first, each with its grade's place in GRADES."""
    graded = []
    for record in book.latest():
        if record.grade:
            graded.append((catalogue.GRADES.index(record.grade), record))
        if len(graded) == _RESULTS_FOLLOWED:
            break
    return graded


def daily_deal(variant: Variant, day: str) -> int:
    return daily_number(variant.id, day_number(day))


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
        return next(filter(self.is_possible, (self.kind, "suited", "any")))


class Dealer:
    def __init__(self, tab: Tab, random_below: Callable[[int], int]) -> None:
        self._table, self._records = tab.table, tab.records
        self._store, self._preferences = tab.store, tab.preferences
        self._random_below = random_below

    def new_game(self, variant: Variant | None = None) -> None:
        variant = variant or self._table.game.variant
        kind = Choice(variant, self._preferences["deals"]).dealt_kind
        self._deal(variant, suited_grade(self._records.book(variant)) if kind == "suited" else kind)

    def easier_grade(self) -> str:
        """The one below that of the deal on the table. Empty if there is none."""
        variant, number = self._table.game.variant, self._table.game.origin.number
        if not catalogue.is_graded(variant.id):
            return ""
        grade = catalogue.grade_of(variant.id, number)
        return "" if grade == "easy" else "medium" if grade == "hard" else "easy"

    def deal_easier(self) -> None:
        """Just this once."""
        self._deal(self._table.game.variant, self.easier_grade())

    def play_board(self, text: str, variant: Variant) -> Sentence:
        """Returns what to say of it. Raises InputError, with nothing changed."""
        origin, note = origin_of(text, variant, self._random_below(LAST_DEAL))
        self._table.open(origin)
        return note

    def daily(self, day: str, variant: Variant | None = None) -> None:
        variant = variant or self._table.game.variant
        self._table.open(Origin(variant, daily_deal(variant, day)), day)

    def _deal(self, variant: Variant, kind: str) -> None:
        on_table = self._table.game.origin.number if self._table.game.variant is variant else 0
        if deals := [number for number in _listed(variant, kind) if number != on_table]:
            number = self._unseen(variant, deals, on_table)
        else:
            number = 1 + self._random_below(LAST_DEAL)
        self._table.open(Origin(variant, number))

    def _unseen(self, variant: Variant, deals: list[int], on_table: int) -> int:
        """No deal comes twice until all of its kind have come."""
        dealt = read_dealt(self._store, variant)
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


def _listed(variant: Variant, kind: str) -> list[int]:
    """The catalogue's deals of a kind, and none for `any`. Those of a grade are fair ones."""
    if kind in catalogue.GRADES:
        grade = kind if catalogue.is_graded(variant.id) else None
        return catalogue.winnable_deals(variant.id, grade, fair=True)
    return [] if kind == "any" else catalogue.winnable_deals(variant.id)


def read_dealt(store: Store, variant: Variant) -> set[int]:
    """The deals that New game has given."""
    deals = store.read(_DEALT_KEY + variant.id, lambda document: list_in(document, "deals", int))
    return set(deals or ())


def write_dealt(store: Store, variant: Variant, deals: set[int]) -> None:
    store.write(_DEALT_KEY + variant.id, format_document({"deals": sorted(deals)}))
