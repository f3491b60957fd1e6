"""Names cards for a sentence, and remembers which they were, so that the board can light them."""

from ...language import Sentence
from ...position import Position
from . import wording
from .steps import BASE, Step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .steps import Place


def name_of(
    position: Position, place: "Place", *, pile: bool = False, with_column: bool = False
) -> Sentence:
    """A name that fits no other face-up card. It is the same in every sentence."""
    column, index = place
    cards, down = position.columns[column], position.hidden[column]
    face = cards[index]
    if cards[down:].count(face) > 1:
        return wording.one_of_several(face, column, cards[down:index].count(face))
    name = wording.pile if pile else wording.named
    return name(face, column if with_column or _has_twin(position, place) else None)


class Namer:
    def __init__(self, position: Position) -> None:
        self._position = position
        self.places: list[Place] = []

    def card(self, place: "Place") -> Sentence:
        return name_of(self._position, self._note(place))

    def lead(self, step: Step) -> Sentence:
        """What a move picks up."""
        return name_of(self._position, self._note(step.card), pile=step.move.count > 1)

    def listed(self, places: "list[Place]") -> list[Sentence]:
        """If one card needs its column, all get theirs, or that one would seem to hold them all."""
        has_twins = any(_has_twin(self._position, place) for place in places)
        return [name_of(self._position, self._note(at), with_column=has_twins) for at in places]

    def landing(self, step: Step) -> Sentence | None:
        """The card that a move lands on, if there is one."""
        return self.card(step.onto) if step.onto and step.onto[1] != BASE else None

    def _note(self, place: "Place") -> "Place":
        if place not in self.places:
            self.places.append(place)
        return place


def _has_twin(position: Position, place: "Place") -> bool:
    face, piles = position.columns[place[0]][place[1]], zip(position.columns, position.hidden)
    return sum(cards[down:].count(face) for cards, down in piles) > 1
