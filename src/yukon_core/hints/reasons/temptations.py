"""The moves that catch the eye, and why a plan passes them over."""

from ...language import Sentence
from ...moves import HOME, Move
from ...position import Position
from . import wording
from .naming import Namer
from .steps import BASE, Step, steps_of


def obvious_moves(position: Position) -> list[Move]:
    """Those that turn a card, in the deepest column first, and then those that send one home."""
    moves = position.moves()
    turning = [move for move in moves if position.turns_a_card(move)]
    turning.sort(key=lambda move: (-position.hidden[move.source], move.source, move.target))
    return turning + [move for move in moves if move.target == HOME and move not in turning]


def caution(line: list[Step], namer: Namer, losing: Move | None) -> Sentence | None:
    """Why not to make an obvious move instead of the line's first, if a reason shows."""
    first, last = line[0], line[-1]
    position = first.before
    if losing:
        step = steps_of(position, [losing])[0]
        return wording.loses(namer.lead(step), namer.landing(step), losing.target)
    others = [steps_of(position, [m])[0] for m in obvious_moves(position) if m != first.move]
    for other in others:
        if clash := _clash(other, line, namer):
            return clash
    if len(line) > 1 and last.turns and others and others[0].turns:
        shallow, deep = others[0].move.source, last.move.source
        if position.hidden[shallow] < position.hidden[deep]:
            return wording.digs_deeper(shallow, deep)
    return None


def _clash(other: Step, line: list[Step], namer: Namer) -> Sentence | None:
    """Whether a move takes away the place where one of the line's cards is to land."""
    taken = other.onto or other.card
    for step in line:
        if step.onto == taken and step.card != other.card and taken[1] != BASE:
            if not other.onto:
                return wording.keep_down(namer.card(taken), namer.card(step.card))
            if other.move.source != line[-1].move.source and len(line) > 1:
                return wording.save_place(
                    namer.card(taken), namer.card(step.card), namer.card(other.card)
                )
    return None
