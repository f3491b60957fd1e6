"""Places on the board, and pointing at them."""

from ...language import Sentence
from ...moves import HOME, Move
from ...position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

    Place = tuple[int, int]
    """A column and an index in it, where BASE is the column itself. Or HOME and a foundation."""
    Mark = tuple[Place, str]
    """A place to light up, and how."""
    Arrow = tuple[Place, Place, str]
    """A move to draw: from, to, and its kind as for a mark."""

BASE = -1
"""The index before a column's first card."""


def lifted(position: Position, move: Move) -> "Place":
    """The card that a move picks up."""
    return move.source, len(position.columns[move.source]) - move.count


def landing(position: Position, move: Move) -> "Place":
    """The card or base on which a legal move lands."""
    if move.target == HOME:
        return HOME, position.foundation_for(position.lead(move)) or 0
    return move.target, len(position.columns[move.target]) - 1


def face_up(position: Position, cards: "Container[int]") -> "list[Place]":
    """Where any of these cards lies face up in a column."""
    return [
        (pile, index)
        for pile, column in enumerate(position.columns)
        for index in range(position.hidden[pile], len(column))
        if column[index] in cards
    ]


def relatives(position: Position, card: int) -> "list[Place]":
    """The face-up cards that a card goes on, and those that go on it."""
    return face_up(position, position.variant.fits_on[card] + position.variant.takes[card])


def named_in(position: Position, text: Sentence) -> "list[Mark]":
    """Marks for the face-up cards that a sentence names."""
    return [(place, "named") for place in face_up(position, text.cards())]
