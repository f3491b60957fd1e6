"""The live region, through which a screen reader hears all that is spoken."""

from yukon_core.language import Sentence, paragraph
from yukon_core.table.play.voice import Voice

from ..browser.dom import by_id

_KEPT = 4
"""A move, and all that the searches may have to add to it."""


class LiveRegion:
    """Only what is added is read out. Words that were replaced at once might never be heard."""

    def __init__(self, voice: Voice) -> None:
        self._waiting = [voice.remark.in_full()] if voice.remark else []
        self._region = by_id("announcer")
        self._spoken = 0
        voice.on_speech(self.add)

    def add(self, sentence: Sentence) -> None:
        self._waiting.append(sentence)

    def draw(self) -> None:
        if self._waiting:
            text, self._waiting = paragraph(self._waiting).spoken(), []
            self._region.append(text + " ")
            self._spoken += 1
            if self._spoken > _KEPT:
                self._region.firstChild.remove()
