"""A search that runs in slices, and its result."""

from collections.abc import Generator
from dataclasses import dataclass
from heapq import heappop, heappush
from time import perf_counter

from ..moves import HOME, Move
from ..position import Position

WINNABLE, UNWINNABLE, UNKNOWN = "winnable", "unwinnable", "unknown"


@dataclass(frozen=True)
class Result:
    verdict: str
    moves: tuple[Move, ...]
    nodes: int


class Search:
    def __init__(self, position: Position) -> None:
        self._work = _best_first(position)
        self._result = Result(UNKNOWN, (), 0)

    def run(self, seconds: float | None = None, nodes: int | None = None) -> Result:
        if self._result.verdict != UNKNOWN:
            return self._result
        deadline = None if seconds is None else perf_counter() + seconds
        done = self._result.nodes
        last = None if nodes is None else done + nodes
        try:
            while done != last and (deadline is None or perf_counter() < deadline):
                done += 1
                next(self._work)
            self._result = Result(UNKNOWN, (), done)
        except StopIteration as stop:
            verdict = UNWINNABLE if stop.value is None else WINNABLE
            self._result = Result(verdict, stop.value or (), done)
        return self._result


def solve(position: Position, seconds: float | None = None, nodes: int | None = None) -> Result:
    return Search(position).run(2.0 if seconds is None and nodes is None else seconds, nodes)


def _best_first(start: Position) -> Generator[None, None, tuple[Move, ...] | None]:
    queue: list[tuple[int, int, Position, tuple[Move, ...]]] = [(0, 0, start, ())]
    seen = {start}
    while queue:
        _, _, position, line = heappop(queue)
        if position.won:
            return line
        for move in position.moves():
            after = position.play(move)
            if after not in seen:
                seen.add(after)
                score = _disorder(after) + len(line) - (move.target == HOME)
                heappush(queue, (score, -len(seen), after, (*line, move)))
        yield
    return None


def _disorder(position: Position) -> int:
    variant = position.variant
    total = 6 * sum(position.hidden)
    for column in position.columns:
        total += 2 * len(column)
        for below, card in zip(column, column[1:]):
            total += 4 * (below not in variant.fits_on[card])
            total += 2 * (variant.home_order[below] < variant.home_order[card])
    return total
