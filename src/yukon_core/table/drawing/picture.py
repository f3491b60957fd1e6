"""All that the board is told. It can draw any position, and knows nothing else of the game."""

from ...game import Game
from ...moves import HOME
from ...position import Position
from ..input.hand import Hand
from ..play.places import BASE, face_up, landing, relatives
from ..play.voice import Notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..play.places import Arrow, Mark, Place


class Picture:
    """`layout` is the same for as long as the cards are those of one deal, and so can glide.

    `fresh` cards have just been dealt. `sent_home` lists cards that set off one after another.
    `in_view` are the places that the board should scroll to. `spoken_of` are those that the
    message marks or names, which it must not cover. If the `message_stays`, no column may take
    its room.
    """

    def __init__(
        self,
        position: Position,
        layout: int,
        *,
        fresh: bool = False,
        sent_home: "Sequence[int]" = (),
        marks: "Sequence[Mark]" = (),
        arrows: "Sequence[Arrow]" = (),
        cursor: "Place | None" = None,
        in_view: "Sequence[Place]" = (),
        spoken_of: "Sequence[Place]" = (),
        message_stays: bool = False,
        zoom: float = 1,
        left_handed: bool = False,
    ) -> None:
        self.position = position
        self.layout = layout
        self.fresh = fresh
        self.sent_home = sent_home
        self.marks = marks
        self.arrows = arrows
        self.cursor = cursor
        self.in_view = in_view
        self.spoken_of = spoken_of
        self.message_stays = message_stays
        self.zoom = zoom
        self.left_handed = left_handed

    def all_marks(self) -> "list[Mark]":
        return list(self.marks) + ([(self.cursor, "cursor")] if self.cursor else [])


def spoken_of(position: Position, notice: Notice) -> "list[Place]":
    """A card that is named and nowhere marked may be any of its copies."""
    places = [place for place, _mark in notice.marks]
    named = set(notice.in_full().cards())
    named -= {position.columns[n][at] for n, at in places if n != HOME and at != BASE}
    return places + face_up(position, named) if named else places


def last_move_marks(game: Game) -> "list[Mark]":
    if not game.last_turn or game.position.won:
        return []
    pile, index = landing(game.positions[game.cursor - 1], game.last_turn[0])
    if pile == HOME:
        return [((pile, index), "last")]
    return [((pile, index + 1), "last")] if index + 1 < len(game.position.columns[pile]) else []


def hand_marks(position: Position, hand: Hand, show_fits: bool) -> "list[Mark]":
    marks: list[Mark] = []
    if hand.held:
        pile, first = hand.held
        marks += [((pile, index), "held") for index in range(first, len(position.columns[pile]))]
        marks += [(landing(position, move), "target") for move in hand.moves_from(hand.held)]
    if show_fits and (focus := hand.held or hand.hovered):
        card = position.columns[focus[0]][focus[1]]
        marks += [(place, "fits") for place in relatives(position, card)]
    return marks
