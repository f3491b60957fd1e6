"""A puzzle's level, from a model: how seldom a player with no plan solves it at the first try.

The model player picks each move at random, by its appeal, and has as many moves as the answer.
A person sees a short answer however many moves there are to pick from, so no level is above the
number of moves.
"""

from bisect import bisect_right
from collections.abc import Callable
from functools import cache

from yukon_core import Move, Position
from yukon_core.plans.lines import is_swap
from yukon_core.puzzles import OPEN, SOLVED

TRIES = (5, 20, 60, 200, 1000)
"""From each level on, one try in so many succeeds. A puzzle easier than the first is not kept."""
TURN_APPEAL, OTHER_APPEAL, SWAP_APPEAL = 8, 3, 1
MOST_POSITIONS = 600
"""More would make a hint slow in the browser."""


class TooWideError(Exception):
    pass


def level_of(start: Position, rule: Callable[[Position, Move], str], moves: int) -> int:
    """0 if the puzzle is trivial, or its search too wide."""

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
