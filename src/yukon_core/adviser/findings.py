"""What has been proved about the positions of one deal."""

from ..moves import Move
from ..position import Position
from ..solver.layout import Layout, as_moves
from ..solver.shorten import shorten
from ..solver.strategy import find_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from ..solver.layout import Play

SLICE_SECONDS = 0.005
"""Between slices a worker can hear a newer question, and the page can draw."""


class _Inquiry:
    """A search that can show its first winning line while it is still shortening it."""

    def __init__(self, position: Position, doubtful: bool) -> None:
        self.position = position
        self.nodes = 0
        self.is_over = False
        self._layout = Layout(position)
        self._line: list[Play] | None = None
        self._work = self._search(doubtful)

    def advance(self) -> None:
        self.nodes += 1
        self.is_over = next(self._work, True) is True

    def line(self) -> list[Move] | None:
        return list(as_moves(self._layout, self._line)) if self._line else None

    def _search(self, doubtful: bool) -> "Generator[None, None, None]":
        self._line = yield from find_line(self._layout, doubtful)
        if self._line:
            self._line = yield from shorten(self._layout, self._line)


class Findings:
    def __init__(self, now: "Callable[[], float]") -> None:
        self._now = now
        self._onward: dict[Position, tuple[Move, Position]] = {}
        self._lost: set[Position] = set()
        self._inquiry: _Inquiry | None = None

    def size(self) -> int:
        """How many positions it holds."""
        return len(self._onward) + len(self._lost)

    def winnable(self, position: Position) -> bool | None:
        """None while it is not known."""
        if position.won or position in self._onward:
            return True
        return False if position in self._lost else None

    def line(self, position: Position) -> list[Move]:
        """The winning line from a position known to be winnable."""
        moves = []
        while not position.won:
            move, position = self._onward[position]
            moves.append(move)
        return moves

    def learn(self, position: Position, line: list[Move]) -> list[Position]:
        """Every position on the newest line points along it, so no chain of hints can loop."""
        passed = []
        for move in line:
            known = self._onward.get(position)
            if not known or known[0] != move:
                known = self._onward[position] = move, position.play(move)
            passed.append(position)
            position = known[1]
        return passed

    def lose(self, position: Position) -> None:
        self._lost.add(position)

    def search(
        self, position: Position, seconds: float, least_nodes: int = 0
    ) -> "Generator[None, None, bool | None]":
        """Think for `seconds`, and on to `least_nodes`. A second call carries on the first."""
        if (known := self.winnable(position)) is not None:
            return known
        deadline = self._now() + seconds
        if not self._inquiry or self._inquiry.position != position:
            self._inquiry = _Inquiry(position, doubtful=not least_nodes)
        inquiry = self._inquiry
        while True:
            yield
            pause = self._now() + SLICE_SECONDS
            inquiry.advance()
            while not inquiry.is_over and self._now() < pause:
                inquiry.advance()
            if inquiry.is_over or (pause >= deadline and inquiry.nodes >= least_nodes):
                break
        yield
        if line := inquiry.line():
            self.learn(position, line)
            yield
        elif inquiry.is_over:
            self.lose(position)
        else:
            return None
        self._inquiry = None
        return bool(line)
