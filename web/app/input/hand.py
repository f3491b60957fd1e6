"""The player's hand and the keyboard's cursor: what picking up and putting down mean."""

from app.play.messages import REFUSAL, Message
from app.play.stage import Stage
from app.play.table import CHANGED, DEALT
from app.storage.preferences import Preferences
from app.types import Place
from yukon_core.language import Card, Sentence, _, card_name
from yukon_core.moves import HOME, Move
from yukon_core.position import Position, is_safe
from yukon_core.wording import FACE_DOWN, STAYS_HOME, landing_places

LAST_CARD = 1000

# Translators: spoken when a card is no longer held. It is no command.
LET_GO = _("Put back.")
TAPS_MAKE_MOVES = _("Swipe to see every column. To move a card, tap it, then tap where it goes.")
ONE_TAP = _("Would you like a single tap to move a card?")


class Hand:
    def __init__(self, stage: Stage, preferences: Preferences) -> None:
        self.held: Place | None = None
        """The card that is selected or being dragged."""
        self.hovered: Place | None = None
        self._stage = stage
        self._preferences = preferences
        self._messages = stage.messages
        self._tapped: Place | None = None
        self._held_before: Place | None = None
        self._sent_home = False
        """The last tap sent a card home, so the next may be one of habit."""
        stage.events.on(CHANGED, self.empty)

    def empty(self) -> None:
        self.held = self.hovered = self._tapped = None
        self._sent_home = False

    def hover(self, place: Place | None) -> None:
        self.hovered = place if place and self.is_movable(place) else None

    def is_movable(self, place: Place) -> bool:
        pile, index = place
        position = self._stage.position
        return pile != HOME and position.hidden[pile] <= index < len(position.columns[pile])

    def moves_from(self, place: Place) -> list[Move]:
        return self._stage.position.moves_of(place[0], place[1])

    def move_at(self, place: Place) -> Move | None:
        """The move that a single tap here would make."""
        if move := self._put_down_at(place):
            return move
        if not self.is_movable(place):
            return None
        if self._is_last(place) and is_safe(self._stage.position, place[0]):
            return Move(place[0], HOME)
        return self._best_move(place) if self._preferences["one_tap"] and not self.held else None

    def tap(self, place: Place, *, twice: bool = False) -> None:
        """`twice` marks the second half of a double tap."""
        if self._sent_home and (twice or place[0] == HOME):
            self._sent_home = place[0] == HOME
            return
        tapped_before, self._tapped, self._sent_home = self._tapped, place, False
        again = place == tapped_before and self.is_movable(place)
        meant_to_move = again and bool(self.moves_from(place))
        one_tap = self._preferences["one_tap"] and not self.held and self.is_movable(place)
        if twice and one_tap and not again:
            return
        if move := self.move_at(place):
            self.held = None
            self._stage.play(move)
            self._sent_home = move.target == HOME
        elif one_tap or (twice and again):
            self.send(place)
        elif self.held or not self._is_empty(place):
            self.choose(place)
        if meant_to_move and not self._preferences["one_tap"] and not self._stage.position.won:
            self._say_once("told_of_one_tap", Message(ONE_TAP, actions=["one-tap"]))

    def select(self, place: Place) -> None:
        """All that a finger may do by leaving a card on which it has rested."""
        if not self.held and self.is_movable(place):
            self.pick_up(place)

    def tell_of_taps(self) -> None:
        """A finger has landed where it cannot drag."""
        self._say_once("told_of_taps", Message(TAPS_MAKE_MOVES))

    def switch_on_one_tap(self) -> None:
        self._preferences.choose("one_tap", True)
        self._messages.say(Message(_("One tap now moves a card. You can change that in Settings.")))

    def choose(self, place: Place) -> None:
        """Pick any card up, even a safe one, or put the held one down here."""
        held, stage = self.held, self._stage
        if move := self._put_down_at(place):
            stage.play(move)
        elif place != held and self.is_movable(place):
            self._pick_instead(place)
        elif held:
            self.drop(place[0] if self._is_last(place) else None)
        elif self._is_empty(place):
            stage.refuse(_("This place is empty. Pick up a card first."))
        else:
            stage.refuse(STAYS_HOME if place[0] == HOME else FACE_DOWN)

    def pick_up(self, place: Place) -> None:
        self.held = place
        self._messages.hush(REFUSAL)
        card = self._stage.position.columns[place[0]][place[1]]
        self._messages.speak(_("Holding the {card}.", card=card_name(card)))

    def lift(self, place: Place) -> None:
        """A drag begins."""
        self._held_before = self.held
        self.pick_up(place)

    def put_back(self) -> None:
        """It was no drag after all."""
        self.held = self._held_before

    def let_go(self) -> None:
        if self.held:
            self.held = None
            self._messages.speak(LET_GO)

    def drop(self, pile: int | None) -> None:
        """Put the held card on a pile, or be told why not. None is the bare table."""
        held = self.held
        if held and pile is not None and pile != held[0]:
            self.held = None
            self._stage.play(self._move(held, pile))
        else:
            self.let_go()

    def send_home(self, place: Place) -> None:
        self.held = None
        self._stage.play(self._move(place, HOME))

    def send(self, place: Place) -> None:
        """Move a card to its most sensible place."""
        self.held = None
        if move := self._best_move(place):
            self._stage.play(move)
        else:
            self._stage.refuse(nowhere_to_go(self._stage.position, place))

    def _best_move(self, place: Place) -> Move | None:
        position = self._stage.position
        ranked = []
        for move in self.moves_from(place):
            if move.target == HOME:
                rank = 0
            elif column := position.columns[move.target]:
                # Better not to cover a card that is ready to go home.
                rank = 1 if position.foundation_for(column[-1]) is None else 2
            elif place[1] > 0:
                rank = 3
            else:
                continue
            ranked.append((rank, move.target))
        return self._move(place, min(ranked)[1]) if ranked else None

    def _put_down_at(self, place: Place) -> Move | None:
        move = self._move(self.held, place[0]) if self.held and self._is_last(place) else None
        return move if move and self._stage.position.allows(move) else None

    def _is_last(self, place: Place) -> bool:
        """Where a card could land: a column's last card, an empty column or a foundation."""
        pile, index = place
        return pile == HOME or index == len(self._stage.position.columns[pile]) - 1

    def _say_once(self, told: str, message: Message) -> None:
        if not self._preferences[told] and not self._stage.study:
            self._preferences.choose(told, True)
            self._messages.say(message)

    def _is_empty(self, place: Place) -> bool:
        pile, index = place
        position = self._stage.position
        return not (position.foundations[index] if pile == HOME else position.columns[pile])

    def _pick_instead(self, place: Place) -> None:
        held, position = self.held, self._stage.position
        self.pick_up(place)
        if not held or held[0] == place[0] or not self._is_last(place):
            return
        # It may have been meant as a move, so say why it was none.
        if objection := position.objection(self._move(held, place[0])):
            self._messages.say(Message(objection, REFUSAL))

    def _move(self, place: Place, target: int) -> Move:
        pile, index = place
        return Move(pile, target, len(self._stage.position.columns[pile]) - index)


class Cursor:
    def __init__(self, stage: Stage) -> None:
        self.shown = False
        self._stage = stage
        self._pile, self._index = 0, LAST_CARD
        stage.events.on(CHANGED, lambda: self.go(self.place[0]))
        stage.events.on(DEALT, lambda: self.go(0))

    @property
    def place(self) -> Place:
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


def nowhere_to_go(position: Position, place: Place) -> Sentence:
    card = position.columns[place[0]][place[1]]
    if place[1] == 0 and card in position.variant.takes_space:
        return _("The {card} is already the first card of its column.", card=Card(card))
    if places := landing_places(position.variant, card):
        return _(
            "The {card} has nowhere to go yet. It needs {places}.", card=Card(card), places=places
        )
    return _("The {card} has nowhere to go yet. It needs an empty column.", card=Card(card))
