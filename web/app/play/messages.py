"""Telling the player: a message, the places that it points at, and words for a screen reader."""

from collections.abc import Callable, Container, Sequence

from app.types import Arrow, Mark, Place
from yukon_core.language import Sentence, paragraph
from yukon_core.moves import HOME, Move
from yukon_core.position import Position

BASE = -1
"""The index before a column's first card."""

# Tones.
PLAIN, GOOD, BAD, BUSY, REFUSAL = "plain", "good", "bad", "busy", "refusal"


def lifted(position: Position, move: Move) -> Place:
    """The card that a move picks up."""
    return move.source, len(position.columns[move.source]) - move.count


def landing(position: Position, move: Move) -> Place:
    """The card or base on which a legal move lands."""
    if move.target == HOME:
        return HOME, position.foundation_for(position.lead(move)) or 0
    return move.target, len(position.columns[move.target]) - 1


def face_up(position: Position, cards: Container[int]) -> list[Place]:
    """Where any of these cards lies face up in a column."""
    return [
        (pile, index)
        for pile, column in enumerate(position.columns)
        for index in range(position.hidden[pile], len(column))
        if column[index] in cards
    ]


def relatives(position: Position, card: int) -> list[Place]:
    """The face-up cards that a card goes on, and those that go on it."""
    return face_up(position, position.variant.fits_on[card] + position.variant.takes[card])


def named_in(position: Position, text: Sentence) -> list[Mark]:
    """Marks for the face-up cards that a sentence names."""
    return [(place, "named") for place in face_up(position, text.cards())]


class Message:
    """A value, never changed once made. Each of its `actions` is a button, `do-ACTION`."""

    def __init__(
        self,
        text: Sentence,
        tone: str = PLAIN,
        title: Sentence | None = None,
        actions: Sequence[str] = (),
        marks: Sequence[Mark] = (),
        footnote: Sentence | None = None,
        arrows: Sequence[Arrow] = (),
    ) -> None:
        self.text = text
        self.tone = tone
        self.title = title
        self.actions = actions
        self.marks = marks
        self.footnote = footnote
        self.arrows = arrows

    def adding(self, more: Sentence) -> "Message":
        """The same, with more in its footnote."""
        note = paragraph([self.footnote, more])
        return Message(
            self.text, self.tone, self.title, self.actions, self.marks, note, self.arrows
        )

    def in_full(self) -> Sentence:
        return paragraph([self.title, self.text, self.footnote])


class Messages:
    def __init__(self) -> None:
        self.passing: Message | None = None
        """It covers any lasting message until the next move. Nothing depends on it."""
        self._listeners: list[Callable[[Sentence], object]] = []

    def on_speech(self, listener: Callable[[Sentence], object]) -> None:
        self._listeners.append(listener)

    def speak(self, sentence: Sentence) -> None:
        for listener in self._listeners:
            listener(sentence)

    def say(self, message: Message) -> None:
        """Show it and speak it."""
        self.passing = message
        if message.tone != BUSY:
            self.speak(message.in_full())

    def hush(self, tone: str = "") -> None:
        """Take the passing message away. With a tone, only if it is of that one."""
        if self.passing and tone in ("", self.passing.tone):
            self.passing = None
