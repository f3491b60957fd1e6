"""What the coach remembers of its player: the slips of each game, and how each puzzle stands."""

from collections.abc import Callable

from app.coach.rating import LATELY, Form, Rating
from app.days import day_number
from app.play.endgame import LOOKED, Endgame
from app.play.table import CHANGED, GAME_WON, Table
from app.storage.logs import Log
from app.storage.records import SLIPS
from app.storage.saved_game import PLAYER, UNRECORDED, SavedGame
from app.storage.store import Store
from app.types import Row, Scheduler, Work
from yukon_core.habits import (
    COSTS,
    HABITS,
    Slip,
    costliest,
    count_by_habit,
    plan_to_turn,
    slip_slices,
)
from yukon_core.moves import Move
from yukon_core.plans.lines import finished
from yukon_core.position import Position
from yukon_core.puzzles import LEVELS, THEMES, Puzzle, own_puzzle, variant_of
from yukon_core.puzzles.collection import variant_and_board
from yukon_core.variants import Variant

# How a puzzle stands. It is HELPED if it was solved on the day of a wrong try or a hint.
UNTRIED, MISSED, HELPED, CLEAN = range(4)

# The parts of a row. Its standing is the best yet. The last three come with a second answer.
_ID, _TIME, _STANDING, _DAY, _THEME, _LEVEL, _ON_THAT_DAY, _FIRST, _FIRST_TIME, _DAYS = range(10)
_FRESH_SECONDS = 3600
"""For so long a miss still counts after midnight, even across a reload."""

_DAYS_OF_REST = (1, 3, 7, 14, 30)
"""Before a miss comes back, once it was missed on one day, on two, and so on."""

_SECONDS_OF_THOUGHT = 1.5
_FEWEST_TURNS = 10


class Entry:
    """A puzzle's row. It stood as `latest` on its `day`, and was missed on so many `days`."""

    def __init__(self, row: Row) -> None:
        # A short row tells of one answer, which is then both the first and the latest.
        row = row + [row[_STANDING], row[_STANDING], row[_TIME], 1][len(row) - _ON_THAT_DAY :]
        self.id: str = row[_ID]
        self.theme = THEMES[row[_THEME] % len(THEMES)]
        self.level: int = max(LEVELS[0], min(row[_LEVEL], LEVELS[-1]))
        self.best: int = row[_STANDING]
        self.latest: int = row[_ON_THAT_DAY]
        self.time: int = row[_TIME]
        self.day: int = row[_DAY]
        self.first: int = row[_FIRST]
        self.first_time: int = row[_FIRST_TIME]
        self.days: int = row[_DAYS]

    def is_due(self, today: int) -> bool:
        """A clock that was set back must not keep a puzzle away for years."""
        rest = _DAYS_OF_REST[min(self.days, len(_DAYS_OF_REST)) - 1]
        return self.best == UNTRIED or (self.best < CLEAN and not 0 <= today - self.day < rest)


class Progress:
    def __init__(self, store: Store, now: Callable[[], float], today: Callable[[], str]) -> None:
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
            self._write(puzzle, UNTRIED, None)

    def pass_over(self, id: str) -> None:
        """It cannot be opened, and would bar the way to those that wait behind it."""
        self._unreadable.add(id)

    def note(self, puzzle: Puzzle, solved: bool, after_a_miss: bool = False) -> None:
        """Only a day's first answer can be clean. One from a friend's game is not kept."""
        entry = self.entry(puzzle.id)
        if not variant_of(puzzle.id) and not entry:
            return
        before = self.standing_today(puzzle.id)
        if entry and entry.latest == MISSED and abs(self._now() - entry.time) < _FRESH_SECONDS:
            after_a_miss = True
        after = (HELPED if before == MISSED or after_a_miss else CLEAN) if solved else MISSED
        if before < HELPED and after != before:
            self._write(puzzle, after, entry)

    def entry(self, id: str) -> Entry | None:
        row = self._log_of(id).find(id)
        return Entry(row) if row else None

    def standing(self, id: str) -> int:
        return entry.best if (entry := self.entry(id)) else UNTRIED

    def standing_today(self, id: str) -> int:
        entry = self.entry(id)
        return entry.latest if entry and entry.day == self.today else UNTRIED

    def waiting(self) -> list[str]:
        """The ids of the player's own new puzzles, and of the misses that are due; latest first."""
        today, ids = self.today, []
        for log in (self._own, self._listed):
            entries = [Entry(row) for row in log.unsorted() if row[_STANDING] < CLEAN]
            due = sorted([(each.time, each.id) for each in entries if each.is_due(today)])
            ids += [id for _, id in reversed(due) if id not in self._unreadable]
        return ids

    def recent(self) -> list[Entry]:
        """The latest first."""
        rows = [row for row in self._own.latest() + self._listed.latest() if row[_STANDING]]
        return [Entry(row) for row in sorted(rows, key=lambda row: row[_TIME], reverse=True)]

    def career(self, variant: Variant) -> Work[list[tuple[Entry, Rating]]]:
        """Each puzzle in the order in which it was first tried, with the rating after that."""
        start, entries = variant.id + "-", {}
        for row in self._listed.unsorted():
            if row[_ID].startswith(start) and row[_STANDING]:
                entry = Entry(row)
                entries[entry.first_time, entry.id] = entry
            yield
        rating, career = Rating(), []
        for entry in [entries[key] for key in sorted(entries)]:
            rating = rating.after(entry.level, entry.first == CLEAN)
            career.append((entry, rating))
            yield
        return career

    def form(self, variant: Variant) -> Form:
        career, now, start = finished(self.career(variant)), self._now(), variant.id + "-"
        latest = [Entry(row) for row in self._listed.latest() if row[_ID].startswith(start)]
        return Form(
            career[-1][1] if career else Rating(),
            {entry.id: (now - entry.time) / 86_400 for entry, _ in career},
            [(entry.theme, entry.latest == CLEAN) for entry in latest[-LATELY:]],
        )

    def _log_of(self, id: str) -> Log:
        return self._listed if variant_of(id) else self._own

    def _write(self, puzzle: Puzzle, standing: int, old: Entry | None) -> None:
        theme = THEMES.index(puzzle.theme) if puzzle.theme in THEMES else 0
        numbers = [max(standing, old.best if old else UNTRIED), self.today, theme, puzzle.level]
        if old and old.best:
            numbers += [standing, old.first, old.first_time, old.days + (standing == MISSED)]
        self._log_of(puzzle.id).note(puzzle.id, self._now(), numbers)


class SlipLog:
    def __init__(
        self,
        table: Table,
        endgame: Endgame,
        store: Store,
        scheduler: Scheduler,
        today: Callable[[], str],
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

    def examine(self, attempt: SavedGame, then: Callable[[list[Slip]], None]) -> None:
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

    def counts(self, variant: Variant) -> Work[list[list[int]]]:
        """For each game that was searched, the oldest first, its slips of each of the HABITS."""
        games = {}
        for row in self._log_of(variant).unsorted():
            games[row[_TIME], row[_ID]] = (row[2:] + [0])[: len(HABITS)]
            yield
        return [games[key] for key in sorted(games)]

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

        def work(positions: list[Position]) -> Work[None]:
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


def puzzle_of(slip: Slip) -> Puzzle | None:
    return own_puzzle(slip.position, slip.move, slip.better, slip.habit)


def is_the_players(attempt: SavedGame, turn: int) -> bool:
    """Nobody is blamed for the move of a hint, the solver or a friend."""
    return attempt.makers[turn] in (PLAYER, UNRECORDED)
