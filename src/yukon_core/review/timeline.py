"""Where a game could still be won, by searches whose budgets are in nodes and not in time.

A position that can be won proves that all before it could, and a lost one dooms all after it. So
a few searches, halving the stretch between the two, settle a whole game, alike on every machine.
"""

from ..moves import Move
from ..position import Position
from ..solver import UNKNOWN, UNWINNABLE, WINNABLE
from ..solver.strategy import decide
from ..types import Work

_NODES, _FIRST_LOOK = 120_000, 400
_NODES_A_SLICE = 10
_NODES_TO_SET_UP = 15
"""Laying a position out for the solver takes about as long as this many nodes."""


class Effort:
    """`left` is what remains of the budget. `line` is the winning line just found."""

    def __init__(self, nodes: int) -> None:
        self.left = nodes
        self.line: tuple[Move, ...] = ()

    def verdict(self, position: Position, nodes: int) -> Work[str]:
        """Spend up to `nodes` on a position."""
        yield
        self.left -= _NODES_TO_SET_UP
        search = decide(position, shortened=False, doubtful=True)
        for node in range(1, nodes + 1):
            self.left -= 1
            try:
                next(search)
            except StopIteration as done:
                self.line = done.value or ()
                return UNWINNABLE if done.value is None else WINNABLE
            if not node % _NODES_A_SLICE:
                yield
        return UNKNOWN


class Timeline:
    """Positions up to `last_winnable` can be won, and those from `first_lost` on cannot."""

    def __init__(self, positions: list[Position]) -> None:
        self.positions = positions
        self.last_winnable = len(positions) - 1 if positions[-1].won else -1
        self.first_lost = len(positions)
        self.line: tuple[Move, ...] = ()
        """Wins from the last winnable position."""

    def verdicts(self) -> list[str]:
        return [
            WINNABLE if n <= self.last_winnable else UNKNOWN if n < self.first_lost else UNWINNABLE
            for n in range(len(self.positions))
        ]

    def turning_point(self) -> int | None:
        """The position that could be won when the next could not, if that is proved."""
        proved = 0 < self.last_winnable + 1 == self.first_lost < len(self.positions)
        return self.last_winnable if proved else None

    def fill(self) -> Work[None]:
        """Glance at each open position before looking four times as hard at any."""
        effort, nodes = Effort(_NODES), _FIRST_LOOK * self.positions[0].variant.decks
        tried: set[Position] = set()
        while self.last_winnable + 1 < self.first_lost and effort.left > 0:
            stretch = range(self.last_winnable + 1, self.first_lost)
            untried = [n for n in stretch if self.positions[n] not in tried]
            if not untried:
                nodes, tried = nodes * 4, set()
                continue
            middle = untried[len(untried) // 2]
            verdict = yield from effort.verdict(self.positions[middle], min(nodes, effort.left))
            if verdict == WINNABLE:
                self.last_winnable, self.line = middle, effort.line
            elif verdict == UNWINNABLE:
                self.first_lost = middle
            else:
                tried.add(self.positions[middle])
