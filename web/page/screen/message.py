"""The message under the board, and the live region through which a screen reader hears it."""

from yukon_core.cards import SUITS, suit_of
from yukon_core.language import Card, Sentence, paragraph
from yukon_core.table.play.voice import Notice, Voice

from ..browser.dom import by_id, create, document, focus
from .written import Written

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..browser.dom import Js


class MessageBox:
    def __init__(self) -> None:
        self._written = Written()
        self._actions: list[str] = []

    def draw(self, notice: Notice | None, actions: list[str]) -> None:
        written = self._written
        if notice:
            written.text("notice-title", str(notice.title or ""))
            if written.changes("notice-text", notice.text):
                words = by_id("notice-text")
                words.parentNode.scrollTop = 0  # A long message may have been read to its end.
                words.replaceChildren(*inked(notice.text))
            written.text("notice-footnote", str(notice.footnote or ""))
        if actions != self._actions:
            self._offer(actions)
        if written.changes("tone", notice and notice.tone):
            by_id("notice").hidden = not notice
            by_id("notice").setAttribute("data-tone", notice.tone if notice else "")

    def _offer(self, actions: list[str]) -> None:
        focused = document.activeElement.id
        for action in set(actions) | set(self._actions):
            by_id("do-" + action).hidden = action not in actions
        by_id("actions").hidden = not actions
        by_id("notice").setAttribute("data-actions", " ".join(actions))
        # A button that goes away must not take the keyboard's focus with it.
        if any(focused == "do-" + gone for gone in self._actions if gone not in actions):
            to_board = not actions or focused in ("do-study-next", "do-study-again", "do-skip")
            focus(by_id("board" if to_board else "do-" + actions[0]))
        self._actions = actions


def inked(sentence: Sentence) -> "list[Js]":
    """A sentence in pieces, each card that it names in bold and in its suit's ink."""
    return [_named(piece) if isinstance(piece, Card) else piece for piece in sentence.pieces()]


def _named(card: Card) -> "Js":
    label, suit = str(card), "s" + SUITS[suit_of(card.card)]
    name = create("b", label[:-1], {"class": "named " + suit, "translate": "no"})
    name.append(create("i", label[-1], {"class": "suit " + suit}))
    return name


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
