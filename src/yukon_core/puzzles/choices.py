"""Puzzles in which a tempting move must be seen through: those that ship, and a player's own."""

from ..habits import DEEP, KEEP, KING, PLACE, UNCOVER, sign_of
from ..language import Sentence, _, paragraph
from ..moves import Move
from ..plans.claims import COVERS, JOINS, Claim, harm, obstacles, stranded, strongest, unseen_need
from ..plans.lines import (
    FAILED,
    OPEN,
    SOLVED,
    Step,
    after,
    cards_of,
    finished,
    landings,
    shortest,
    steps_of,
)
from ..plans.words import Words
from ..position import Position
from ..types import Place, Plan, Sequence
from .puzzle import OTHER_CARD, Puzzle, went_wrong

MISTAKE = "mistake"

_MOST_MOVES = 30
_POSITIONS_FOR_A_HINT, _POSITIONS_TO_JUDGE = 400, 60

_TASKS = {
    KING: _("Find a way to turn a card up. Take care which King gets the empty column."),
    PLACE: _("Find a way to turn a card up. Two cards fit in one place, so choose well."),
    KEEP: _("Find a way to turn a card up. Take care what you send home."),
    DEEP: _("There is more than one way to turn a card up. Find the better one."),
    UNCOVER: _("Find a way to turn a card up. Not every move that fits will help."),
}


class Trap:
    """The tempting move, which is refused for as long as it does its harm.

    It is harmless once the card that it blocks has moved on, or has somewhere else to go. If it
    blocks no card that can be named, it is refused unless the answer has made it due.
    """

    def __init__(self, start: Position, tempting: Move, answer: Plan) -> None:
        self.step, self._answer = Step(start, tempting), steps_of(start, answer)
        self._cards, planned = cards_of(start, tempting), landings(start, answer)
        claims = obstacles(self.step, planned) + stranded(self.step, planned)
        self._blocked = claims[0] if claims and self._blocks(claims[0], self.step) else None

    def is_made(self, position: Position, move: Move) -> bool:
        return cards_of(position, move) == self._cards

    def outcome(self, position: Position, move: Move) -> str:
        if self.is_made(position, move) and self._is_harmful(Step(position, move)):
            return FAILED
        return SOLVED if position.turns_a_card(move) else OPEN

    def _is_harmful(self, step: Step) -> bool:
        if any((due.before, due.move) == (step.before, step.move) for due in self._answer):
            return False
        return not self._blocked or self._blocks(self._blocked, step)

    def _blocks(self, claim: Claim, step: Step) -> bool:
        """Whether a claim about the start holds of a step that may be made later."""
        start, card = self.step.before, self._find(claim.card, step.before)
        waits_on = [self._beneath(claim.card, start)]
        for planned in self._answer:
            if (planned.card, planned.onto) == (claim.card, claim.place):
                break
            waits_on.append(self._beneath(claim.card, planned.after))
        if not card or self._beneath(claim.card, step.before) not in waits_on:
            return False
        if claim.kind == JOINS and claim.place:
            pair = [(card, self._find(claim.place, step.before))]
            return bool(obstacles(step, pair)) and not step.options(card)
        return claim.kind == COVERS or not step.options(card)

    def _find(self, card: Place, position: Position) -> Place | None:
        """Where a card of the start lies now, or its nearest equal. None once it is home."""
        face = self.step.before.columns[card[0]][card[1]]
        for column in [card[0]] + list(range(len(position.columns))):
            cards, down = position.columns[column], position.hidden[column]
            if face in cards[down:]:
                return column, down + cards[down:].index(face)
        return None

    def _beneath(self, card: Place, position: Position) -> tuple[int, ...]:
        """The face-up card that it lies on, if there is one."""
        column, index = self._find(card, position) or (0, 0)
        return position.columns[column][position.hidden[column] : index][-1:]


