"""The player's hand: what taps and drops mean, whether by finger, mouse or key."""

from .. import words
from ..moves import HOME, Move
from .messages import play as messages
from .notice import BASE, REFUSAL, Notice
from .table import REFUSED, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .notice import Place


class Hand:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.held: Place | None = None
        """The card that is selected or being dragged."""
        self.hovered: Place | None = None
        self._tapped: Place | None = None
        table.listeners.append(self._heard)

    def is_movable(self, place: "Place") -> bool:
        pile, index = place
        position = self.table.game.position
        return pile != HOME and position.hidden[pile] <= index < len(position.columns[pile])

    def moves_from(self, place: "Place") -> list[Move]:
        return self.table.game.position.moves_of(place[0], place[1])

    def tap(self, place: "Place", *, twice: bool = False) -> None:
        """`twice` marks the second half of a double tap."""
        held, table = self.held, self.table
        tapped_before, self._tapped = self._tapped, place
        if twice and place == tapped_before and self.is_movable(place):
            self.send(place)
        elif place == held:
            self.let_go()
        elif held and table.game.position.allows(self._move(held, place[0])):
            table.play(self._move(held, place[0]))
        elif self.is_movable(place):
            if not table.preferences["one_tap"]:
                self._pick_instead(place)
            elif not twice:
                self.send(place)
        elif held:
            self.drop([place[0]])
        elif place[0] != HOME and place[1] != BASE:
            table.refuse(words.FACE_DOWN)
        elif place[0] == HOME and table.game.position.foundations[place[1]]:
            table.refuse(words.STAYS_HOME)

    def pick_up(self, place: "Place") -> None:
        self.held = place
        if self.table.notice and self.table.notice.tone == REFUSAL:
            self.table.notice = None
        self.table.speech.append(messages.picked_up(self.table.game.position, place))

    def let_go(self) -> None:
        if self.held:
            self.held = None
            self.table.speech.append(messages.LET_GO)

    def drop(self, piles: list[int]) -> None:
        """Put the held card on the first of these piles that takes it, the likeliest first."""
        if not self.held or not piles or piles[0] == self.held[0]:
            self.let_go()
            return
        moves = [self._move(self.held, pile) for pile in piles]
        legal = [move for move in moves if self.table.game.position.allows(move)]
        self.held = None
        self.table.play((legal or moves)[0])

    def send(self, place: "Place") -> None:
        """Move a card to its most sensible place."""
        position = self.table.game.position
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
            self.table.play(self._move(place, min(ranked)[1]))
        else:
            self.table.refuse(messages.nowhere_to_go(position, place))

    def _pick_instead(self, place: "Place") -> None:
        held, position = self.held, self.table.game.position
        self.pick_up(place)
        if held and held[0] != place[0] and place[1] == len(position.columns[place[0]]) - 1:
            # It may have been meant as a move, so say why it was none.
            self.table.say(Notice(position.refusal(self._move(held, place[0])) or "", REFUSAL))

    def _move(self, place: "Place", target: int) -> Move:
        pile, index = place
        return Move(pile, target, len(self.table.game.position.columns[pile]) - index)

    def _heard(self, event: str) -> None:
        if event != REFUSED:
            self.held = self.hovered = self._tapped = None
