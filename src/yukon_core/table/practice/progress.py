"""How the player has fared at puzzles, and which one should come next."""

from ...puzzles import LEVELS, THEMES, Puzzle, variant_of
from ...puzzles.own import variant_and_board
from ..days import day_number
from ..results.logs import Log
from ..saves.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..results.logs import Row

# How a puzzle stands. It is HELPED if it was solved on the day of a wrong try or a hint.
UNTRIED, MISSED, HELPED, CLEAN = range(4)

# The parts of a row.
_ID, _TIME, _STANDING, _DAY, _THEME, _LEVEL = range(6)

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

    @property
    def today(self) -> int:
        return day_number(self._today())

    def add(self, puzzle: Puzzle) -> None:
        """One from the player's own game. A mistake may be a slip too, but its board waits once."""
        known = [variant_and_board(row[_ID]) for row in self._own.rows()]
        if variant_and_board(puzzle.id) not in known:
            self._write(puzzle, UNTRIED)

    def drop(self, id: str) -> None:
        self._log_of(id).drop(id)

    def note(self, puzzle: Puzzle, solved: bool) -> None:
        """Only a day's first answer can be clean. One from a friend's game is not kept."""
        if not variant_of(puzzle.id) and not self._own.find(puzzle.id):
            return
        before = self.standing_today(puzzle.id)
        after = (HELPED if before == MISSED else CLEAN) if solved else MISSED
        if before < HELPED and after != before:
            self._write(puzzle, after)

    def standing_today(self, id: str) -> int:
        row = self._log_of(id).find(id)
        return row[_STANDING] if row and row[_DAY] == self.today else UNTRIED

    def waiting(self) -> list[str]:
        """The ids of the player's own puzzles, and of those missed on other days; latest first."""
        today = self.today
        return [
            row[_ID]
            for log in (self._own, self._listed)
            for row in reversed(log.rows())
            if row[_STANDING] == UNTRIED or (row[_STANDING] < CLEAN and row[_DAY] != today)
        ]

    def level(self) -> int:
        """A miss above the player's level is no surprise, nor is an answer below it."""
        steps, most = 0, len(LEVELS) * _STEPS_A_LEVEL - 1
        for row in self._listed.rows():
            level = 1 + steps // _STEPS_A_LEVEL
            if row[_STANDING] == CLEAN and row[_LEVEL] >= level:
                steps = min(steps + _STEPS_UP, most)
            elif row[_STANDING] != CLEAN and row[_LEVEL] <= level:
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

    def _write(self, puzzle: Puzzle, standing: int) -> None:
        theme = THEMES.index(puzzle.theme) if puzzle.theme in THEMES else 0
        numbers = [standing, self.today, theme, puzzle.level]
        self._log_of(puzzle.id).note(puzzle.id, self._now(), numbers)


def themes_of(pool: list[Puzzle]) -> list[str]:
    present = {puzzle.theme for puzzle in pool}
    return [theme for theme in THEMES if theme in present]


def _weakest(themes: list[str], by_theme: "list[list[Row]]") -> str:
    latest = [rows[-_LATEST_OF_A_THEME:] for rows in by_theme]
    misses = [sum([row[_STANDING] != CLEAN for row in rows]) for rows in latest]
    return themes[misses.index(max(misses))] if any(misses) else ""
