"""Playing by keys: shortcuts, walking over the board, and reading it aloud."""

from ...moves import HOME
from ..play import wording
from ..play.events import MOVED, TURNED_UP
from ..play.notice import Notice
from ..play.places import BASE, relatives
from ..play.stage import Stage
from ..play.table import Table
from ..play.voice import Voice
from . import reading
from .cursor import LAST_CARD, Cursor
from .hand import Hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

SHORTCUTS = {
    "u": "undo",
    "y": "redo",
    "h": "hint",
    "a": "auto-play",
    "n": "new",
    "r": "restart",
    "v": "judge",
    "t": "take-back",
    "?": "keys",
}
_COLUMN_KEYS = "1234567890"
_STEPS = {"arrowup": -1, "arrowdown": 1, "home": -LAST_CARD, "end": LAST_CARD}


class Keys:
    def __init__(
        self,
        cursor: Cursor,
        hand: Hand,
        stage: Stage,
        table: Table,
        voice: Voice,
        do: "Callable[[str], None]",
    ) -> None:
        self._cursor = cursor
        self._hand = hand
        self._stage = stage
        self._table = table
        self._voice = voice
        self._do = do
        for event in (MOVED, TURNED_UP):
            table.events.on(event, self._leave_the_foundations)

    def press(self, key: str) -> bool:
        """Act on a key, named as the browser names it but in lower case.

        True if it was a key of the board, which then shows the cursor.
        """
        if key in SHORTCUTS:
            self._do(SHORTCUTS[key])
        elif self._walk(key) or self._act(key) or self._read(key):
            self._cursor.show()
            return True
        return False

    def _walk(self, key: str) -> bool:
        cursor = self._cursor
        if key in ("arrowleft", "arrowright"):
            stops = len(self._stage.position.columns) + 1
            cursor.go((cursor.place[0] + 1 + (1 if key == "arrowright" else -1)) % stops - 1)
        elif key in _STEPS:
            cursor.climb(_STEPS[key])
        else:
            return False
        return True

    def _act(self, key: str) -> bool:
        hand, place = self._hand, self._cursor.place
        chosen = hand.held or (place if hand.is_movable(place) else None)
        if key in ("enter", " "):
            hand.tap(place)
        elif key == "escape":
            hand.let_go()
            self._do("put-away")
        elif key == "f" and chosen:
            hand.send_home(chosen)
        elif key == "b" and chosen:
            hand.send(chosen)
        elif len(key) == 1 and key in _COLUMN_KEYS[: len(self._stage.position.columns)]:
            self._cursor.go(_COLUMN_KEYS.index(key))
            if hand.held:
                hand.drop([_COLUMN_KEYS.index(key)])
        else:
            return False
        return True

    def _read(self, key: str) -> bool:
        say, position = self._voice.say, self._stage.position
        pile, index = self._hand.held or self._cursor.place
        if key == "c":
            say(Notice(reading.pile(position, self._cursor.place[0])))
        elif key == "m":
            say(Notice(reading.legal_moves(position)))
        elif key == "l":
            say(Notice(wording.last_turn(self._table.game)))
        elif key == "s":
            say(Notice(reading.status(self._table.saved)))
        elif key == "w" and pile != HOME and index != BASE:
            card = position.columns[pile][index]
            places = relatives(position, card)
            marks = [(place, "fits") for place in places]
            say(Notice(reading.what_fits(position, card, places), marks=marks))
        else:
            return False
        return True

    def _leave_the_foundations(self) -> None:
        if self._cursor.place[0] == HOME:
            self._cursor.go(self._table.game.last_turn[0].source)
