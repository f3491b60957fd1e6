"""The moves that catch the eye, and why a plan passes them over."""

from ...language import Sentence, paragraph
from ...moves import HOME, Move
from ...position import Position
from . import wording
from .naming import Namer
from .steps import BASE, Step, is_swap, steps_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .steps import Place


def obvious_moves(position: Position) -> list[Move]:
    """Those that turn a card, in the deepest column first, and then those that send one home."""
    moves = position.moves()
    turning = [move for move in moves if position.turns_a_card(move)]
    turning.sort(key=lambda move: (-position.hidden[move.source], move.source, move.target))
    return turning + [move for move in moves if move.target == HOME and move not in turning]


def caution(line: list[Step], namer: Namer, losing: Move | None) -> Sentence | None:
    """Why not to make an obvious move instead of the line's first, if a reason shows."""
    position = line[0].before
    if losing:
        return _why_it_loses(steps_of(position, [losing])[0], line, namer)
    others = [steps_of(position, [m])[0] for m in obvious_moves(position) if m != line[0].move]
    for other in others:
        # A move that turns the same card as the line is no worse for taking one of its places.
        is_rival = len(line) > 1 and other.move.source != line[-1].move.source
        if (needy := _planned_for(other, line)) and (is_rival or not other.onto):
            taken = namer.card(_taken(other))
            if not other.onto:
                return wording.keep_down(taken, namer.card(needy))
            return wording.save_place(taken, namer.card(needy), namer.card(other.card))
    return _why_not_turn(others[0], line, namer) if others and others[0].turns else None


def _why_it_loses(other: Step, line: list[Step], namer: Namer) -> Sentence:
    if _are_rivals(other, line[0]):
        return wording.loses_instead(namer.lead(other), line[0].move.target)
    loses = wording.loses(namer.lead(other), namer.landing(other), other.move.target)
    if needy := _left_without(other, line):
        return paragraph([loses, wording.takes_only_place(namer.card(needy))])
    if needy := _planned_for(other, line):
        return paragraph([loses, wording.takes_planned_place(namer.card(needy))])
    return loses


def _are_rivals(other: Step, chosen: Step) -> bool:
    """Whether two cards want one place, so that the fault is in the card. All spaces are alike."""
    if not other.onto or not chosen.onto or other.card == chosen.card:
        return False
    return other.onto == chosen.onto or other.onto[1] == chosen.onto[1] == BASE


def _why_not_turn(other: Step, line: list[Step], namer: Namer) -> Sentence | None:
    hidden, column, chosen = other.before.hidden, other.move.source, line[-1].move.source
    if not line[-1].turns or column == chosen:
        return None
    if hidden[column] < hidden[chosen]:
        return wording.digs_deeper(column, chosen) if len(line) > 1 else None
    needy = _left_without(other, line)
    if needy and hidden[column] > hidden[chosen]:
        return wording.turn_would_strand(column, namer.card(needy))
    return None


def _taken(step: Step) -> "Place":
    """The place that a move uses up: where it lands, or the card that it sends home."""
    return step.onto or step.card


def _planned_for(other: Step, line: list[Step]) -> "Place | None":
    """Another card, which the line lands on the card that this move uses up."""
    for step in line:
        if step.onto == _taken(other) and step.card != other.card and _taken(other)[1] != BASE:
            return step.card
    return None


def _left_without(other: Step, line: list[Step]) -> "Place | None":
    """Another card that has to move, and has no free place but the one that this move uses up."""
    position, column = other.before, _taken(other)[0]
    for move in position.moves():
        card = move.source, len(position.columns[move.source]) - move.count
        has_to_move = move.target == column and card != other.card and not is_swap(position, move)
        has_no_other = has_to_move and len(position.moves_of(*card)) == 1
        if has_no_other and _spares(line, card, _taken(other)):
            return card
    return None


def _spares(line: list[Step], card: "Place", place: "Place") -> bool:
    """Whether the line leaves a card its place. If not, it cannot blame a move for taking that."""
    for step in line:
        if step.card == card:
            return True
        if _taken(step) == place:
            return False
    return True
