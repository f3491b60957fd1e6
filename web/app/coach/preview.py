"""A plan on the board: its arrow and lights, and a preview in which the cards move and go back."""

from collections.abc import Sequence

from app.coach.coach import Coach
from app.play.messages import Message, landing, lifted
from app.play.table import MOVED, STEPPED
from app.types import Arrow, Mark, Place
from app.worker.answers import HintAnswer
from yukon_core.hints.advice import Advice, instruction
from yukon_core.language import Sentence, _, paragraph
from yukon_core.moves import Move
from yukon_core.plans.lines import unturned
from yukon_core.position import Position

_GLANCE_SECONDS = 0.8
_SECONDS_A_WORD = 0.3
_ONLY_STOP = ("move", "hint", "undo", "redo", "restart", "auto-play", "key", "put-away")
"""Whoever gives these is looking at cards that are not the game's, so they do nothing more."""

_MOST_WORDS = 20
PRESS_AGAIN = _("Press Hint again to play it.")


CAN_BE_WON = _("From here the game can be won.")


def pointing_at(position: Position, move: Move) -> list[Mark]:
    """Marks for the card to move, its target, and the cards that it carries."""
    pile, first = lifted(position, move)
    marks = [((pile, first), "hint"), (landing(position, move), "hint-target")]
    return marks + [((pile, first + n), "hint-load") for n in range(1, move.count)]


def naming(position: Position, move: Move) -> list[Mark]:
    """Marks for the two cards of a move that is spoken of, but not advised."""
    return [(lifted(position, move), "named"), (landing(position, move), "named")]


def arrow_for(position: Position, move: Move, kind: str = "hint") -> Arrow:
    return lifted(position, move), landing(position, move), kind


class Guidance:
    """`instruction` asks for `moves`, and `reason` says why. Each has its marks.

    A caution that the `last` one gave is not repeated.
    """

    def __init__(
        self, position: Position, hint: HintAnswer, last: "Guidance | None" = None
    ) -> None:
        self.position = position
        self.advice = advice = Advice(position, hint.moves, hint.losing)
        self.moves = advice.at_once
        self.plan = [step.move for step in advice.steps]
        self.arrows = [arrow_for(position, self.moves[0])]
        self.instruction = instruction(position, self.moves)
        listed = advice.steps[: len(self.instruction.cards())] if len(self.moves) > 1 else []
        self.marks = self._marks([step.card for step in listed])
        self.reason, named = advice.sentence, advice.places
        repeated = last and last.position != position and last.advice.caution == advice.caution
        if advice.caution and not repeated:
            self.reason = paragraph([self.reason, advice.caution])
            named = named + advice.caution_places
        self.reason_marks = self._marks(named)

    def _marks(self, named: list[Place]) -> list[Mark]:
        marks = pointing_at(self.position, self.moves[0])
        for place in named:
            if place not in [marked for marked, _ in marks]:
                marks.append((place, "named"))
        return marks


class Preview:
    """The stage's preview. The hint or the review stands beneath it all the while."""

    message: Message

    def __init__(self, coach: Coach, plan: Sequence[Move], reason: Message | None) -> None:
        """A `reason` that has just been given gets its time to be read first."""
        self._stage, self._messages, self._scheduler = coach.stage, coach.messages, coach.scheduler
        self._shots = _shots(coach.stage.position, plan)
        self.is_under_way = False
        """Whether the steps have begun. Before them, the real cards are still on the board."""
        self.position = coach.stage.position
        coach.stage.begin_preview(self)
        if reason:
            self.message = reason
            self._messages.speak(_("In a moment the cards will show the plan."))
            self._wait()
        else:
            self._go_on()

    def stop(self, command: str = "") -> bool:
        self._scheduler.cancel("preview")
        if not self.is_under_way:
            return False
        self._stage.show_change(STEPPED)
        self._messages.speak(_("The cards are back where they were."))
        return command in _ONLY_STOP

    def _go_on(self) -> None:
        if not self._shots:
            self._stage.end_preview()
            return
        event = MOVED if self.is_under_way else STEPPED
        self.is_under_way = True
        self.position, self.message = self._shots.pop(0)
        self._stage.show_change(event)
        self._messages.speak(self.message.in_full())
        self._wait()

    def _wait(self) -> None:
        words = word_count(self.message.title, self.message.text)
        self._scheduler.after("preview", _GLANCE_SECONDS + words * _SECONDS_A_WORD, self._go_on)


def _shots(position: Position, plan: Sequence[Move]) -> list[tuple[Position, Message]]:
    """Each move before it is made, and then the outcome. A card that would turn stays face down."""
    shots, outcome = [], _("That is the plan.")
    for number, move in enumerate(plan, 1):
        title = _("Step {number} of {total}.", number=number, total=len(plan))
        marks, arrows = pointing_at(position, move), [arrow_for(position, move)]
        text = instruction(position, [move])
        step = Message(text, title=title, actions=["stop"], marks=marks, arrows=arrows)
        shots.append((position, step))
        before, position = position, unturned(position, move)
        if before.turns_a_card(move):
            outcome = would_turn(move.source)
            break
    ending = Message(paragraph([outcome, _("The cards will now go back.")]), actions=["stop"])
    return shots + [(position, ending)]


def word_count(*sentences: Sentence | None) -> int:
    """In English, so that every language is told the same things, and at the same pace."""
    count = 0
    for sentence in sentences:
        if sentence:
            inner = [value for value in sentence.values.values() if isinstance(value, Sentence)]
            count += len(sentence.template().split()) - len(inner) + word_count(*inner)
    return count


def is_short(*sentences: Sentence | None) -> bool:
    """Whether these are few enough words for a message that nobody has asked the reason for."""
    return word_count(*sentences) <= _MOST_WORDS


def would_turn(column: int) -> Sentence:
    return _("That would turn a card up in column {column}.", column=column + 1)
