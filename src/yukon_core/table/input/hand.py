"""The player's hand: what taps and drops mean, whether by finger, mouse or key."""

from ... import wording as rules
from ...moves import HOME, Move
from ..play.events import CHANGED
from ..play.stage import Stage
from ..play.voice import REFUSAL, Notice, Voice
from ..saves.preferences import Preferences
from . import wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.places import Place


class Hand:
    def __init__(self, stage: Stage, preferences: Preferences, voice: Voice) -> None:
        self.held: Place | None = None
        """The card that is selected or being dragged."""
        self.hovered: Place | None = None
        self._stage = stage
        self._preferences = preferences
        self._voice = voice
        self._tapped: Place | None = None
        stage.events.on(CHANGED, self.empty)

    def empty(self) -> None:
        self.held = self.hovered = self._tapped = None

    def hover(self, place: "Place | None") -> None:
        self.hovered = place if place and self.is_movable(place) else None

    def hold_again(self, place: "Place | None") -> None:
        """What began as a drag was only a tap, so the hand holds what it held before."""
        self.held = place

    def is_movable(self, place: "Place") -> bool:
        pile, index = place
        position = self._stage.position
        return pile != HOME and position.hidden[pile] <= index < len(position.columns[pile])

    def moves_from(self, place: "Place") -> list[Move]:
        return self._stage.position.moves_of(place[0], place[1])

    def tap(self, place: "Place", *, twice: bool = False) -> None:
        """`twice` marks the second half of a double tap."""
        tapped_before, self._tapped = self._tapped, place
        again = place == tapped_before and self.is_movable(place)
        meant_to_move = again and bool(self.moves_from(place))
        if twice and again:
            self.send(place)
        elif self._preferences["one_tap"] and not self.held and self.is_movable(place):
            if not twice:
                self.send(place)
        elif self.held or not self._is_empty(place):
            self.choose(place)
        if meant_to_move and not self._preferences["one_tap"] and not self._stage.position.won:
            self._say_once("told_of_one_tap", Notice(wording.ONE_TAP, actions=["one-tap"]))

    def select(self, place: "Place") -> None:
        """All that a finger may do by leaving a card on which it has rested."""
        if not self.held and self.is_movable(place):
            self.pick_up(place)

    def tell_of_taps(self) -> None:
        """A finger has landed where it cannot drag."""
        self._say_once("told_of_taps", Notice(wording.TAPS_MAKE_MOVES))

    def switch_on_one_tap(self) -> None:
        self._preferences.choose("one_tap", True)
        self._voice.say(Notice(wording.ONE_TAP_IS_ON))

    def choose(self, place: "Place") -> None:
        """Pick a card up, or put the held one down here."""
        held, stage = self.held, self._stage
        if place == held:
            self.let_go()
        elif held and stage.position.allows(self._move(held, place[0])):
            stage.play(self._move(held, place[0]))
        elif self.is_movable(place):
            self._pick_instead(place)
        elif held:
            self.drop([place[0]])
        elif self._is_empty(place):
            stage.refuse(wording.NOTHING_TO_HOLD)
        else:
            stage.refuse(rules.STAYS_HOME if place[0] == HOME else rules.FACE_DOWN)

    def pick_up(self, place: "Place") -> None:
        self.held = place
        self._voice.hush(REFUSAL)
        self._voice.speak(wording.picked_up(self._stage.position, place))

    def let_go(self) -> None:
        if self.held:
            self.held = None
            self._voice.speak(wording.LET_GO)

    def drop(self, piles: list[int]) -> None:
        """Put the held card on the first of these piles that takes it, the likeliest first."""
        if not self.held or not piles or piles[0] == self.held[0]:
            self.let_go()
            return
        moves = [self._move(self.held, pile) for pile in piles]
        legal = [move for move in moves if self._stage.position.allows(move)]
        self.held = None
        self._stage.play((legal or moves)[0])

    def send_home(self, place: "Place") -> None:
        self.held = None
        self._stage.play(self._move(place, HOME))

    def send(self, place: "Place") -> None:
        """Move a card to its most sensible place."""
        position = self._stage.position
        self.held = None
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
        if ranked:
            self._stage.play(self._move(place, min(ranked)[1]))
        else:
            self._stage.refuse(wording.nowhere_to_go(position, place))

    def _say_once(self, told: str, notice: Notice) -> None:
        if not self._preferences[told] and not self._stage.study:
            self._preferences.choose(told, True)
            self._voice.say(notice)

    def _is_empty(self, place: "Place") -> bool:
        pile, index = place
        position = self._stage.position
        return not (position.foundations[index] if pile == HOME else position.columns[pile])

    def _pick_instead(self, place: "Place") -> None:
        held, position = self.held, self._stage.position
        self.pick_up(place)
        if not held or held[0] == place[0] or place[1] < len(position.columns[place[0]]) - 1:
            return
        # It may have been meant as a move, so say why it was none.
        if objection := position.objection(self._move(held, place[0])):
            self._voice.say(Notice(objection, REFUSAL))

    def _move(self, place: "Place", target: int) -> Move:
        pile, index = place
        return Move(pile, target, len(self._stage.position.columns[pile]) - index)
