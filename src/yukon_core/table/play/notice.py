"""A message for the player, with any buttons and cards that belong to it."""

from ...language import Sentence, paragraph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .places import Arrow, Mark

# Tones.
PLAIN, GOOD, BAD, BUSY, REFUSAL = "plain", "good", "bad", "busy", "refusal"


class Notice:
    """A value, never changed once made. `actions` are the commands to offer as buttons."""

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

    def in_full(self) -> Sentence:
        return paragraph([part for part in (self.title, self.text, self.footnote) if part])
