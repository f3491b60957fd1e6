"""Can this position be won? The solver sees every card, face down or not.

Read `outline`, `obstacles`, `traps` and `descent` in that order.
docs/contributing/solver.md is the map.
"""

from collections import namedtuple
from math import inf

from ..arguments import check_type
from ..moves import Move
from ..position import Position
from .portable import MICROPYTHON, perf_counter
from .strategy import decide

__all__ = ["DEFAULT_SECONDS", "UNKNOWN", "UNWINNABLE", "WINNABLE", "Result", "Search", "solve"]

WINNABLE, UNWINNABLE, UNKNOWN = "winnable", "unwinnable", "unknown"
DEFAULT_SECONDS = 2.0

if not MICROPYTHON:
    from dataclasses import dataclass

    @dataclass(frozen=True)
    class Result:
        """A verdict, the whole winning line if there is one, and the nodes searched so far."""

        verdict: str
        moves: tuple[Move, ...]
        nodes: int

else:
    Result = namedtuple("Result", ("verdict", "moves", "nodes"))  # type: ignore[no-redef]


class Search:
    """A search that can be paused, continued or dropped.

    Its outcome after a given number of nodes is the same on every runtime, however it is sliced.
    """

    def __init__(self, position: Position) -> None:
        check_type("position", position, Position)
        self._work = decide(position)
        self._result = Result(UNKNOWN, (), 0)

    def run(self, seconds: float | None = None, nodes: int | None = None) -> Result:
        """Search on until there is a verdict, or for so many more seconds or nodes."""
        check_type("seconds", seconds, int, float, type(None))
        check_type("nodes", nodes, int, float, type(None))
        if not all(budget is None or budget >= 0 for budget in (seconds, nodes)):
            raise ValueError("A search's seconds and nodes must be numbers from 0 up.")
        if self._result.verdict != UNKNOWN:
            return self._result
        searched = self._result.nodes
        deadline = inf if seconds is None else perf_counter() + seconds
        last = inf if nodes is None else searched + nodes
        try:
            while searched < last and perf_counter() < deadline:
                searched += 1
                next(self._work)
        except StopIteration as finished:
            verdict = UNWINNABLE if finished.value is None else WINNABLE
            self._result = Result(verdict, finished.value or (), searched)
        else:
            self._result = Result(UNKNOWN, (), searched)
        return self._result


def solve(position: Position, seconds: float | None = None, nodes: int | None = None) -> Result:
    """Decide a position within so many seconds or nodes: with neither, DEFAULT_SECONDS."""
    if seconds is None and nodes is None:
        seconds = DEFAULT_SECONDS
    return Search(position).run(seconds, nodes)
