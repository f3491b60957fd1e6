"""The live region, through which a screen reader hears all that is spoken."""

from yukon_core.language import Sentence, paragraph
from yukon_core.table.play.voice import Voice

from ..browser.dom import by_id


class LiveRegion:
    def __init__(self, voice: Voice) -> None:
        self._waiting = [voice.remark.in_full()] if voice.remark else []
        self._text = ""
        voice.on_speech(self.add)

    def add(self, sentence: Sentence) -> None:
        self._waiting.append(sentence)

    def draw(self) -> None:
        if self._waiting:
            text, self._waiting = paragraph(self._waiting).spoken(), []
            self._text = unlike(self._text, text)
            by_id("announcer").textContent = self._text


def unlike(before: str, text: str) -> str:
    """The same words twice would be no change, and so not be read out."""
    return text + "\u00a0" if text == before else text
