"""How the player has fared at puzzles, and which one should come next."""

from ...puzzles import LEVELS, THEMES, Puzzle, variant_of
from ...puzzles.collection import variant_and_board
from ..days import day_number
from ..results.logs import Log
from ..saves.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..saves.store import Row

# How a puzzle stands. It is HELPED if it was solved on the day of a wrong try or a hint.
UNTRIED, MISSED, HELPED, CLEAN = range(4)

# The parts of a row. Its standing is the best yet, and it ends with that of its day, if worse.
_ID, _TIME, _STANDING, _DAY, _THEME, _LEVEL, _ON_THAT_DAY = range(7)
_FRESH_SECONDS = 3600
"""For so long a miss still counts after midnight, even across a reload."""

# Three clean answers lead up a level, and two misses down, so about two in three are clean.
_STEPS_A_LEVEL, _STEPS_UP, _STEPS_DOWN = 6, 2, 4
_LATEST_OF_A_THEME = 5
_DRAWS = 3


class Progress:
    def __init__(
        self, store: Store, now: "Callable[[], float]", today: "Callable[[], str]"
    ) -> None:
        self._listed, self._own = Log(store, "puzzles"), Log(store, "own-puzzles")
        self._now = now
        self._today = today
        self._unreadable: set[str] = set()

    @property
    def today(self) -> int:
        return day_number(self._today())

    def add(self, puzzle: Puzzle) -> None:
        """One from the player's own game. A mistake may be a slip too, but its board waits once."""
        known = [variant_and_board(row[_ID]) for row in self._own.rows_near(puzzle.id)]
        if variant_and_board(puzzle.id) not in known:
            self._write(puzzle, UNTRIED)

    def pass_over(self, id: str) -> None:
        """It cannot be opened, and would bar the way to those that wait behind it."""
        self._unreadable.add(id)

    def note(self, puzzle: Puzzle, solved: bool, after_a_miss: bool = False) -> None:
        """Only a day's first answer can be clean. One from a friend's game is not kept."""
        row = self._log_of(puzzle.id).find(puzzle.id)
        if not variant_of(puzzle.id) and not row:
            return
        before = self.standing_today(puzzle.id)
        if row and _on_its_day(row) == MISSED and abs(self._now() - row[_TIME]) < _FRESH_SECONDS:
            after_a_miss = True
        after = (HELPED if before == MISSED or after_a_miss else CLEAN) if solved else MISSED
        if before < HELPED and after != before:
            self._write(puzzle, after, row[_STANDING] if row else UNTRIED)

    def standing(self, id: str) -> int:
        row = self._log_of(id).find(id)
        return row[_STANDING] if row else UNTRIED

    def standing_today(self, id: str) -> int:
        row = self._log_of(id).find(id)
        return _on_its_day(row) if row and row[_DAY] == self.today else UNTRIED

    def waiting(self) -> list[str]:
        """The ids of the player's own puzzles, and of those missed on other days; latest first."""
        today = self.today
        return [
            row[_ID]
            for log in (self._own, self._listed)
            for row in reversed(log.rows())
            if row[_STANDING] == UNTRIED or (row[_STANDING] < CLEAN and row[_DAY] != today)
            if row[_ID] not in self._unreadable
        ]

    def level(self) -> int:
        """A miss above the player's level is no surprise, nor is an answer below it."""
        steps, most = 0, len(LEVELS) * _STEPS_A_LEVEL - 1
        for row in self._listed.rows():
            level, is_clean = 1 + steps // _STEPS_A_LEVEL, _on_its_day(row) == CLEAN
            if is_clean and row[_LEVEL] >= level:
                steps = min(steps + _STEPS_UP, most)
            elif not is_clean and row[_LEVEL] <= level:
                steps = max(steps - _STEPS_DOWN, 0)
        return 1 + steps // _STEPS_A_LEVEL

    def weakest(self, themes: list[str]) -> str:
        """The one with the most misses among its latest puzzles. Empty if none has any."""
        return _weakest(themes, self._by_theme(themes))

    def times_tried(self) -> dict[str, int]:
        """When each puzzle was last tried, by its id."""
        return {row[_ID]: row[_TIME] for row in self._listed.rows()}

    def choose(self, pool: list[Puzzle], random_below: "Callable[[int], int]") -> Puzzle:
        """A new one if there is any, as near to the player's level as may be."""
        theme, level = self._next_theme(themes_of(pool)), self.level()
        tried = self.times_tried()
        ranked = [
            ((tried.get(puzzle.id, 0), abs(puzzle.level - level)), puzzle)
            for puzzle in pool
            if puzzle.theme == theme
        ]
        best = min([rank for rank, _ in ranked])
        found = [puzzle for rank, puzzle in ranked if rank == best]
        # Of a few, the one that needs least scrolling on a phone.
        drawn = [found[random_below(len(found))] for _ in range(_DRAWS)]
        return min(drawn, key=lambda puzzle: max(map(len, puzzle.position.columns)))

    def _next_theme(self, themes: list[str]) -> str:
        """Every third puzzle is on the weakest. The rest take turns."""
        by_theme = self._by_theme(themes)
        times = [rows[-1][_TIME] if rows else 0 for rows in by_theme]
        weakest, two_latest = _weakest(themes, by_theme), sorted(times)[-2:]
        if weakest and times[themes.index(weakest)] < min(two_latest):
            return weakest
        return themes[times.index(min(times))]

    def _by_theme(self, themes: list[str]) -> "list[list[Row]]":
        """The rows of each. Every look at the log reads storage, so this takes only one."""
        rows, numbers = self._listed.rows(), [THEMES.index(theme) for theme in themes]
        return [[row for row in rows if row[_THEME] == number] for number in numbers]

    def _log_of(self, id: str) -> Log:
        return self._listed if variant_of(id) else self._own

    def _write(self, puzzle: Puzzle, standing: int, best: int = UNTRIED) -> None:
        theme = THEMES.index(puzzle.theme) if puzzle.theme in THEMES else 0
        numbers = [max(standing, best), self.today, theme, puzzle.level]
        numbers += [standing] if standing < best else []
        self._log_of(puzzle.id).note(puzzle.id, self._now(), numbers)


def _on_its_day(row: "Row") -> int:
    standing: int = row[_ON_THAT_DAY if len(row) > _ON_THAT_DAY else _STANDING]
    return standing


def themes_of(pool: list[Puzzle]) -> list[str]:
    present = {puzzle.theme for puzzle in pool}
    return [theme for theme in THEMES if theme in present]


def _weakest(themes: list[str], by_theme: "list[list[Row]]") -> str:
    latest = [rows[-_LATEST_OF_A_THEME:] for rows in by_theme]
    misses = [sum([_on_its_day(row) != CLEAN for row in rows]) for rows in latest]
    return themes[misses.index(max(misses))] if any(misses) else ""
