"""Playing by keys: shortcuts, walking over the board, and reading it aloud."""

from ...moves import HOME
from ...wording import no_such_column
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
from .keys_wording import CANNOT, NO_CARD_HERE, NO_COACH_NOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

SHORTCUTS = {
    "u": "undo",
    "y": "redo",
    "h": "hint",
    "e": "why",
    "a": "auto-play",
    "n": "new",
    "r": "restart",
    "v": "judge",
    "t": "take-back",
    "?": "keys",
}
_QUESTIONS = ("judge", "take-back")
_COLUMN_KEYS = "1234567890"
_AT_THE_CURSOR = ("enter", " ", "f", "b")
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
        can: "Callable[[str], bool]",
    ) -> None:
        self._cursor = cursor
        self._hand = hand
        self._stage = stage
        self._table = table
        self._voice = voice
        self._do = do
        self._can = can
        for event in (MOVED, TURNED_UP):
            table.events.on(event, self._leave_the_foundations)

    def press(self, key: str) -> bool:
        """Act on a key, named as the browser names it but in lower case.

        True if it was a key of the board, which then takes the focus.
        """
        if command := SHORTCUTS.get(key):
            self._command(command)
        elif key == "escape":
            self._hand.let_go()
            self._do("put-away")
        elif key in _AT_THE_CURSOR and not self._cursor.shown:
            # Nobody can know where a hidden cursor is, so the key only shows it.
            self._cursor.show()
            return self._act(key) if self._hand.held and key in "fb" else True
        elif self._read_game(key):
            return True
        elif self._walk(key) or self._act(key) or self._read_here(key):
            self._cursor.show()
            return True
        return False

    def _command(self, command: str) -> None:
        stage = self._stage
        if command in CANNOT and not self._can(command):
            stage.refuse(CANNOT[command])
        elif command in _QUESTIONS and (stage.study or stage.position.won):
            stage.refuse(NO_COACH_NOW)
        else:
            self._do(command)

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
            hand.choose(place)
        elif key in ("f", "b") and not chosen:
            self._stage.refuse(NO_CARD_HERE)
        elif key == "f" and chosen:
            hand.send_home(chosen)
        elif key == "b" and chosen:
            hand.send(chosen)
        elif len(key) == 1 and key in _COLUMN_KEYS:
            self._go_to_column(_COLUMN_KEYS.index(key))
        else:
            return False
        return True

    def _go_to_column(self, column: int) -> None:
        position = self._stage.position
        if column >= len(position.columns):
            self._stage.refuse(no_such_column(position.variant, column))
            return
        self._cursor.go(column)
        if self._hand.held:
            self._hand.drop([column])

    def _read_game(self, key: str) -> bool:
        say = self._voice.say
        if key == "m":
            say(Notice(reading.legal_moves(self._stage.position)))
        elif key in ("l", "s") and (study := self._stage.study) and (notice := study.notice()):
            self._voice.speak(notice.in_full())  # The game's own moves are out of sight.
        elif key == "l":
            say(Notice(wording.last_turn(self._table.game)))
        elif key == "s":
            say(Notice(reading.status(self._table.saved)))
        else:
            return False
        return True

    def _read_here(self, key: str) -> bool:
        say, position = self._voice.say, self._stage.position
        pile, index = self._hand.held or self._cursor.place
        if key == "c":
            say(Notice(reading.pile(position, self._cursor.place[0])))
        elif key == "w" and (pile == HOME or index == BASE):
            self._stage.refuse(NO_CARD_HERE)
        elif key == "w":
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
