"""The keyboard: where it is on the board, and what its keys are called on any layout."""

from ...moves import HOME
from ..play.events import CHANGED, DEALT
from ..play.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.places import Place

LAST_CARD = 1000


class Cursor:
    def __init__(self, stage: Stage) -> None:
        self.shown = False
        self._stage = stage
        self._pile, self._index = 0, LAST_CARD
        stage.events.on(CHANGED, lambda: self.go(self.place[0]))
        stage.events.on(DEALT, lambda: self.go(0))

    @property
    def place(self) -> "Place":
        """Always a face-up card, an empty column or a foundation."""
        position = self._stage.position
        pile = min(self._pile, len(position.columns) - 1)
        if pile == HOME:
            return HOME, max(0, min(self._index, len(position.foundations) - 1))
        return pile, min(max(self._index, position.hidden[pile]), len(position.columns[pile]) - 1)

    def go(self, pile: int) -> None:
        """To a column's last card, or to the first foundation."""
        self._pile, self._index = pile, 0 if pile == HOME else LAST_CARD

    def climb(self, steps: int) -> None:
        self._index = self.place[1] + steps

    def show(self, shown: bool = True) -> None:
        self.shown = shown


def key_name(key: str, code: str) -> str:
    """From a browser's `key`, which is what it types, and `code`, which is where it lies.

    A key that types no Latin letter, or no digit, counts as the one in its place on a US keyboard.
    """
    if code.startswith("Key") and key != "?" and not "a" <= key[:1].lower() <= "z":
        return code[3:].lower()
    if len(key) == 1 and key != "?" and code.startswith("Digit"):
        return code[5:]
    return key.lower()
