"""The solver on a budget of nodes, which gives the same answers on every machine."""

from ..moves import Move, parse_move
from ..position import Position
from ..solver import UNKNOWN, UNWINNABLE, WINNABLE
from ..solver.strategy import decide

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    Found = tuple[str, int, tuple[Move, ...]]
    """A search's verdict, the nodes that it took, and its winning line."""

_NODES_A_SLICE = 10
_NODES_TO_SET_UP = 15
"""Laying a position out for the solver takes about as long as this many nodes."""
_LETTERS = {WINNABLE: "w", UNWINNABLE: "l", UNKNOWN: "?"}
_VERDICTS = {letter: verdict for verdict, letter in _LETTERS.items()}


class Searches:
    """The searches that a review has finished, in order.

    A game's review always makes the same ones. So given the `text` of another review of that game,
    it reads their outcomes from there, and searches only from where the other had got to.
    """

    def __init__(self, text: str = "") -> None:
        self._entries = text.split(",") if text else []
        self._made = 0

    def text(self) -> str:
        return ",".join(self._entries)

    def make(
        self, position: Position, nodes: int, with_line: bool
    ) -> "Generator[None, None, Found]":
        if self._made == len(self._entries):
            verdict, spent, line = yield from _search(position, nodes)
            words = [_LETTERS[verdict], spent] + list(line if with_line else ())
            self._entries.append(" ".join(map(str, words)))
        letter, count, *moves = self._entries[self._made].split()
        self._made += 1
        yield
        return _VERDICTS[letter], int(count), tuple(map(parse_move, moves))


class Effort:
    """`left` is what remains of the budget. `line` is the winning line asked for last."""

    def __init__(self, nodes: int, searches: Searches | None = None) -> None:
        self.left = nodes
        self.line: tuple[Move, ...] = ()
        self._searches = searches or Searches()

    def verdict(
        self, position: Position, nodes: int, with_line: bool = True
    ) -> "Generator[None, None, str]":
        """Spend up to `nodes` on a position."""
        verdict, spent, line = yield from self._searches.make(position, nodes, with_line)
        self.left -= _NODES_TO_SET_UP + spent
        if with_line and verdict == WINNABLE:
            self.line = line
        return verdict


def _search(position: Position, nodes: int) -> "Generator[None, None, Found]":
    search = decide(position, shortened=False, doubtful=True)
    for node in range(1, nodes + 1):
        try:
            next(search)
        except StopIteration as done:
            return UNWINNABLE if done.value is None else WINNABLE, node, done.value or ()
        if not node % _NODES_A_SLICE:
            yield
    return UNKNOWN, max(0, nodes), ()
