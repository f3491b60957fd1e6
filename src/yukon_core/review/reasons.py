"""Why a move lost, told in the cards on the table."""

from ..cards import rank_of
from ..hints.reasons.naming import name_of
from ..hints.safe import all_home
from ..language import Sentence, paragraph
from ..moves import HOME, Move
from ..position import Position
from . import wording
from .conflicts import Conflict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .conflicts import Spot


class Reason:
    """`spots` are the face-up cards that `text` names, by column and index before the move.

    It is `concrete` if it says just what the move took away, and from a card that was face up.
    """

    def __init__(self, text: Sentence, spots: "list[Spot]", concrete: bool) -> None:
        self.text = text
        self.spots = spots
        self.concrete = concrete


def reason_for(before: Position, move: Move, conflict: Conflict) -> Reason:
    story = _Story(before, move)
    sufferer = conflict.spot
    sentences = story.kept_from_home(sufferer) if conflict.going_home else story.stranded(sufferer)
    concrete = bool(sentences) and story.is_face_up(sufferer)
    sentences = sentences or [story.in_the_way(sufferer)]
    if conflict.for_ever:
        sentences.append(story.outcome(conflict))
    return Reason(paragraph(sentences), story.spots, concrete)


def named(position: Position, spot: "Spot") -> Sentence:
    """`the 5♦`, with its column if an equal card is in sight."""
    column, index = spot
    if index < position.hidden[column]:
        return wording.face_down(position.columns[column][index])
    return name_of(position, spot)


def parties(position: Position, move: Move) -> tuple[Sentence, Sentence | None]:
    """The names of the card that a move picks up and of the card that it lands on, if any."""
    card = named(position, (move.source, len(position.columns[move.source]) - move.count))
    if move.target == HOME or not position.columns[move.target]:
        return card, None
    return card, named(position, (move.target, len(position.columns[move.target]) - 1))


def _in_sight(position: Position, card: int) -> "list[Spot]":
    return [
        (column, index)
        for column, cards in enumerate(position.columns)
        for index in range(position.hidden[column], len(cards))
        if cards[index] == card
    ]


class _Story:
    """Tells what a move did to another card, and notes where the cards that it names lie."""

    def __init__(self, before: Position, move: Move) -> None:
        self.spots: list[Spot] = []
        self._before = before
        self._move = move
        self._moved = move.source, len(before.columns[move.source]) - move.count
        self._taken = self._moved
        """The place that the move used up. A floor has index -1."""
        if move.target != HOME:
            self._taken = move.target, len(before.columns[move.target]) - 1

    def is_face_up(self, spot: "Spot") -> bool:
        return spot[1] >= self._before.hidden[spot[0]]

    def stranded(self, spot: "Spot") -> list[Sentence]:
        """The card at `spot` had to land somewhere."""
        if self._fits(spot, self._taken):
            return self._took_its_place(spot)
        source, first = self._moved
        for index in range(first, first + self._move.count):
            if self._fits(spot, (source, index)):
                place, card = self._name((source, index)), self._name(spot)
                return [wording.out_of_reach(place, card, spot[0] == self._move.target)]
        if self._taken[1] >= 0 and rank_of(self._card(spot)) == rank_of(self._card(self._moved)):
            return [wording.too_few_left(self._name(self._taken), self._name(spot))]
        return []

    def kept_from_home(self, spot: "Spot") -> list[Sentence]:
        """The card at `spot` had to be bare, with a foundation waiting."""
        if self._move.target != HOME:
            if spot == self._taken:
                return [wording.pinned(self._name(self._moved), self._name(spot))]
        elif self._card(spot) == self._card(self._moved) and self._takes_last_foundation():
            return [wording.took_foundation(self._name(spot))]
        cover = spot[0], spot[1] + 1
        covered = cover[1] < len(self._before.columns[spot[0]]) and cover != self._moved
        if covered and self.is_face_up(spot) and self._fits(cover, self._taken):
            return self._took_its_place(cover)[:1] + [wording.lies_on(self._name(spot))]
        if self._taken[1] >= 0 and rank_of(self._card(spot)) == rank_of(self._card(self._taken)):
            return [wording.too_few_to_clear(self._name(self._taken), self._name(spot))]
        return []

    def in_the_way(self, spot: "Spot") -> Sentence:
        return wording.in_the_way(self._name(self._moved), self._name(spot))

    def outcome(self, conflict: Conflict) -> Sentence:
        """What is proved never to happen after the move."""
        column, index = conflict.spot
        card = self._name(conflict.spot)
        if conflict.going_home:
            return wording.never_home(card)
        if not self.is_face_up(conflict.spot):
            return wording.never_moves(card)
        if index == 0:
            return wording.never_leaves(card, column)
        if not self.is_face_up((column, index - 1)):
            return wording.never_turns(card, column)
        return wording.never_uncovers(card, self._name((column, index - 1)))

    def _took_its_place(self, spot: "Spot") -> list[Sentence]:
        card = self._name(spot)
        ends = [(column, len(cards) - 1) for column, cards in enumerate(self._before.columns)]
        free = [end for end in ends if self._fits(spot, end)]
        # The move may uncover a place as well as use one.
        uncovered = self._moved[0], self._moved[1] - 1
        within_reach = spot[0] != self._taken[0]
        last = within_reach and free == [self._taken] and not self._fits(spot, uncovered)
        if self._taken[1] < 0:
            return [wording.filled_space(card, last)]
        if self._move.target == HOME:
            took = wording.sent_place_home(self._name(self._taken), card, last)
        else:
            took = wording.covered_place(self._name(self._taken), card, last)
        return [took] + (self._other_place(spot) if last else [])

    def _other_place(self, spot: "Spot") -> list[Sentence]:
        """Where the card's one other place is, in the games where it has just two."""
        before = self._before
        variant, card = before.variant, self._card(spot)
        places = variant.fits_on[card]
        has_two = variant.decks == 1 and len(places) == 2 and card not in variant.takes_space
        if not has_two or not self.is_face_up(spot):
            return []
        other = places[places[0] == self._card(self._taken)]
        if all_home(before, other):
            return [wording.other_is_home(other)]
        for column, index in _in_sight(before, other):
            if (column, index + 1) == spot:
                return [wording.lies_on(self._name((column, index)))]
            self._name((column, index))  # Only to have it lit: the sentence names it by its face.
            return [wording.other_is_under(other, self._name((column, index + 1)))]
        return [wording.other_is_face_down(other)]

    def _takes_last_foundation(self) -> bool:
        return self._before.play(self._move).foundation_for(self._card(self._moved)) is None

    def _fits(self, spot: "Spot", place: "Spot") -> bool:
        variant = self._before.variant
        takers = variant.takes[self._card(place)] if place[1] >= 0 else variant.takes_space
        return self._card(spot) in takers

    def _card(self, spot: "Spot") -> int:
        return self._before.columns[spot[0]][spot[1]]

    def _name(self, spot: "Spot") -> Sentence:
        if self.is_face_up(spot) and spot not in self.spots:
            self.spots.append(spot)
        return named(self._before, spot)
