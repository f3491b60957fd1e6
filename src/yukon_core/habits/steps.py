"""Moves as steps: a card and where it lands, which stay true when the columns have changed."""

from ..moves import HOME, Move
from ..position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Step = tuple[int, int]  # a card, and the card that it lands on, HOME or SPACE

SPACE = -2


def step_of(position: Position, move: Move) -> "Step":
    if move.target == HOME:
        return position.lead(move), HOME
    column = position.columns[move.target]
    return position.lead(move), column[-1] if column else SPACE


def positions_of(position: Position, moves: "Sequence[Move]") -> list[Position]:
    """The position before each move."""
    positions = [position]
    for move in moves[:-1]:
        positions.append(positions[-1].play(move))
    return positions


def steps_of(position: Position, moves: "Sequence[Move]") -> "list[Step]":
    return [step_of(here, move) for here, move in zip(positions_of(position, moves), moves)]


def unturned(position: Position, move: Move) -> Position:
    """The position after a move, with any card that it uncovers still face down."""
    after = position.play(move)
    return Position(after.variant, after.columns, position.hidden, after.foundations)


def spoils(position: Position, move: Move, plan: "Sequence[Move]") -> bool:
    """Whether the steps of a plan can no longer be made after a move."""
    here = unturned(position, move)
    for step in steps_of(position, plan):
        same = [each for each in here.moves() if _is_step(here, each, step)]
        if not same:
            return True
        here = unturned(here, same[0])
    return False


def _is_step(position: Position, move: Move, step: "Step") -> bool:
    target = move.target
    bare = target != HOME and 0 < position.hidden[target] == len(position.columns[target])
    return not bare and step_of(position, move) == step


def used_up(step: "Step") -> int:
    """The landing place that a step takes out of use: a card, or SPACE."""
    return step[0] if step[1] == HOME else step[1]


def deprived(position: Position, move: Move, plan: "Sequence[Move]") -> "Step | None":
    """The first step of a plan that needs what a move uses up, if the move spoils the plan."""
    card, place = step = step_of(position, move)
    for other in steps_of(position, plan):
        if other[0] != card and (other[1] == used_up(step) or other == (place, HOME)):
            return other if spoils(position, move, plan) else None
    return None


def joined(position: Position, move: Move, plan: "Sequence[Move]") -> "Step | None":
    """The first step of a plan whose two cards a move brings into one column, and so spoils."""
    if move.target != HOME:
        carried = position.columns[move.source][-move.count :]
        below = position.columns[move.target][position.hidden[move.target] :]
        for card, place in steps_of(position, plan):
            if (card in carried and place in below) or (card in below and place in carried):
                return (card, place) if spoils(position, move, plan) else None
    return None
