"""Telling the player: a passing remark on screen, and words for a screen reader."""

from ...language import Sentence
from .notice import BUSY, Notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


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
