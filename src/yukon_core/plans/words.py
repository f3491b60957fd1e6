"""Cards, moves and claims in a player's words. Columns count from 1 in the text."""

from ..language import Card, Sentence, _, ngettext, paragraph, pgettext
from ..position import Position
from ..types import Place
from ..wording import the
from . import claims
from .claims import Claim
from .lines import Step, is_face_down, is_space


class Words:
    """Speaks of one position. `places` are the face-up cards named so far, to be lit."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self.places: list[Place] = []

    def card(self, place: Place, pile: bool = False, with_column: bool = False) -> Sentence:
        """A name that fits no other face-up card. It is the same in every sentence."""
        column, index = place
        cards, down = self._position.columns[column], self._position.hidden[column]
        face = cards[index]
        if index < down:
            return _("the face-down {card}", card=Card(face))
        if place not in self.places:
            self.places.append(place)
        if cards[down:].count(face) > 1:
            return _one_of_several(Card(face), column + 1, cards[down:index].count(face))
        if with_column or self._has_twin(place):
            if pile:
                return _("the {card} pile in column {column}", card=Card(face), column=column + 1)
            return _("the {card} in column {column}", card=Card(face), column=column + 1)
        # Translators: a card together with all the cards on it.
        return _("the {card} pile", card=Card(face)) if pile else the(face)

    def lead(self, step: Step) -> Sentence:
        """What a move picks up."""
        return self.card(step.card, pile=step.move.count > 1)

    def listed(self, places: list[Place]) -> list[Sentence]:
        """If one card needs its column, all get theirs, or that one would seem to hold them all."""
        has_twins = any(map(self._has_twin, places))
        return [self.card(place, with_column=has_twins) for place in places]

    def command(self, step: Step) -> Sentence:
        card = self.lead(step)
        if not step.onto:
            return _("Send {card} home.", card=card)
        if is_space(step.onto):
            return _(
                "Move {card} to the empty column {column}.", card=card, column=step.onto[0] + 1
            )
        return _("Move {card} onto {place}.", card=card, place=self.card(step.onto))

    def move(self, step: Step) -> Sentence:
        """The same, as part of a sentence."""
        card = self.lead(step)
        if not step.onto:
            return pgettext("move", "send {card} home", card=card)
        if is_space(step.onto):
            column = step.onto[0] + 1
            return pgettext(
                "move", "move {card} to the empty column {column}", card=card, column=column
            )
        return pgettext("move", "move {card} onto {place}", card=card, place=self.card(step.onto))

    def played(self, step: Step) -> Sentence:
        card = self.card(step.card)
        if not step.onto:
            return _("In the game {card} went home.", card=card)
        if is_space(step.onto):
            return _("In the game {card} went to an empty column.", card=card)
        return _("In the game {card} went on {place}.", card=card, place=self.card(step.onto))

    def say(self, *parts: Sentence | Claim | None) -> Sentence:
        """One after another. A claim does not name its move, so something before it must."""
        return paragraph(
            [_SENTENCES[it.kind](self, it) if isinstance(it, Claim) else it for it in parts]
        )

    def _has_twin(self, place: Place) -> bool:
        columns = self._position.columns
        face, piles = columns[place[0]][place[1]], zip(columns, self._position.hidden)
        return sum(cards[down:].count(face) for cards, down in piles) > 1


def _one_of_several(card: Card, column: int, above: int) -> Sentence:
    return (
        # Translators: a column shows two or more equal cards, which are counted from the top.
        _("the first {card} in column {column}", card=card, column=column),
        _("the second {card} in column {column}", card=card, column=column),
        _("the third {card} in column {column}", card=card, column=column),
        _("the fourth {card} in column {column}", card=card, column=column),
    )[above]


def _never(words: Words, claim: Claim) -> Sentence:
    """A card that cannot move may yet be carried, by a face-up card under it."""
    card, under = words.card(claim.card), (claim.card[0], claim.card[1] - 1)
    if not claim.place:
        return _("Now {card} can never go home.", card=card)
    if is_space(under) or is_face_down(claim.step.before, claim.card):
        return _("Now {card} can never move.", card=card)
    if is_face_down(claim.step.before, under):
        return _("Now {card} can never move, so the cards under it stay face down.", card=card)
    return _("Now {card} can never get off {under}.", card=card, under=words.card(under))


def _needs(words: Words, claim: Claim) -> Sentence:
    card, onto = words.card(claim.card), claim.step.onto
    if not onto:
        return _("That leaves {card} with nothing to move onto.", card=card)
    if is_space(onto):
        return _("It fills the only empty column, and {card} has nowhere else to go.", card=card)
    place = words.card(onto)
    return _("It covers {place}, and {card} has nowhere else to go.", place=place, card=card)


def _plan_needs(words: Words, claim: Claim) -> Sentence:
    card = words.card(claim.card)
    if not claim.place:
        return _("It takes the foundation that the coach’s plan needs for {card}.", card=card)
    if is_space(claim.step.onto):
        return _("It fills an empty column, which the coach’s plan needs for {card}.", card=card)
    place = words.card(claim.step.taken)
    if not claim.step.onto:
        return _(
            "The coach’s plan needs to move {card} onto {place} first.", card=card, place=place
        )
    return _("It covers {place}, which the coach’s plan needs for {card}.", place=place, card=card)


def _covers(words: Words, claim: Claim) -> Sentence:
    return _("It covers {card}, which the coach’s plan sends home.", card=words.card(claim.card))


def _joins(words: Words, claim: Claim) -> Sentence:
    assert claim.place
    return _(
        "Then {card} cannot move onto {place}: they are in one column.",
        card=words.card(claim.card),
        place=words.card(claim.place),
    )


def _spoils(words: Words, claim: Claim) -> Sentence:
    if claim.place:
        return _("It spoils a way to move {card}.", card=words.card(claim.card))
    return _("It spoils a way to get {card} home.", card=words.card(claim.card))


def _may_need(words: Words, claim: Claim) -> Sentence:
    card = words.card(claim.card)
    if is_space(claim.step.onto):
        return _("It fills the only empty column, which {card} may need.", card=card)
    place = words.card(claim.step.taken)
    return _("It covers {place}, which {card} may need.", place=place, card=card)


def _shallow(words: Words, claim: Claim) -> Sentence:
    return _(
        "Moving {card} turns a card up, but column {deep} has more face-down cards.",
        card=words.card(claim.step.card),
        deep=claim.card[0] + 1,
    )


def _wastes(words: Words, claim: Claim) -> Sentence:
    wasted = ngettext(
        "A wasted move: it left the goal {count} move away.",
        "A wasted move: it left the goal {count} moves away.",
        claim.count,
    )
    card = words.card(claim.card)
    if claim.place:
        return paragraph([wasted, _("Aim to move {card}.", card=card)])
    return paragraph([wasted, _("Aim to get {card} home.", card=card)])


def _frees(words: Words, claim: Claim) -> Sentence:
    card, bared = words.card(claim.card), claim.step.bared
    if not claim.place:
        if claim.card == bared:
            return _("That uncovers {card}, so it can go home.", card=card)
        return _("That lets {card} follow it home.", card=card)
    if is_space(claim.place):
        return _(
            "That empties column {column}, so {card} can move there.",
            column=bared[0] + 1,
            card=card,
        )
    place = words.card(claim.place)
    if claim.place == bared:
        return _("That uncovers {place}, so {card} can move onto it.", place=place, card=card)
    return _(
        "That takes {place} to another column, so {card} can move onto it.", place=place, card=card
    )


def _prepares(words: Words, claim: Claim) -> Sentence:
    card, bared = words.card(claim.card), claim.step.bared
    if not claim.place:
        if claim.card == bared:
            return _("That uncovers {card}, which will go home later.", card=card)
        return _("Later {card} will follow it home.", card=card)
    if is_space(claim.place):
        return _("That empties column {column} for {card}.", column=bared[0] + 1, card=card)
    place = words.card(claim.place)
    if claim.place == bared:
        return _("That uncovers {place}, where {card} will go.", place=place, card=card)
    return _(
        "That puts {card} in a different column from {place}, where it will go.",
        card=card,
        place=place,
    )


_SENTENCES = {
    claims.NEVER: _never,
    claims.NEEDS: _needs,
    claims.PLAN_NEEDS: _plan_needs,
    claims.COVERS: _covers,
    claims.JOINS: _joins,
    claims.SPOILS: _spoils,
    claims.MAY_NEED: _may_need,
    claims.SHALLOW: _shallow,
    claims.WASTES: _wastes,
    claims.FREES: _frees,
    claims.PREPARES: _prepares,
}
