"""What has been proved about the positions of one deal."""

from collections.abc import Callable, Generator

from ..moves import Move
from ..position import Position
from ..solver import Search

SLICE_SECONDS = 0.03
"""Between slices the worker can hear a newer question."""
_NODES_A_STEP = 20
"""Counting nodes leaves `now` the only clock, so that a test can supply it."""


class Findings:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._next_move: dict[Position, Move] = {}
        self._lost: set[Position] = set()
        self._unfinished: tuple[Position, Search] | None = None

    def winnable(self, position: Position) -> bool | None:
        """None while it is not known."""
        if position.won or position in self._next_move:
            return True
        return False if position in self._lost else None

    def line(self, position: Position) -> list[Move]:
        """The winning line from a position known to be winnable."""
        moves = []
        while not position.won:
            moves.append(self._next_move[position])
            position = position.play(moves[-1])
        return moves

    def learn(self, position: Position, line: list[Move]) -> list[Position]:
        """Every position on the newest line points along it, so no chain of hints can loop."""
        passed = []
        for move in line:
            self._next_move[position] = move
            passed.append(position)
            position = position.play(move)
        return passed

    def lose(self, position: Position) -> None:
        self._lost.add(position)

    def search(
        self, position: Position, seconds: float, least_nodes: int = 0
    ) -> Generator[None, None, bool | None]:
        """Think for `seconds`, and on to `least_nodes`. A second call carries on the first."""
        deadline = self._now() + seconds
        while (known := self.winnable(position)) is None:
            if not self._unfinished or self._unfinished[0] != position:
                self._unfinished = position, Search(position)
            result = self._unfinished[1].run(nodes=_NODES_A_STEP)
            if result.verdict == "winnable":
                self.learn(position, list(result.moves))
            elif result.verdict == "unwinnable":
                self.lose(position)
            elif self._now() >= deadline and result.nodes >= least_nodes:
                break
            else:
                yield
        return known
