"""A line of text for the player, with any buttons and cards that belong to it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Place = tuple[int, int]
    """A column and an index in it, where BASE is the column itself. Or HOME and a foundation."""

BASE = -1
"""The index before a column's first card."""

# Tones.
PLAIN, GOOD, BAD, BUSY, REFUSAL = "plain", "good", "bad", "busy", "refusal"


class Notice:
    """`actions` name the buttons to offer, and `marks` the places to light up and how."""

    def __init__(
        self,
        text: str,
        tone: str = PLAIN,
        title: str = "",
        actions: "Sequence[str]" = (),
        marks: "Sequence[tuple[Place, str]]" = (),
    ) -> None:
        self.text = text
        self.tone = tone
        self.title = title
        self.actions = actions
        self.marks = marks
        self.footnote = ""

    def spoken(self) -> str:
        return f"{self.title} {self.text} {self.footnote}".strip()
