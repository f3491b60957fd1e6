"""Playing by keys: a cursor that walks over the board, and keys that read it aloud."""

from ..moves import HOME
from .hand import Hand
from .messages import play, speech
from .notice import BASE, Notice
from .table import DEALT, MOVED, REFUSED, TURNED
from .view import relatives

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .notice import Place

_LAST_CARD = 1000
_COLUMN_KEYS = "1234567890"


class Cursor:
    def __init__(self, hand: Hand) -> None:
        self._hand = hand
        self._table = hand.table
        self._pile, self._index = 0, _LAST_CARD
        self._table.listeners.append(self._heard)

    @property
    def place(self) -> "Place":
        """Always a face-up card, an empty column or a foundation."""
        position, pile = self._table.game.position, self._pile
        if pile == HOME:
            return HOME, max(0, min(self._index, len(position.foundations) - 1))
        return pile, min(max(self._index, position.hidden[pile]), len(position.columns[pile]) - 1)

    def press(self, key: str) -> bool:
        """Act on a key, named as the browser names it but in lower case. False if it has no use."""
        return self._walk(key) or self._act(key) or self._read(key)

    def _walk(self, key: str) -> bool:
        pile, index = self.place
        if key in ("arrowleft", "arrowright"):
            stops = len(self._table.game.position.columns) + 1
            self._go((pile + 1 + (1 if key == "arrowright" else -1)) % stops - 1)
        elif key in ("arrowup", "arrowdown", "home", "end"):
            steps = {"arrowup": -1, "arrowdown": 1, "home": -_LAST_CARD, "end": _LAST_CARD}
            self._index = index + steps[key]
        else:
            return False
        return True

    def _act(self, key: str) -> bool:
        hand, place = self._hand, self.place
        chosen = hand.held or (place if hand.is_movable(place) else None)
        if key in ("enter", " "):
            hand.tap(place)
        elif key == "escape":
            hand.let_go()
            self._table.put_notice_away()
        elif key == "f" and chosen:
            hand.held = chosen
            hand.drop([HOME])
        elif key == "b" and chosen:
            hand.send(chosen)
        elif len(key) == 1 and key in _COLUMN_KEYS[: len(self._table.game.position.columns)]:
            self._go(_COLUMN_KEYS.index(key))
            if hand.held:
                hand.drop([self._pile])
        else:
            return False
        return True

    def _read(self, key: str) -> bool:
        table, position = self._table, self._table.game.position
        pile, index = self._hand.held or self.place
        if key == "c":
            table.say(Notice(speech.pile(position, self._pile)))
        elif key == "m":
            table.say(Notice(speech.legal_moves(position)))
        elif key == "l":
            table.say(Notice(play.last_turn(table.game)))
        elif key == "s":
            table.say(Notice(speech.status(table.sitting)))
        elif key == "w" and pile != HOME and index != BASE:
            card = position.columns[pile][index]
            places = relatives(position, card)
            marks = [(place, "fits") for place in places]
            table.say(Notice(speech.what_fits(position, card, places), marks=marks))
        else:
            return False
        return True

    def _go(self, pile: int) -> None:
        self._pile, self._index = pile, 0 if pile == HOME else _LAST_CARD

    def _heard(self, event: str) -> None:
        if event == DEALT:
            self._go(0)
        elif event in (MOVED, TURNED) and self._pile == HOME:
            self._go(self._table.game.last_turn[0].source)
        elif event != REFUSED:
            self._go(self._pile)
