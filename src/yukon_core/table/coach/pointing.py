"""A plan on the board: its words, its arrow, and a light on each card that the words name."""

from ...hints.advice import Advice, instruction
from ...language import paragraph
from ...moves import Move
from ...position import Position
from ...protocol.hints import HintAnswer
from ..play.places import landing, lifted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.places import Arrow, Mark, Place


def pointing_at(position: Position, move: Move) -> "list[Mark]":
    """Marks for the card to move, its target, and the cards that it carries."""
    pile, first = lifted(position, move)
    marks = [((pile, first), "hint"), (landing(position, move), "hint-target")]
    return marks + [((pile, first + n), "hint-load") for n in range(1, move.count)]


def naming(position: Position, move: Move) -> "list[Mark]":
    """Marks for the two cards of a move that is spoken of, but not advised."""
    return [(lifted(position, move), "named"), (landing(position, move), "named")]


def arrow_for(position: Position, move: Move, kind: str = "hint") -> "Arrow":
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

    def _marks(self, named: "list[Place]") -> "list[Mark]":
        marks = pointing_at(self.position, self.moves[0])
        for place in named:
            if place not in [marked for marked, _ in marks]:
                marks.append((place, "named"))
        return marks
