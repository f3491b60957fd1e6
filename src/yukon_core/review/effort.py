"""The solver on a budget of nodes, which gives the same answers on every machine."""

from ..position import Position
from ..solver import UNKNOWN, UNWINNABLE, WINNABLE
from ..solver.strategy import decide

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ..moves import Move

_NODES_A_SLICE = 10
_NODES_TO_SET_UP = 15
"""Laying a position out for the solver takes about as long as this many nodes."""


class Effort:
    """`left` is what remains of the budget. `line` is the winning line found last."""

    def __init__(self, nodes: int) -> None:
        self.left = nodes
        self.line: tuple[Move, ...] = ()

    def verdict(self, position: Position, nodes: int) -> "Generator[None, None, str]":
        """Spend up to `nodes` on a position."""
        self.left -= _NODES_TO_SET_UP
        search = decide(position, shortened=False)
        for node in range(nodes):
            if not node % _NODES_A_SLICE:
                yield
            self.left -= 1
            try:
                next(search)
            except StopIteration as done:
                if done.value is None:
                    return UNWINNABLE
                self.line = done.value
                return WINNABLE
        return UNKNOWN
