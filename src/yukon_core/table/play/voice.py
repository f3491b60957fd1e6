"""Telling the player: a message with its buttons and marks, and words for a screen reader."""

from ...language import Sentence, paragraph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from .places import Arrow, Mark


# Tones.
PLAIN, GOOD, BAD, BUSY, REFUSAL = "plain", "good", "bad", "busy", "refusal"


class Notice:
    """A value, never changed once made. Each of its `actions` is a button, `do-ACTION`."""

    def __init__(
        self,
        text: Sentence,
        tone: str = PLAIN,
        title: Sentence | None = None,
        actions: "Sequence[str]" = (),
        marks: "Sequence[Mark]" = (),
        footnote: Sentence | None = None,
        arrows: "Sequence[Arrow]" = (),
    ) -> None:
        self.text = text
        self.tone = tone
        self.title = title
        self.actions = actions
        self.marks = marks
        self.footnote = footnote
        self.arrows = arrows

    def adding(self, more: Sentence) -> "Notice":
        """The same, with more in its footnote."""
        note = paragraph([self.footnote, more]) if self.footnote else more
        return Notice(self.text, self.tone, self.title, self.actions, self.marks, note, self.arrows)

    def in_full(self) -> Sentence:
        return paragraph([part for part in (self.title, self.text, self.footnote) if part])


class Voice:
    def __init__(self) -> None:
        self.remark: Notice | None = None
        """It covers any lasting message until the next move. Nothing depends on it."""
        self._listeners: list[Callable[[Sentence], object]] = []

    def on_speech(self, listener: "Callable[[Sentence], object]") -> None:
        self._listeners.append(listener)

    def speak(self, sentence: Sentence) -> None:
        for listener in self._listeners:
            listener(sentence)

    def say(self, remark: Notice) -> None:
        """Show it and speak it."""
        self.remark = remark
        if remark.tone != BUSY:
            self.speak(remark.in_full())

    def hush(self, tone: str = "") -> None:
        """Take the remark away. With a tone, only if it is of that one."""
        if self.remark and tone in ("", self.remark.tone):
            self.remark = None
