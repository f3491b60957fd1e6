"""Puzzles in which a tempting move must be seen through."""

from ..habits.signs import obstruction, sign
from ..habits.steps import step_of, steps_of
from ..language import Sentence, paragraph
from ..moves import Move
from ..position import Position
from . import wording
from .accounts import account
from .puzzle import Puzzle
from .search import shortest
from .traps import Trap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .search import Plan

_MOST_MOVES = 30
_POSITIONS_FOR_A_HINT, _POSITIONS_TO_JUDGE = 400, 60


class Choice(Puzzle):
    """Any way to turn a card is accepted, of any length, unless it falls into the trap."""

    _trap: Trap | None = None

    @property
    def tempting(self) -> Move:
        return self._read()[2][0]

    def task(self) -> Sentence:
        return wording.CHOICES[self.theme]

    def outcome(self, position: Position, move: Move) -> str:
        return self._the_trap().outcome(position, move)

    def _is_spent(self, position: Position, played: int) -> bool:
        return shortest(position, self.outcome, _POSITIONS_TO_JUDGE, _POSITIONS_TO_JUDGE) == ()

    def _search(self, position: Position, played: int) -> "Plan | None":
        return shortest(position, self.outcome, _MOST_MOVES, _POSITIONS_FOR_A_HINT)

    def _why_failed(self, positions: list[Position], moves: "Plan") -> Sentence:
        position, move = positions[-2], moves[-1]
        harm = self._the_trap().harm(position, move)
        if not harm:
            return self._why_spent(position, moves)
        # The play-outs weighed the move as the first of a try.
        if position == self.position and (found := sign(position, move, self.solution)):
            return paragraph([found[1], wording.WINS_LESS])
        return paragraph([wording.went_wrong(len(moves), position.lead(move)), harm])

    def _why_spent(self, position: Position, moves: "Plan") -> Sentence:
        """The last move, made from `position`, has left no answer."""
        if not (answer := self._rest(moves[:-1])):
            return wording.NO_WAY_LEFT
        cause = obstruction(position, moves[-1], answer)
        cause = cause or wording.spoils_a_way("turn", steps_of(position, answer)[-1][0])
        return paragraph([wording.went_wrong(len(moves), position.lead(moves[-1])), cause])

    def _why_right(self, positions: list[Position], moves: "Plan") -> Sentence:
        how, trap = account(positions, moves, "turn"), self._the_trap().step
        if trap in [step_of(position, move) for position, move in zip(positions, moves)]:
            return how
        return paragraph([how, wording.avoided(trap)])

    def _the_trap(self) -> Trap:
        if not self._trap:
            self._trap = Trap(self.position, self.tempting, self.solution)
        return self._trap
