"""Names cards for a sentence, and remembers which they were, so that the board can light them."""

from ...language import Sentence
from ...position import Position
from . import wording
from .steps import BASE, Step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .steps import Place


class Namer:
    def __init__(self, position: Position) -> None:
        self._position = position
        self.places: list[Place] = []

    def card(self, place: "Place") -> Sentence:
        """A card, with its column if an equal one has been named already."""
        face = self._note(place)
        has_twin = [self._face(other) for other in self.places].count(face) > 1
        return wording.named(face, place[0] if has_twin else None)

    def lead(self, step: Step) -> Sentence:
        """What a move picks up."""
        face = self._note(step.card)
        name = wording.pile if step.move.count > 1 else wording.named
        return name(face, step.card[0] if self._copies_in_sight(face) > 1 else None)

    def listed(self, places: "list[Place]") -> list[Sentence]:
        """If one card needs its column, all get theirs, or that one would seem to hold them all."""
        faces = [self._note(place) for place in places]
        has_twins = any(self._copies_in_sight(face) > 1 for face in faces)
        return [
            wording.named(face, at[0] if has_twins else None) for face, at in zip(faces, places)
        ]

    def landing(self, step: Step) -> Sentence | None:
        """The card that a move lands on, if there is one."""
        if not step.onto or step.onto[1] == BASE:
            return None
        face = self._note(step.onto)
        return wording.named(face, step.onto[0] if self._copies_in_sight(face) > 1 else None)

    def _note(self, place: "Place") -> int:
        if place not in self.places:
            self.places.append(place)
        return self._face(place)

    def _face(self, place: "Place") -> int:
        return self._position.columns[place[0]][place[1]]

    def _copies_in_sight(self, face: int) -> int:
        piles = zip(self._position.columns, self._position.hidden)
        return sum(cards[down:].count(face) for cards, down in piles)
