"""Playing by keys: shortcuts, walking over the board, and reading it aloud."""

from ...language import _
from ...moves import HOME
from ...wording import no_such_column
from ..play import wording
from ..play.events import MOVED, TURNED_UP
from ..play.places import BASE, relatives
from ..play.stage import Stage
from ..play.voice import Notice, Voice
from . import reading
from .cursor import LAST_CARD, Cursor
from .hand import Hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_NO_COACH_NOW = _("The coach can only answer that during a game.")
SHORTCUTS = {
    "u": ("undo", _("There is nothing to undo.")),
    "y": ("redo", _("There is nothing to redo.")),
    "h": ("hint", _("There is no hint to give now.")),
    "e": ("why", _("There is no move to explain here.")),
    "a": ("auto-play", _("Auto Play is not on offer yet.")),
    "n": ("new", None),
    "r": ("restart", _("There is nothing to restart.")),
    "v": ("judge", _NO_COACH_NOW),
    "t": ("take-back", _NO_COACH_NOW),
    "?": ("keys", None),
}
"""A key's command, and what is said when that cannot be done."""
NO_CARD_HERE = _("There is no card here that can move.")
_COLUMN_KEYS = "1234567890"
_AT_THE_CURSOR = ("enter", " ", "f", "b")
_STEPS = {"arrowup": -1, "arrowdown": 1, "home": -LAST_CARD, "end": LAST_CARD}


class Keys:
    def __init__(self, cursor: Cursor, hand: Hand, stage: Stage, voice: Voice) -> None:
        self.on_board_key: Callable[[], None] = lambda: None
        self._cursor = cursor
        self._hand = hand
        self._stage = stage
        self._voice = voice
        for event in (MOVED, TURNED_UP):
            stage.events.on(event, self._leave_the_foundations)

    def press(self, key: str) -> bool:
        """Act on a key, named as the browser names it but in lower case.

        True if it was a key of the board, which then takes the focus.
        """
        if is_the_boards := self._press(key):
            self.on_board_key()
        return is_the_boards

    def _press(self, key: str) -> bool:
        if key in SHORTCUTS:
            command, refusal = SHORTCUTS[key]
            if refusal and not self._stage.can(command):
                self._stage.refuse(refusal)
            else:
                self._stage.do(command)
        elif key == "escape":
            self._hand.let_go()
            self._stage.do("put-away")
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
        elif key in ("l", "s") and (study := self._stage.study):
            self._voice.speak(study.notice().in_full())  # The game's own moves are out of sight.
        elif key == "l":
            say(Notice(wording.last_turn(self._stage.game)))
        elif key == "s":
            say(Notice(reading.status(self._stage.saved)))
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
        if self._cursor.place[0] == HOME and (turn := self._stage.game.last_turn):
            self._cursor.go(turn[0].source)
