"""Puzzles that set a goal within a number of moves."""

from ..habits.signs import obstruction
from ..habits.steps import spoils, steps_of
from ..language import Sentence, paragraph
from ..moves import HOME, Move
from ..position import Position
from . import wording
from .accounts import account
from .puzzle import Puzzle
from .search import FAILED, OPEN, SOLVED, shortest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .search import Plan

GOALS = ("turn", "space", "home")

MOST_POSITIONS = 1000
"""A goal's whole search fits in this, so a search from part of the way is never unsure."""


def goal_outcome(theme: str, position: Position, move: Move) -> str:
    turns = position.turns_a_card(move)
    if theme == "space":
        met = move.count == len(position.columns[move.source])
    else:
        met = turns if theme == "turn" else move.target == HOME
    return SOLVED if met else FAILED if turns else OPEN


class Goal(Puzzle):
    """No card can turn before the last move, so the face-down cards never help or hinder."""

    @property
    def limit(self) -> int:
        return len(self.solution)

    def task(self) -> Sentence:
        return wording.goal(self.theme, self.limit)

    def outcome(self, position: Position, move: Move) -> str:
        return goal_outcome(self.theme, position, move)

    def _is_spent(self, position: Position, played: int) -> bool:
        return not position.moves()

    def _search(self, position: Position, played: int) -> "Plan | None":
        return shortest(position, self.outcome, self.limit - played, MOST_POSITIONS)

    def _why_failed(self, positions: list[Position], moves: "Plan") -> Sentence:
        """Names the first move after which the goal was out of reach."""
        index, answer = 0, self.solution
        while index < len(moves) - 1:
            rest = answer[1:] if moves[index] == answer[0] else None
            if not (rest := rest or self._search(positions[index + 1], index + 1)):
                break
            index, answer = index + 1, rest
        position, move = positions[index], moves[index]
        if len(answer) == 1:
            return wording.last_move_missed(self.theme, position.lead(answer[0]))
        cause = obstruction(position, move, answer) or self._setback(position, move, answer)
        return paragraph([wording.went_wrong(index + 1, position.lead(move)), cause])

    def _setback(self, position: Position, move: Move, answer: "Plan") -> Sentence:
        """Names only the card that the answer moves last, and needs no search."""
        aim = steps_of(position, answer)[-1][0]
        if not position.play(move).moves():
            cause = wording.NO_MOVE_LEFT
        elif spoils(position, move, answer):
            return wording.spoils_a_way(self.theme, aim)
        else:
            # The answer still works, and nothing shorter does.
            cause = wording.no_nearer(len(answer))
        return paragraph([cause, wording.work_towards(self.theme, aim)])

    def _why_right(self, positions: list[Position], moves: "Plan") -> Sentence:
        return account(positions, moves, self.theme)
