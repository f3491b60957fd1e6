"""A choice's tempting move, and whether it still does its harm later in a try."""

from ..habits.steps import deprived, joined, positions_of, step_of, steps_of, unturned, used_up
from ..habits.wording import deprives, joins
from ..language import Sentence
from ..moves import HOME, Move
from ..position import Position
from .search import FAILED, OPEN, SOLVED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .search import Plan


class Trap:
    """The tempting move blocks one step of the answer.

    It is harmless once the card of that step has moved on, or has somewhere else to go.
    """

    def __init__(self, start: Position, tempting: Move, answer: "Plan") -> None:
        blocked = deprived(start, tempting, answer) or joined(start, tempting, answer)
        assert blocked, "a choice is made only from a move that blocks its answer"
        self.step, self._blocked = step_of(start, tempting), blocked
        until = positions_of(start, answer)[: steps_of(start, answer).index(blocked) + 1]
        self._waits_on = [_beneath(position, blocked[0]) for position in until]

    def outcome(self, position: Position, move: Move) -> str:
        if position.lead(move) == self.step[0] and self.harm(position, move):
            return FAILED
        return SOLVED if position.turns_a_card(move) else OPEN

    def harm(self, position: Position, move: Move) -> Sentence | None:
        """None for any other move, and for this one where it is harmless."""
        card, place = self._blocked
        if step_of(position, move) != self.step or _beneath(position, card) not in self._waits_on:
            return None
        if place == HOME:
            return deprives(self.step, self._blocked)
        after = unturned(position, move)
        if _can_move(after, card):
            return None
        if place == used_up(self.step):
            return deprives(self.step, self._blocked)
        if _together(after, card, place) and not _together(position, card, place):
            return joins(self._blocked)
        return None


def _beneath(position: Position, card: int) -> tuple[int, ...] | None:
    """The face-up card that a card lies on, if there is one. None once it is home."""
    for cards, down in zip(position.columns, position.hidden):
        if card in cards:
            return cards[down : cards.index(card)][-1:]
    return None


def _can_move(position: Position, card: int) -> bool:
    """Not counting onto a card that is still face down."""
    columns, hidden = position.columns, position.hidden
    return any(
        move.target == HOME or not 0 < hidden[move.target] == len(columns[move.target])
        for move in position.moves()
        if position.lead(move) == card
    )


def _together(position: Position, card: int, other: int) -> bool:
    return any(card in cards and other in cards for cards in position.columns)
