"""A plan on the board: its words, its arrows, and a light on each card that the words name."""

from ...hints import Advice
from ...language import paragraph
from ...position import Position
from ...protocol.hints import HintAnswer
from ..play.places import plan_arrows, pointing_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.places import Mark


class Pointer:
    """`moves` are those that the words ask for. A caution that was just given is not repeated."""

    def __init__(self, position: Position, hint: HintAnswer, last: "Pointer | None") -> None:
        self.position = position
        self.advice = advice = Advice(position, hint.moves, hint.losing)
        self.moves = advice.at_once
        self.text, named = advice.sentence, advice.places
        repeated = last and last.position != position and last.advice.caution == advice.caution
        if advice.caution and not repeated:
            self.text = paragraph([self.text, advice.caution])
            named = named + advice.caution_places
        self.marks: list[Mark] = pointing_at(position, hint.moves[0])
        for place in named:
            if place not in [marked for marked, _ in self.marks]:
                self.marks.append((place, "named"))
        self.arrows = plan_arrows(position, [step.move for step in advice.steps])
