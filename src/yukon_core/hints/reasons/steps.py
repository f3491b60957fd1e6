"""A line of moves, with each card known by the place where it lies at the start.

Equal cards are told apart that way, and a plan can be pointed out before any of it is played.
"""

from ...moves import HOME, Move
from ...position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Place = tuple[int, int]  # a column, and an index in it

BASE = -1
"""The index of a column's base, which an empty column offers to land on."""


class Step:
    """`card` lands on `onto`, which is None for a foundation. `columns` are as they lie before."""

    def __init__(self, before: Position, columns: "list[list[Place]]", move: Move) -> None:
        self.before = before
        self.columns = columns
        self.move = move
        self.after = before.play(move)
        self.turns = before.turns_a_card(move)
        self.left = columns[move.source][: -move.count]
        self.carried = columns[move.source][-move.count :]
        self.card = self.carried[0]
        self.onto = None if move.target == HOME else columns[move.target][-1]

    def columns_after(self) -> "list[list[Place]]":
        columns = self.columns[:]
        columns[self.move.source] = self.left
        if self.onto:
            columns[self.move.target] = columns[self.move.target] + self.carried
        return columns

    def allows(self, later: "Step") -> bool:
        """Whether a later step could be made straight after this one."""
        for column in self.columns_after():
            if later.card in column and not later.onto:
                card = later.before.lead(later.move)
                return column[-1] == later.card and self.after.foundation_for(card) is not None
            if column[-1] == later.onto:
                return later.card not in column
        return False


def steps_of(position: Position, moves: "Sequence[Move]") -> list[Step]:
    """The steps up to the first that turns a card. Nobody can see beyond that one."""
    columns = [
        [(column, index) for index in range(BASE, len(cards))]
        for column, cards in enumerate(position.columns)
    ]
    steps = []
    for move in moves:
        step = Step(position, columns, move)
        steps.append(step)
        if step.turns:
            break
        position, columns = step.after, step.columns_after()
    return steps


def is_swap(position: Position, move: Move) -> bool:
    """Whether a move takes a card from one place where it fits to another, so can be taken back."""
    if move.target == HOME or position.turns_a_card(move):
        return False
    column, card = position.columns[move.source], position.lead(move)
    if move.count == len(column):
        return card in position.variant.takes_space
    return column[-move.count - 1] in position.variant.fits_on[card]
