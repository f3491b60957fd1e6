"""Playing by keys: shortcuts, walking over the board, and reading it aloud."""

from app.input.hand import LAST_CARD, Cursor, Hand
from app.play.messages import BASE, Message, relatives
from app.play.narration import card_in_column, cards_home, dealt, duration, last_turn, move_made
from app.play.stage import Stage
from app.play.table import MOVED, TURNED_UP, Events
from app.storage.saved_game import SavedGame
from app.types import Place
from yukon_core.language import Sentence, _, card_name, in_a_row, ngettext, paragraph, pgettext
from yukon_core.moves import HOME
from yukon_core.position import Position
from yukon_core.wording import no_such_column

BOARD_KEY = "board key"
_MOST_MOVES_READ = 12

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


def pile_heading(number: int) -> Sentence:
    return _("Foundations") if number == HOME else _("Column {column}", column=number + 1)


def pile_contents(position: Position, number: int) -> Sentence:
    if number == HOME:
        variant = position.variant
        names = [
            card_name(variant.home_card(foundation // variant.decks, height - 1))
            for foundation, height in enumerate(position.foundations)
            if height
        ]
        if not names:
            return pgettext("all the foundations", "Empty.")
    else:
        down = position.hidden[number]
        names = [_face_down(down)] if down else []
        names += [card_name(card) for card in position.columns[number][down:]]
    return _("{cards}.", cards=in_a_row(names)) if names else _("Empty.")


def legal_moves(position: Position) -> Sentence:
    moves = position.moves()
    if not moves:
        return _("No card can move.")
    sentences = [ngettext("{count} move.", "{count} moves.", len(moves))]
    sentences += [move_made(position, move) for move in moves[:_MOST_MOVES_READ]]
    if rest := len(moves[_MOST_MOVES_READ:]):
        sentences.append(ngettext("And {count} more.", "And {count} more.", rest))
    return paragraph(sentences)


def what_fits(position: Position, card: int, places: list[Place]) -> Sentence:
    variant = position.variant
    return _(
        "The {card} goes on: {below}. These go on the {card}: {above}.",
        card=card_name(card),
        below=_found(position, places, variant.fits_on[card]),
        above=_found(position, places, variant.takes[card]),
    )


def game_status(saved: SavedGame) -> Sentence:
    position = saved.game.position
    return _(
        "{deal} {home}, {face_down}. Time {time}.",
        deal=dealt(saved.game),
        home=cards_home(sum(position.foundations)),
        face_down=_face_down(sum(position.hidden)),
        time=duration(int(saved.attempt_seconds)),
    )


def _face_down(cards: int) -> Sentence:
    return ngettext("{count} face down", "{count} face down", cards)


def _found(position: Position, places: list[Place], wanted: tuple[int, ...]) -> Sentence:
    found = None
    for number, index in places:
        column = position.columns[number]
        if column[index] in wanted:
            name = card_in_column(column[index], number, len(column) - 1 - index)
            found = (
                pgettext("list", "{first}; {second}", first=found, second=name) if found else name
            )
    return found or _("no face-up card")


class Keys:
    def __init__(self, cursor: Cursor, hand: Hand, stage: Stage) -> None:
        self.events = Events()
        self._cursor = cursor
        self._hand = hand
        self._stage = stage
        self._messages = stage.messages
        for event in (MOVED, TURNED_UP):
            stage.events.on(event, self._leave_the_foundations)

    def press(self, key: str) -> bool:
        """Act on a key, named as the browser names it but in lower case.

        True if it was a key of the board, which then takes the focus.
        """
        if is_the_boards := self._press(key):
            self.events.announce(BOARD_KEY)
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
            self._hand.drop(column)

    def _read_game(self, key: str) -> bool:
        say = self._messages.say
        if key == "m":
            say(Message(legal_moves(self._stage.position)))
        elif key in ("l", "s") and (study := self._stage.study):
            # The game's own moves are out of sight.
            self._messages.speak(study.message().in_full())
        elif key == "l":
            say(Message(last_turn(self._stage.game)))
        elif key == "s":
            say(Message(game_status(self._stage.saved)))
        else:
            return False
        return True

    def _read_here(self, key: str) -> bool:
        say, position = self._messages.say, self._stage.position
        pile, index = self._hand.held or self._cursor.place
        if key == "c":
            pile = self._cursor.place[0]
            heading, contents = pile_heading(pile), pile_contents(position, pile)
            say(Message(_("{pile}: {contents}", pile=heading, contents=contents)))
        elif key == "w" and (pile == HOME or index == BASE):
            self._stage.refuse(NO_CARD_HERE)
        elif key == "w":
            card = position.columns[pile][index]
            places = relatives(position, card)
            marks = [(place, "fits") for place in places]
            say(Message(what_fits(position, card, places), marks=marks))
        else:
            return False
        return True

    def _leave_the_foundations(self) -> None:
        if self._cursor.place[0] == HOME and (turn := self._stage.game.last_turn):
            self._cursor.go(turn[0].source)
