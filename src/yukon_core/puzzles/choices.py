"""Puzzles in which a tempting move must be seen through."""

from ..habits.signs import KEEP, KING, PLACE, left_waiting, sign
from ..habits.steps import step_of
from ..language import Sentence, paragraph
from ..moves import Move
from ..position import Position
from . import wording
from .accounts import account
from .puzzle import Puzzle
from .search import FAILED, OPEN, SOLVED, shortest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..habits.steps import Step
    from .search import Plan

_MOST_MOVES = 30
_POSITIONS_FOR_A_HINT, _POSITIONS_TO_JUDGE = 400, 60


def choice_outcome(theme: str, trap: "Step", position: Position, move: Move) -> str:
    if _falls_for(theme, trap, position, move):
        return FAILED
    return SOLVED if position.turns_a_card(move) else OPEN


def _falls_for(theme: str, trap: "Step", position: Position, move: Move) -> bool:
    if position.lead(move) != trap[0] or step_of(position, move) != trap:
        return False
    # Once no other card is left without a place by it, the same move is harmless.
    return theme not in (KING, PLACE, KEEP) or any(left_waiting(position, move))


class Choice(Puzzle):
    """Any way to turn a card is accepted, of any length, unless it makes the tempting move."""

    _trap: "Step | None" = None

    @property
    def tempting(self) -> Move:
        return self._read()[2][0]

    def task(self) -> Sentence:
        return wording.CHOICES[self.theme]

    def outcome(self, position: Position, move: Move) -> str:
        if not self._trap:
            self._trap = step_of(self.position, self.tempting)
        return choice_outcome(self.theme, self._trap, position, move)

    def _is_spent(self, position: Position, played: int) -> bool:
        return shortest(position, self.outcome, _POSITIONS_TO_JUDGE, _POSITIONS_TO_JUDGE) == ()

    def _search(self, position: Position, played: int) -> "Plan | None":
        return shortest(position, self.outcome, _MOST_MOVES, _POSITIONS_FOR_A_HINT)

    def _why_failed(self, positions: list[Position], moves: "Plan") -> Sentence:
        if self.outcome(positions[-2], moves[-1]) == OPEN:
            return wording.NO_WAY_LEFT
        return paragraph([self._harm(), wording.WINS_LESS])

    def _why_right(self, positions: list[Position], moves: "Plan") -> Sentence:
        avoided = wording.avoided(step_of(self.position, self.tempting))
        return paragraph([account(positions, moves, "turn"), avoided])

    def _harm(self) -> Sentence:
        found = sign(self.position, self.tempting, self.solution)
        assert found, "a choice is made only from a move that shows a habit"
        return found[1]
