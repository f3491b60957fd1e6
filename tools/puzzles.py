"""Find puzzles in games of the casual and the strong player, and write their data modules.

It always finds the same ones, and can be stopped and run again.
"""

import shutil
import tempfile
from argparse import ArgumentParser
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from tools import ROOT, playouts
from yukon_core import Move, Position
from yukon_core.habits import COSTS, UNCOVER, sign_of
from yukon_core.hints import locked_pairs
from yukon_core.plans import lines
from yukon_core.plans.claims import JOINS, obstacles
from yukon_core.plans.lines import (
    Step,
    after,
    finished,
    is_swap,
    landings,
    steps_of,
    trimmed,
    unturned,
)
from yukon_core.puzzles import FAILED, LEVELS, OPEN, SOLVED, THEMES
from yukon_core.puzzles.choices import Trap
from yukon_core.puzzles.collection import LETTERS, board_text, listed
from yukon_core.puzzles.puzzle import GOALS, goal_outcome
from yukon_core.types import Plan, Rule
from yukon_core.variants import variant_named

PROGRESS = Path(tempfile.gettempdir()) / "yukon-puzzles"
HEADING = '''"""Written by `python -m tools.puzzles`. The order gives the ids, for ever."""

RECORDS = b"""
'''

# Choices are rare and need play-outs, so they have a search and deals of their own.
GOAL_DEALS = {
    "yukon": range(40_001, 44_001),
    "russian": range(50_001, 53_001),
    "alaska": range(60_001, 61_401),
}
CHOICE_DEALS = {
    "yukon": range(70_001, 88_001),
    "russian": range(80_001, 104_001),
    "alaska": range(90_001, 91_801),
}
# The most of each level: for turning a card, for each other goal, and for each choice.
QUOTAS = {"yukon": (84, 54, 12), "russian": (32, 20, 6), "alaska": (32, 20, 6)}

# To uncover a card and send it home is no puzzle.
SHORTEST_GOALS = {"turn": 2, "space": 2, "home": 3}
LONGEST_GOAL, LONGEST_CHOICE = 7, 6
FEWEST_FIRST_MOVES, FEWEST_CARDS, FEWEST_FACE_DOWN = 3, 20, 5
MOST_FACE_UP = 14
"""On a phone, the task hides the end of a longer column."""
MOVES_APART = 20
"""Between two puzzles from one game, so that they do not look alike."""

# A choice is weighed on this many arrangements, and dropped if it falls this many wins behind.
WEIGHED, SLACK = 30, 1.1
WEIGHED_AGAIN = 80
FAR_BETTER, CLEARLY_WORSE, AS_GOOD = 0.3, 0.2, 0.15
SPARE_MOVES, MOST_WAYS = 2, 8

TRIES = (5, 20, 60, 200, 1000)
"""From each level on, one try in so many succeeds. A puzzle easier than the first is not kept."""
TURN_APPEAL, OTHER_APPEAL, SWAP_APPEAL = 8, 3, 1
MOST_POSITIONS = 600
"""More would make a hint slow in the browser."""


class Found(NamedTuple):
    theme: str
    level: int
    position: Position
    solution: Plan
    tempting: Plan = ()

    def record(self) -> str:
        plans = [_letters(self.position, plan) for plan in (self.solution, self.tempting) if plan]
        return f"{THEMES.index(self.theme)}{self.level}" + ".".join(
            [board_text(self.position), *plans]
        )


Spotter = Callable[[Position, Position, Counter], Found | None]
"""From the position before, this one, and the room left in each theme and level."""


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("variant", nargs="?", choices=QUOTAS, help="only this one")
    chosen = parser.parse_args().variant
    for variant in [chosen] if chosen else QUOTAS:
        progress = PROGRESS / variant
        records = find_goals(variant, progress) + find_choices(variant, progress)
        data_file(variant).write_text(HEADING + "\n".join([*records, '"""\n']), "utf-8")
        shutil.rmtree(progress)


def data_file(variant: str) -> Path:
    return ROOT / f"src/yukon_core/puzzles/data_{variant}.py"


def find_goals(variant: str, progress: Path) -> list[str]:
    turn, goal, _ = QUOTAS[variant]
    quotas = dict.fromkeys(GOALS, goal) | {"turn": turn}
    return _search(variant, GOAL_DEALS[variant], quotas, _goal, progress / "goals.txt")


