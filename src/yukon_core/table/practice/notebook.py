"""Looks through each game as it ends, counts its slips, and makes puzzles of the clear ones."""

from ...habits import COSTS, HABITS, Slip, costliest, count_by_habit, slip_slices
from ...habits.slips import plan_to_turn
from ...moves import Move
from ...position import Position
from ...puzzles import Puzzle, own_puzzle
from ...variants import Variant
from ..play.events import CHANGED, GAME_WON
from ..play.outlook import LOOKED, Outlook
from ..play.table import Table
from ..results.logs import Log
from ..results.records import SLIPS
from ..saves.saved_game import SavedGame
from ..saves.store import Store
from ..saves.transcript import PLAYER, UNRECORDED
from .progress import Progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from ..play.clock import Scheduler
    from ..saves.store import Row

_SECONDS_OF_THOUGHT = 1.5
_FEWEST_TURNS = 10
_FEWEST_GAMES, _MOST_GAMES = 5, 10
"""On each side of a comparison."""


class Trend:
    """The commonest `habit` showed `earlier` times in so many `games`, and `later` in as many."""

    def __init__(self, habit: str, games: int, earlier: int, later: int) -> None:
        self.habit = habit
        self.games = games
        self.earlier = earlier
        self.later = later


class Notebook:
    def __init__(
        self,
        table: Table,
        outlook: Outlook,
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
        outlook.events.on(LOOKED, lambda: self._note(*self._left_at) if outlook.dead_end else None)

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
