"""Places on the board, and pointing at them."""

from ...moves import HOME, Move
from ...position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Place = tuple[int, int]
    """A column and an index in it, where BASE is the column itself. Or HOME and a foundation."""
    Mark = tuple[Place, str]
    """A place to light up, and how."""
    Arrow = tuple[Place, Place, str, int]
    """A move to draw: from, to, its kind as for a mark, and its number in a plan or else 0."""

BASE = -1
"""The index before a column's first card."""
_MOST_ARROWS = 4


def lifted(position: Position, move: Move) -> "Place":
    """The card that a move picks up."""
    return move.source, len(position.columns[move.source]) - move.count


def landing(position: Position, move: Move) -> "Place":
    """The card or base on which a legal move lands."""
    if move.target == HOME:
        return HOME, position.foundation_for(position.lead(move)) or 0
    return move.target, len(position.columns[move.target]) - 1


def relatives(position: Position, card: int) -> "list[Place]":
    """The face-up cards that a card goes on, and those that go on it."""
    wanted = position.variant.fits_on[card] + position.variant.takes[card]
    return [
        (pile, index)
        for pile, column in enumerate(position.columns)
        for index in range(position.hidden[pile], len(column))
        if column[index] in wanted
    ]


def pointing_at(position: Position, move: Move) -> "list[Mark]":
    """Marks for the card to move, its target, and the cards that it carries."""
    pile, first = lifted(position, move)
    marks = [((pile, first), "hint"), (landing(position, move), "hint-target")]
    return marks + [((pile, first + n), "hint-load") for n in range(1, move.count)]


def plan_arrows(position: Position, moves: "Sequence[Move]", kind: str = "hint") -> "list[Arrow]":
    """An arrow a move, each from where its card lies now to where its target lies now.

    They stop at a card that is still face down, which an arrow would give away.
    """
    places = [[(n, i) for i in range(len(column))] for n, column in enumerate(position.columns)]
    ends: list[tuple[Place, Place]] = []
    later = position
    for move in moves[:_MOST_ARROWS]:
        carried = places[move.source][-move.count :]
        del places[move.source][-move.count :]
        if move.target == HOME:
            end = HOME, later.foundation_for(later.lead(move)) or 0
        else:
            end = places[move.target][-1] if places[move.target] else (move.target, BASE)
            places[move.target] += carried
        if any(n != HOME and 0 <= i < position.hidden[n] for n, i in (carried[0], end)):
            break
        ends.append((carried[0], end))
        later = later.play(move)
    numbered = len(ends) > 1
    return [(a, b, kind, n + 1 if numbered else 0) for n, (a, b) in enumerate(ends)]