class Choice(Puzzle):
    """Any way to turn a card is accepted, of any length, unless it falls into the trap."""

    _made_trap: Trap | None = None

    @property
    def _trap(self) -> Trap:
        assert self.tempting
        self._made_trap = self._made_trap or Trap(self.position, self.tempting, self.solution)
        return self._made_trap

    def task(self) -> Sentence:
        return _TASKS[self.theme]

    def outcome(self, position: Position, move: Move) -> str:
        return self._trap.outcome(position, move)

    def _is_spent(self, position: Position) -> bool:
        search = shortest(position, self.outcome, _POSITIONS_TO_JUDGE, _POSITIONS_TO_JUDGE)
        return finished(search) == ()

    def _search(self, moves: Sequence[Move]) -> Plan | None:
        position = after(self.position, moves)
        return finished(shortest(position, self.outcome, _MOST_MOVES, _POSITIONS_FOR_A_HINT))

    def _why_failed(self, moves: Plan) -> Sentence:
        step, answer = Step(after(self.position, moves[:-1]), moves[-1]), self._rest(moves[:-1])
        if self._trap.outcome(step.before, step.move) == FAILED:
            return self._why_refused(step, answer, len(moves) - 1)
        if step.turns:
            return OTHER_CARD
        if answer and (claim := finished(harm(step, answer, self.outcome))):
            return went_wrong(len(moves) - 1, step, claim)
        return _("From here, no good way is left.")

    def _why_refused(self, step: Step, answer: Plan, index: int) -> Sentence:
        if step.before != self.position:
            return went_wrong(index, step, _fault(step, answer))
        # The play-outs weighed the move as the first of a try.
        sign = finished(sign_of(step, self.solution))
        why = sign.sentence() if sign else went_wrong(index, step, _fault(step, self.solution))
        return paragraph([why, _("On the whole, that wins far less often.")])

    def _why_right(self, moves: Plan) -> Sentence:
        how, trap = super()._why_right(moves), self._trap
        if any(trap.is_made(step.before, step.move) for step in steps_of(self.position, moves)):
            return how
        # Translators: the place takes a message whose context is “move”.
        avoided = _("You were right not to {move}.", move=Words(self.position).move(trap.step))
        return paragraph([how, avoided])


class OwnPuzzle(Choice):
    """No play-outs have weighed its other answers. So the task says what the better plan achieves,
    and any way to achieve that is accepted, unless it falls into the trap."""

    _aim: Step | None = None

    @property
    def _last(self) -> Step:
        self._aim = self._aim or steps_of(self.position, self.solution)[-1]
        return self._aim

    def task(self) -> Sentence:
        words, played = Words(self.position), self._trap.step
        return paragraph([words.played(played), self._instead(played, words)])

    def outcome(self, position: Position, move: Move) -> str:
        outcome = self._trap.outcome(position, move)
        if outcome != FAILED and self._is_the_aim(position, move):
            return SOLVED
        return OPEN if outcome == OPEN else FAILED

    def _is_the_aim(self, position: Position, move: Move) -> bool:
        last = self._last
        if last.turns:
            return move.source == last.move.source and position.turns_a_card(move)
        return position.lead(move) == last.before.lead(last.move)

    def _instead(self, played: Step, words: Words) -> Sentence:
        last, column = self._last, self._last.move.source + 1
        if self._is_the_aim(played.before, played.move):
            return _("Find a better way to move that card.")
        if last.turns:
            return _("Instead, find a way to turn a card up in column {column}.", column=column)
        if len(self.solution) > 1:
            return _("Instead, find a way to move {card}.", card=words.card(last.card))
        # To name the card would give the one move away.
        if last.card in [claim.card for claim in stranded(played)]:
            return _("That left another card with nowhere to go. Find it, and move it instead.")
        return _("Instead, find a better move from column {column}.", column=column)

    def _why_refused(self, step: Step, answer: Plan, index: int) -> Sentence:
        return Words(step.before).say(_("That is the move from the game."), _fault(step, answer))


def _fault(step: Step, answer: Plan) -> Claim | None:
    """Of a refused move. If it leaves another way as short, what it does is still plain to see."""
    spoilt = finished(harm(step, answer)) if answer else None
    planned = landings(step.before, answer)
    seen = [claim for claim in obstacles(step, planned) if claim.kind in (COVERS, JOINS)]
    claims = ([spoilt] if spoilt else []) + stranded(step, planned) + seen
    return strongest(claims) or (unseen_need(step) if step.onto else None)