def find_choices(variant: str, progress: Path) -> list[str]:
    quotas = {habit: QUOTAS[variant][2] for habit, clear in COSTS[variant] if clear}
    found = _search(variant, CHOICE_DEALS[variant], quotas, _choice, progress / "choices.txt")
    return [record for record in found if _is_confirmed(variant, record)]


def _is_confirmed(variant: str, record: str) -> bool:
    """Of many choices tried, some pass by luck. So each is weighed once more, afresh."""
    choice = listed(variant_named(variant), 0, record.encode())
    right, wrong = (
        playouts.share_won(choice.position, plan, WEIGHED_AGAIN, record)
        for plan in (choice.solution, (choice.tempting,))
    )
    return right - wrong >= CLEARLY_WORSE


def _search(
    variant: str, deals: range, quotas: dict[str, int], spot: Spotter, progress: Path
) -> list[str]:
    """`progress` has a line of records for each deal that has been searched."""
    progress.parent.mkdir(parents=True, exist_ok=True)
    progress.touch()
    lines = progress.read_text("utf-8").splitlines()[: len(deals)]
    records = [record for line in lines for record in line.split()]
    room = Counter({(theme, level): quotas[theme] for theme in quotas for level in LEVELS})
    room.subtract((THEMES[int(record[0])], int(record[1])) for record in records)
    for number in deals[len(lines) :]:
        found = [each.record() for each in _in_game(variant, number, spot, room)]
        records += found
        with progress.open("a", encoding="utf-8") as file:
            file.write(" ".join(found) + "\n")
    return records


def _in_game(variant: str, number: int, spot: Spotter, room: Counter) -> Iterator[Found]:
    player = playouts.strong_game if number % 3 else playouts.casual_game
    positions, earliest = player(variant, number).positions, 1
    for index, position in enumerate(positions):
        if index < earliest or not _fits_a_phone(position) or not _is_rich(position):
            continue
        if found := spot(positions[index - 1], position, room):
            room[found.theme, found.level] -= 1
            earliest = index + MOVES_APART
            yield found


def shortest(start: Position, rule: Rule, most_moves: int, most_positions: int) -> Plan | None:
    return finished(lines.shortest(start, rule, most_moves, most_positions))


def _fits_a_phone(position: Position) -> bool:
    piles = zip(position.columns, position.hidden)
    return all(len(cards) - down <= MOST_FACE_UP for cards, down in piles)


def _is_rich(position: Position) -> bool:
    cards = sum(map(len, position.columns))
    return cards >= FEWEST_CARDS and len(position.moves()) >= FEWEST_FIRST_MOVES


def _goal(before: Position, position: Position, room: Counter) -> Found | None:
    # A player stops to think where a card has just turned up or gone home.
    if (before.hidden, before.foundations) == (position.hidden, position.foundations):
        return None

    def answer(theme: str, most: int) -> Plan | None:
        return shortest(position, partial(goal_outcome, theme), most, MOST_POSITIONS)

    turning = answer("turn", LONGEST_GOAL) if any(position.hidden) else ()
    if turning is None or len(turning) == 1:
        return None
    # Within this many moves, only the last can turn a card.
    most = len(turning) or LONGEST_GOAL
    for theme in ("space", "home", "turn"):
        if theme == "space" and not all(position.columns):
            continue
        solution = turning if theme == "turn" else answer(theme, most)
        if solution and len(solution) >= SHORTEST_GOALS[theme] and _may_fit(room, theme, solution):
            level = level_of(position, partial(goal_outcome, theme), len(solution))
            if room[theme, level] and not _ends_locked(position, solution):
                return Found(theme, level, position, solution)
    return None


class TooWideError(Exception):
    pass


def level_of(start: Position, rule: Rule, moves: int) -> int:
    """How seldom a player with no plan solves it at once. 0 if it is trivial, or too wide.

    The model player picks each move at random, by its appeal, and has as many moves as the answer.
    A person sees a short answer however many moves there are to pick from, so no level is above
    the number of moves.
    """

    @cache
    def chance(position: Position, left: int) -> float:
        if chance.cache_info().misses > MOST_POSITIONS:
            raise TooWideError
        solving = total = 0.0
        for move in position.moves():
            outcome, appeal = rule(position, move), _appeal(position, move)
            total += appeal
            if outcome == SOLVED:
                solving += appeal
            elif outcome == OPEN and left > 1:
                solving += appeal * chance(position.play(move), left - 1)
        return solving and solving / total

    try:
        return min(bisect_right(TRIES, 1 / chance(start, moves)), moves)
    except TooWideError:
        return 0


