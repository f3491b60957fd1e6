"""A best-first search of the face-up cards for the best way to turn one.

It takes turns between two queues. One digs for new ways to a first turned card. The other plays on
from those, round the unknown card, to see what each still leaves possible.
"""

from heapq import heappop, heappush

from ..moves import HOME, Move
from ..position import Position
from ..types import Plan, Work
from .sketch import SWAP, TO_HOME, TURN, Sketch, sketch_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .sketch import Option

    Merit = tuple[bool, int]  # whether a line turns a card, and its score
    Entry = tuple[int, int, "_Line", Option, int]  # priority, serial, parent, move, score

_WORK_PER_SLICE = 120


class _Line:
    """A line of play, known by its last move and the line before that."""

    def __init__(self, sketch: Sketch, parent: "_Line | None", option: "Option | None") -> None:
        self.sketch = sketch
        self.parent = parent
        self.option = option
        kind = option[0] if option else None
        self.turns: int = (parent.turns if parent else 0) + (kind == TURN)
        self.sends_home: bool = kind == TO_HOME or bool(parent and parent.sends_home)
        self.opens_with_swap: bool = (
            parent.opens_with_swap if parent and parent.option else kind == SWAP
        )

    def plan(self) -> Plan:
        """The moves up to the first that turns a card or, if none does, that sends one home."""
        moves: list[Move] = []
        line = self
        while line.parent and line.option:
            kind, source, count, target, _, _ = line.option
            if kind == (TURN if self.turns else TO_HOME):
                moves = []
            moves.append(Move(source, target, count))
            line = line.parent
        return tuple(reversed(moves))


class Planner:
    """`effort` is the work to spend, and `patience` the most while none is seen to turn a card.

    Work is counted in moves weighed and positions opened, so the result is the same everywhere.
    """

    def __init__(self, position: Position, effort: int, patience: int) -> None:
        self.merit: Merit = (False, 0)
        self._position = position
        self._effort = effort
        self._patience = patience
        self._work = 0
        self._queues: tuple[list[Entry], list[Entry]] = ([], [])
        self._seen: dict[bytes, int] = {}
        self._best: _Line | None = None
        self._direct: tuple[Merit, _Line] | None = None

    def best(self) -> Plan:
        return self._best.plan() if self._best else ()

    def best_without_swap(self) -> Plan:
        """The best plan that does not open with a swap."""
        return self._direct[1].plan() if self._direct else ()

    def run(self) -> Work[None]:
        root = sketch_of(self._position)
        yield
        self._open(_Line(root, None, None), 0, 0)
        digging, playing_on = self._queues
        pause = rounds = 0
        while (digging or playing_on) and self._work < self._budget():
            if self._work >= pause:
                pause = self._work + _WORK_PER_SLICE
                yield
            # Every third round digs.
            queue = playing_on if playing_on and (rounds % 3 or not digging) else digging
            rounds += 1
            self._follow(heappop(queue))

    def _budget(self) -> int:
        satisfied = self._best and (self._best.turns or not any(self._position.hidden))
        return self._effort if satisfied else self._patience

    def _follow(self, entry: "Entry") -> None:
        cost, _, parent, option, score = entry
        _, source, count, target, _, _ = option
        columns = parent.sketch.columns[:]
        if target != HOME:
            columns[target] += columns[source][-count:]
        columns[source] = columns[source][:-count]
        key = b"".join(columns)
        self._work += 1
        if key in self._seen and self._seen[key] >= score:
            return
        self._seen[key] = score
        line = _Line(parent.sketch.after(source, count, target, columns), parent, option)
        if line.turns or line.sends_home:
            merit = (line.turns > 0, -cost)
            if not self._best or merit > self.merit:
                self._best, self.merit = line, merit
            if not line.opens_with_swap and (not self._direct or merit > self._direct[0]):
                self._direct = merit, line
        self._open(line, -cost, score)

    def _open(self, line: _Line, promise: int, score: int) -> None:
        """Queue the moves that continue a line.

        Until a card is turned, gains only guide the digging: they can be had as well afterwards,
        when more is known, so the score counts the risks alone. Each turn halves what follows.
        """
        turns, weights = line.turns, line.sketch.setting.weights
        self._work += 2 + line.sketch.setting.decks
        swapped = line.option if line.option and line.option[0] == SWAP else None
        for option in line.sketch.options(swapped):
            kind, _, _, _, gain, risk = option
            if kind == SWAP:
                value = score - weights.swap_cost
            elif turns:
                value = score + ((gain - risk - weights.step_cost) >> turns)
            else:
                value = score + (gain if kind == TURN else -100) - risk * 4 // 3
            self._work += 1
            if turns or kind == TURN:
                heappush(self._queues[1], (-value, self._work, line, option, value))
            else:
                step = -weights.swap_detour if kind == SWAP else gain // 2 - risk
                heappush(self._queues[0], (-promise - step, self._work, line, option, value))
