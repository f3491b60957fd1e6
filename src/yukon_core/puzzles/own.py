"""Puzzles made from a player's own slips and mistakes."""

from ..arguments import check_each, check_type
from ..habits import HABITS
from ..habits.signs import obstruction, sign
from ..habits.steps import positions_of, step_of, steps_of
from ..language import Sentence, paragraph
from ..moves import HOME, Move, parse_move
from ..position import Position
from ..variants import variant_named
from . import wording
from .accounts import account
from .boards import board_text, read_board
from .choices import Choice
from .puzzle import LEVELS
from .search import FAILED, OPEN, SOLVED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .search import Plan

MISTAKE = "mistake"


class OwnPuzzle(Choice):
    """Its id holds all of it: `variant.theme.board.played.better.better`.

    No play-outs have weighed its other answers. So the task says what the better plan achieves,
    and any way to achieve that is accepted, unless it begins with the move from the game.
    """

    def __init__(self, position: Position, played: Move, better: "Plan", theme: str) -> None:
        variant, board = position.variant, board_text(position)
        parts = [variant.id, theme, board] + [str(move) for move in (played,) + better]
        super().__init__(".".join(parts), variant, theme, min(len(better), LEVELS[-1]), b"")
        # Read back, the board gives nothing away of how the deal's face-down cards lie.
        self._contents = read_board(variant, board), better, (played,)
        self._played, self._last = step_of(position, played), steps_of(position, better)[-1]
        turns = positions_of(position, better)[-1].turns_a_card(better[-1])
        self._column = better[-1].source if turns else None

    def task(self) -> Sentence:
        return wording.own_task(self._played, self._column, self._last[0])

    def outcome(self, position: Position, move: Move) -> str:
        if self._repeats(position, move):
            return FAILED
        if position.turns_a_card(move):
            return SOLVED if self._is_the_aim(position, move) else FAILED
        return SOLVED if self._column is None and self._is_the_aim(position, move) else OPEN

    def _is_the_aim(self, position: Position, move: Move) -> bool:
        if self._column is None:
            return position.lead(move) == self._last[0]
        return move.source == self._column

    def _repeats(self, position: Position, move: Move) -> bool:
        if position != self.position or move == self.solution[0]:
            return False
        # One space is as good as another.
        same_card = (move.source, move.count) == (self.tempting.source, self.tempting.count)
        return same_card and step_of(position, move) == self._played

    def _why_failed(self, positions: list[Position], moves: "Plan") -> Sentence:
        if self.outcome(positions[-2], moves[-1]) == OPEN:
            return self._why_spent(positions[-2], moves)
        if not self._repeats(positions[-2], moves[-1]):
            return wording.OTHER_CARD
        if self.theme != MISTAKE and (found := sign(self.position, self.tempting, self.solution)):
            return paragraph([wording.SAME_AGAIN, found[1]])
        cause = obstruction(self.position, self.tempting, self.solution)
        return paragraph([wording.SAME_AGAIN, cause or wording.IT_LOST])

    def _why_right(self, positions: list[Position], moves: "Plan") -> Sentence:
        goal = "turn" if self._column is not None else "home" if moves[-1].target == HOME else ""
        return account(positions, moves, goal)


def own_puzzle(
    position: Position, played: Move, better: "Sequence[Move]", theme: str = MISTAKE
) -> OwnPuzzle | None:
    """`theme` is a slip's habit, or MISTAKE. None if the plan leaves nothing to find."""
    check_type("position", position, Position)
    check_type("played", played, Move)
    check_each("better", better, Move)
    check_type("theme", theme, str)
    if theme != MISTAKE and theme not in HABITS:
        raise ValueError("There is no such theme.")
    position.play(played)
    plan, turns = _up_to_its_aim(position, better)
    # With no card to turn, the task names the card to move, so one move would be no puzzle.
    if len(plan) < (1 if turns else 2) or plan[0] == played:
        return None
    return OwnPuzzle(position, played, plan, theme if turns else MISTAKE)


def variant_and_board(own_id: str) -> tuple[str, str]:
    """Without making the puzzle. An imported id may be cut short."""
    variant, _theme, board = (own_id + "..").split(".")[:3]
    return variant, board


def read_own(text: str) -> OwnPuzzle | None:
    """The inverse of `id`. It raises ValueError, or gives None, for any other text."""
    variant, theme, board, played, *better = text.split(".")
    position = read_board(variant_named(variant), board)
    return own_puzzle(position, parse_move(played), [parse_move(move) for move in better], theme)


def _up_to_its_aim(position: Position, better: "Sequence[Move]") -> "tuple[Plan, bool]":
    """As far as the first turned card, or else the first move of the card that moves last."""
    leads = []
    for move in better:
        after = position.play(move)
        leads.append(position.lead(move))
        if position.turns_a_card(move):
            return tuple(better[: len(leads)]), True
        position = after
    return tuple(better[: leads.index(leads[-1]) + 1]) if leads else (), False