def _appeal(position: Position, move: Move) -> int:
    if position.turns_a_card(move):
        return TURN_APPEAL
    return SWAP_APPEAL if is_swap(position, move) else OTHER_APPEAL


def _may_fit(room: Counter, theme: str, solution: Plan) -> bool:
    """No level is above the number of moves, which often spares working it out."""
    return any(room[theme, level] for level in LEVELS[: len(solution)])


def _choice(before: Position, position: Position, room: Counter) -> Found | None:
    if sum(position.hidden) < FEWEST_FACE_DOWN:
        return None
    plan = playouts.strong_plan(position)
    if not 1 < len(plan) <= LONGEST_CHOICE:
        return None
    if not steps_of(position, plan)[-1].turns:
        return None
    for move in position.moves():
        if move == plan[0] or is_swap(position, move):
            continue
        theme = _theme(position, move, plan)
        if not theme or not _may_fit(room, theme, plan):
            continue
        solution = shortest(position, Trap(position, move, plan).outcome, len(plan), MOST_POSITIONS)
        if not solution or len(solution) < 2 or _theme(position, move, solution) != theme:
            continue
        # A puzzle knows its trap from its own answer, which may not be the plan.
        rule = Trap(position, move, solution).outcome
        if not _may_fit(room, theme, solution) or rule(position, move) != FAILED:
            continue
        if shortest(position, rule, len(solution), MOST_POSITIONS) != solution:
            continue
        level = level_of(position, rule, len(solution))
        if room[theme, level] and _is_fair(position, rule, solution, move):
            return Found(theme, level, position, solution, (move,))
    return None


def _theme(position: Position, move: Move, plan: Plan) -> str | None:
    """The habit that a move shows, if the harm that it does to the plan can be seen and said."""
    step = Step(position, move)
    sign, blocked = finished(sign_of(step, plan)), obstacles(step, landings(position, plan))
    if not sign or not sign.clear or not blocked:
        return None
    return sign.habit if sign.habit == UNCOVER or blocked[0].kind != JOINS else None


def _is_fair(position: Position, rule: Rule, solution: Plan, tempting: Move) -> bool:
    """Whether all that the rule accepts is good, and all that it refuses is clearly worse."""
    ways = ways_to_turn(position, len(solution) + SPARE_MOVES)
    if not ways or len(ways) > MOST_WAYS or _ends_locked(position, solution):
        return False
    worlds = list(playouts.shuffles(position, WEIGHED, board_text(position)))
    wins = cache(playouts.wins)

    def leads(better: Plan, worse: Plan, margin: float) -> bool:
        """Play-outs are slow, so it gives up once the lead is well short of the margin."""
        lead = 0
        for count, world in enumerate(worlds, 1):
            lead += wins(after(world, better)) - wins(after(world, worse))
            if lead < margin * count - SLACK:
                return False
        return lead >= margin * WEIGHED

    if not leads(solution, (tempting,), FAR_BETTER):
        return False
    for way in ways:
        refused = any(rule(step.before, step.move) == FAILED for step in steps_of(position, way))
        if not (leads(solution, way, CLEARLY_WORSE) if refused else leads(way, solution, -AS_GOOD)):
            return False
    return True


def ways_to_turn(start: Position, most_moves: int) -> list[Plan]:
    """One plan with no idle move for each position that they end in. None if it is too wide."""
    seen, queue, ways = {start}, [(start, ())], {}
    for position, plan in queue:
        for move in position.moves():
            if goal_outcome("turn", position, move) == SOLVED:
                way = finished(trimmed(start, (*plan, move)))
                ways.setdefault(after(start, way), way)
            elif len(plan) + 1 < most_moves and (later := position.play(move)) not in seen:
                seen.add(later)
                queue.append((later, (*plan, move)))
        if len(seen) > MOST_POSITIONS:
            return []
    return list(ways.values())


def _ends_locked(position: Position, plan: Plan) -> bool:
    return bool(locked_pairs(unturned(after(position, plan[:-1]), plan[-1])))


def _letters(position: Position, plan: Plan) -> str:
    steps = steps_of(position, plan)
    return "".join(LETTERS[step.before.moves().index(step.move)] for step in steps)


if __name__ == "__main__":
    main()
