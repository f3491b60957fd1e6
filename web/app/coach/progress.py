"""What the coach remembers of its player: the slips of each game, and how each puzzle stands."""

from app.days import day_number
from app.play.endgame import LOOKED, Endgame
from app.play.table import CHANGED, GAME_WON, Table
from app.storage.logs import Log
from app.storage.records import SLIPS
from app.storage.saved_game import PLAYER, UNRECORDED, SavedGame
from app.storage.store import Store
from yukon_core.habits import COSTS, HABITS, Slip, costliest, count_by_habit, slip_slices
from yukon_core.habits.slips import plan_to_turn
from yukon_core.moves import Move
from yukon_core.position import Position
from yukon_core.puzzles import LEVELS, THEMES, Puzzle, own_puzzle, variant_of
from yukon_core.puzzles.collection import variant_and_board
from yukon_core.variants import Variant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from app.play.table import Scheduler
    from app.storage.store import Row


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

_SECONDS_OF_THOUGHT = 1.5
_FEWEST_TURNS = 10
_FEWEST_GAMES, _MOST_GAMES = 5, 10
"""On each side of a comparison."""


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


class Trend:
    """The commonest `habit` showed `earlier` times in so many `games`, and `later` in as many."""

    def __init__(self, habit: str, games: int, earlier: int, later: int) -> None:
        self.habit = habit
        self.games = games
        self.earlier = earlier
        self.later = later


class SlipLog:
    def __init__(
        self,
        table: Table,
        endgame: Endgame,
        store: Store,
        scheduler: "Scheduler",
        today: "Callable[[], str]",
    ) -> None:
        self.progress = Progress(store, scheduler.now, today)
        self._table, self._store, self._scheduler = table, store, scheduler
        self._examined = ""
        self._slips: list[Slip] = []
        """Those of the attempt that was last `_examined`."""
        self._awaited: dict[str, list[Callable[[list[Slip]], None]]] = {}
        self._plans: dict[Position, tuple[Move, ...]] = {}
        self._left_at = table.saved, table.game.attempt_start, table.game.cursor
        """The attempt as the latest change left it: its game, its start and its end."""
        table.events.on(CHANGED, self._follow)
        table.events.on(GAME_WON, lambda: self._note(*self._left_at))
        endgame.events.on(LOOKED, lambda: self._note(*self._left_at) if endgame.dead_end else None)

    def examine(self, attempt: SavedGame, then: "Callable[[list[Slip]], None]") -> None:
        """`then` gets the slips that the player made, the costliest first. It may be at once."""
        key = f"{attempt.game.origin.key} {attempt.makers} {attempt.attempt_text()}"

        def found(slips: list[Slip]) -> None:
            own = [slip for slip in slips if is_the_players(attempt, slip.turn)]
            self._examined, self._slips = key, own
            for listener in self._awaited.pop(key):
                listener(own)

        if key == self._examined:
            then(self._slips)
        elif key in self._awaited:
            self._awaited[key].append(then)
        else:
            self._awaited[key] = [then]
            self._scheduler.run(key, slip_slices(attempt.game, self._plans), found)

    def make_puzzles(self, slips: list[Slip]) -> None:
        with self._store:
            for slip in reversed(costliest(slips)):
                if slip.clear and (puzzle := puzzle_of(slip)):
                    self.progress.add(puzzle)

    def trend(self, variant: Variant) -> Trend | None:
        """None until there are games enough to say, or if they have no slips."""
        rows = self._log_of(variant).latest()
        games = min(len(rows) // 2, _MOST_GAMES)
        if games < _FEWEST_GAMES:
            return None
        earlier, later = _slips_by_habit(rows[-2 * games : -games]), _slips_by_habit(rows[-games:])
        totals = [first + second for first, second in zip(earlier, later)]
        most = totals.index(max(totals))
        return Trend(HABITS[most], games, earlier[most], later[most]) if totals[most] else None

    def _follow(self) -> None:
        """Restart and New game end an attempt as surely as a dead end does."""
        saved, game = self._table.saved, self._table.game
        left, start, end = self._left_at
        self._left_at = saved, game.attempt_start, game.cursor
        if (left.name, start) != (saved.name, game.attempt_start):
            self._note(left, start, end)
            self._plans = {}
        self._scheduler.cancel("plans")
        if game.variant.id in COSTS and not game.position.won:
            self._scheduler.after("plans", _SECONDS_OF_THOUGHT, self._work_ahead)

    def _work_ahead(self) -> None:
        """While the player thinks, so that a review has its slips at once."""
        game, plans = self._table.game, self._plans

        def work(positions: list[Position]) -> "Generator[None, None, None]":
            for position in positions:
                if any(position.hidden) and position not in plans:
                    plans[position] = yield from plan_to_turn(position)

        passed = game.positions[game.attempt_start : game.cursor]
        self._scheduler.run("plans", work(passed), lambda _: None)

    def _note(self, saved: SavedGame, start: int, end: int) -> None:
        variant, began = saved.game.variant, saved.began.get(start, 0)
        if variant.id not in COSTS or end - start < _FEWEST_TURNS:
            return
        attempt, log = saved.attempt(end), self._log_of(variant)
        name = f"{saved.game.origin.number}:{began}"
        # A game that was mostly played by hints would pass for an improvement.
        own_turns = sum([is_the_players(attempt, turn) for turn in range(end - start)])
        is_logged = began and attempt.counts and 4 * own_turns >= 3 * (end - start)

        def write(slips: list[Slip]) -> None:
            by_habit, row = count_by_habit(slips), log.find(name)
            numbers = [by_habit.get(habit, 0) for habit in HABITS]
            with self._store:
                self.make_puzzles(slips)
                if is_logged and (not row or row[2:] != numbers):
                    log.note(name, self._scheduler.now(), numbers)

        self.examine(attempt, write)

    def _log_of(self, variant: Variant) -> Log:
        return Log(self._store, SLIPS + variant.id)


def _slips_by_habit(rows: "list[Row]") -> list[int]:
    """After its name and its time, a row has a count for each habit."""
    counts = [row[2 : 2 + len(HABITS)] for row in rows]
    return [sum(column) for column in zip(*counts)]


def puzzle_of(slip: Slip) -> Puzzle | None:
    return own_puzzle(slip.position, slip.move, slip.better, slip.habit)


def is_the_players(attempt: SavedGame, turn: int) -> bool:
    """Nobody is blamed for the move of a hint, the solver or a friend."""
    return attempt.makers[turn] in (PLAYER, UNRECORDED)
