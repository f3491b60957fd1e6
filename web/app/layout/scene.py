"""The board as elements with attributes, and the few writes that each change needs."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from app.layout.geometry import Geometry
from app.play.messages import BASE, landing
from app.play.narration import card_in_column
from app.types import Mark, Place
from yukon_core.cards import PACK, SUITS, code
from yukon_core.language import SUIT_NAMES, Sentence, _, card_name
from yukon_core.moves import HOME, Move
from yukon_core.position import Position

if TYPE_CHECKING:
    Write = tuple[str, str, str]
    """An element's id, an attribute, and its value. An empty value removes it."""
    Departure = tuple["Piece", int, int]
    """A card, and the left and top from which it set off."""


_CODES = [code(card) for card in PACK]
FACE_CLASSES = [f"card up r{each[0]} s{each[1]}" for each in _CODES]
_IN_A_COLUMN = [(face + " lane", face + " lane covered") for face in FACE_CLASSES]
_PLACED = "translate:%dpx %dpx;z-index:%d"
_SQUEEZED = _PLACED + ";--rank-size:%dpx"


class Piece:
    """A card or a base on the board, as it was last drawn."""

    def __init__(self, id_: str, card: int = -1) -> None:
        self.id = id_
        self.card = card
        self.left = self.top = 0
        self.layer = -1
        self.rank_size = 0
        """Only where a thin strip makes it smaller than usual."""
        self.placed: tuple[int, ...] = ()
        """The figures in its style."""
        self.at_home = False
        self.attributes: dict[str, str] = {}


class Piles:
    """The columns and then the foundations, each a base and the cards on it.

    Ids follow the order of the first position, so they say nothing of what a card is.
    """

    def __init__(self, position: Position) -> None:
        self.position = position
        self.columns = len(position.columns)
        self.bases = [Piece(f"b{n}") for n in range(self.columns + len(position.foundations))]
        self.cards: list[list[Piece]] = []
        self._top_layer = 0
        for pile in range(len(self.bases)):
            cards = enumerate(self._cards_of(pile))
            self.cards.append([Piece(f"c{self._top_layer + n}", card) for n, card in cards])
            self.bring_to_front(self.cards[-1])

    def follow(self, position: Position) -> dict[int, int]:
        """Move on to another position. Returns each changed pile, and how many cards stayed."""
        old, self.position = self.position, position
        changed = [
            n
            for n in range(self.columns)
            if old.columns[n] != position.columns[n] or old.hidden[n] != position.hidden[n]
        ]
        if old.foundations != position.foundations:
            heights = enumerate(zip(old.foundations, position.foundations))
            changed += [self.columns + n for n, (before, now) in heights if before != now]
        stayed: dict[int, int] = {}
        loose: dict[int, list[Piece]] = {}
        for pile in changed:
            pieces, kept = self.cards[pile], 0
            for piece, card in zip(pieces, self._cards_of(pile)):
                if piece.card != card:
                    break
                kept += 1
            for piece in pieces[kept:]:
                loose.setdefault(piece.card, []).append(piece)
            self.cards[pile], stayed[pile] = pieces[:kept], kept
        for pile in changed:
            arrivals = [loose[card].pop(0) for card in self._cards_of(pile)[stayed[pile] :]]
            self.cards[pile] += arrivals
            self.bring_to_front(arrivals)
        return stayed

    def bring_to_front(self, pieces: list[Piece]) -> None:
        """Cards always arrive on top of their pile, so the latest to move are drawn over all."""
        if any(piece.layer != self._top_layer - n for n, piece in enumerate(reversed(pieces))):
            for piece in pieces:
                self._top_layer = piece.layer = self._top_layer + 1

    def at(self, place: Place) -> Piece:
        """For a foundation, that is its top card, or its base while it is empty."""
        pile, index = place
        if pile == HOME:
            pile = self.columns + index
            index = len(self.cards[pile]) - 1
        return self.bases[pile] if index == BASE else self.cards[pile][index]

    def landings(self, stayed: dict[int, int]) -> list[Place]:
        """Where the cards that came to the columns now begin, given what `follow` returned."""
        piles = sorted(pile for pile in stayed if pile < self.columns)
        return [(pile, stayed[pile]) for pile in piles if stayed[pile] < len(self.cards[pile])]

    def starting_at(self, place: Place) -> list[Piece]:
        """A card and all cards on it."""
        return self.cards[place[0]][place[1] :]

    def place_of(self, id_: str) -> Place | None:
        for pile, pieces in enumerate(self.cards):
            for index, piece in enumerate([self.bases[pile]] + pieces):
                if piece.id == id_:
                    return (pile, index - 1) if pile < self.columns else (HOME, pile - self.columns)
        return None

    def reading_order(self) -> str:
        """The ids of all that has a name: column by column, then the foundations."""
        ids = []
        for pile, pieces in enumerate(self.cards):
            first = self.position.hidden[pile] if pile < self.columns else -1
            ids += [piece.id for piece in pieces[first:] or [self.bases[pile]]]
        return " ".join(ids)

    def _cards_of(self, pile: int) -> tuple[int, ...]:
        if pile < self.columns:
            return self.position.columns[pile]
        variant, foundation = self.position.variant, pile - self.columns
        suit, height = foundation // variant.decks, self.position.foundations[foundation]
        return tuple([variant.home_card(suit, order) for order in range(height)])


def markup(piles: Piles) -> str:
    """All that `#cards` holds."""
    tags = ["", ""]
    for base, cards in zip(piles.bases, piles.cards):
        for piece in [base] + cards:
            pairs = " ".join([_attribute(name, value) for name, value in piece.attributes.items()])
            tags[base.at_home] += f'<div id="{piece.id}" {pairs}></div>'
    numbers = "".join([f"<i>{column + 1}</i>" for column in range(piles.columns)])
    return (
        '<i id="backdrop"></i>'
        f'<div id="homes">{tags[1]}<div aria-hidden="true"><div id="counts"></div>'
        '<div id="overview" style="display:none">'
        '<div id="bars"></div><i id="window"></i><div id="dots"></div></div>'
        '<div id="home-outlines"></div><div id="sideways"></div><div id="above"></div></div></div>'
        '<div id="below" aria-hidden="true"></div>'
        f'<div id="numbers" aria-hidden="true"><p>{numbers}</p></div>'
        f'<div id="columns">{tags[0]}</div><div id="carried"></div>'
        '<div id="outlines"></div><div id="arrows" aria-hidden="true"></div>'
    )


def _attribute(name: str, value: str) -> str:
    """A card's name is a translation, which may hold any character."""
    return name + '="' + value.replace("&", "&amp;").replace('"', "&quot;") + '"'


class Scene:
    """Each method gathers writes, which `take_writes` hands over.

    A move's first frame gets only what the eye needs. The rest waits for `settle`.
    """

    def __init__(self, position: Position, geometry: Geometry) -> None:
        self.geometry = geometry
        self.piles = Piles(position)
        self._writes: list[Write] = []
        self._crossings: list[Departure] = []
        self.carried: list[Piece] = []
        self.displaced: set[int] = set()
        """Columns whose cards were carried off and have been put down."""
        self._marked: list[Piece] = []
        self._moving: list[tuple[Piece, str]] = []
        """Cards with an attribute that sets them in motion."""
        self._unsettled: set[int] = set()
        self.resize(geometry)
        self.settle()
        self._writes, self._crossings = [], []

    def take_writes(self) -> "tuple[list[Write], list[Departure]]":
        """Also the cards that went home or left it, which change their parent element."""
        taken = self._writes, self._crossings
        self._writes, self._crossings = [], []
        return taken

    def resize(self, geometry: Geometry) -> None:
        """The cards take their new places at once."""
        self.geometry = geometry
        for pile in range(len(self.piles.bases)):
            self._draw_base(pile)
            self._draw_pile(pile, 0)
        self._stop()

    def follow(self, position: Position) -> list[Place]:
        """Move on to another position of the same deal. Returns where cards came to a column."""
        stayed = self.piles.follow(position) if position is not self.piles.position else {}
        for pile in self.displaced:
            stayed.setdefault(pile, len(self.piles.cards[pile]))
        self.displaced.clear()
        for pile, first_new in stayed.items():
            self._draw_pile(pile, first_new)
        return self.piles.landings(stayed)

    def settle(self) -> None:
        """Once cards have landed."""
        self.rename()
        self._stop()

    def rename(self) -> None:
        """Name the cards that changed anew, and hide the pictures that are now covered."""
        position, columns = self.piles.position, self.piles.columns
        for pile in self._unsettled:
            pieces, base = self.piles.cards[pile], self.piles.bases[pile]
            if pile < columns:
                name = "" if pieces else str(_("Column {column}, empty", column=pile + 1))
                self._name(base, name)
                down = position.hidden[pile]
                for index, piece in enumerate(pieces[down:], down):
                    load = len(pieces) - 1 - index
                    self._name(piece, str(card_in_column(piece.card, pile, load)))
                    self._set(piece, "class", _IN_A_COLUMN[piece.card][load > 0])
            else:
                suit = (pile - columns) // position.variant.decks
                top = pieces[-1] if pieces else base
                name = str(foundation(suit, top.card if pieces else None))
                for piece in [base] + pieces:
                    self._name(piece, name if piece is top else "")
        self._unsettled.clear()

    def mark(self, marks: Sequence[Mark]) -> None:
        marked: dict[Piece, str] = {}
        for place, mark in marks:
            piece = self.piles.at(place)
            marked[piece] = f"{marked[piece]} {mark}" if piece in marked else mark
        for piece in self._marked + list(marked):
            names = marked.get(piece, "")
            self._set(piece, "data-mark", names)
            self._set(piece, "aria-pressed", "true" if "held" in names else "")
        self._marked = list(marked)

    def poise(self, place: Place) -> None:
        """Paint a pile in layers of its own, so that it can later set off with no painting."""
        pieces = self.piles.starting_at(place)
        self.piles.bring_to_front(pieces)
        for piece in pieces:
            self._start(piece, "data-gliding")
            self._place(piece)

    def send_ahead(self, move: Move, scroll: tuple[float, float]) -> None:
        """Only the cards' styles change. They still belong where they were, until `follow`."""
        position, geometry = self.piles.position, self.geometry
        pile, index = landing(position, move)
        if pile == HOME:
            left, top = geometry.home(index)
            left, top, strip = left + int(scroll[0]), top + int(scroll[1]), 0
        else:
            down = position.hidden[pile]
            backs, strip = geometry.spacing(down, index + 1 + move.count)[1:]
            left, top = (
                geometry.column_left(pile),
                geometry.top + backs + strip * (index + 1 - down),
            )
        for n, piece in enumerate(self.piles.cards[move.source][-move.count :]):
            self._start(piece, "data-gliding")
            self._place(piece, (left, top + n * strip))

    def lift(self, place: Place) -> None:
        """Take a card into the air, with all on it."""
        self.carried = self.piles.starting_at(place)
        self.piles.bring_to_front(self.carried)

    def shift_carried(self, across: float, down: float) -> None:
        """To where they were let go."""
        for piece in self.carried:
            piece.left, piece.top = int(piece.left + across), int(piece.top + down)
            self._place(piece)

    def put_down(self) -> None:
        """The cards stay where they are until the scene next follows a position."""
        for piece in self.carried:
            self._start(piece, "data-gliding")
            self.displaced.add(int(piece.attributes["data-pile"]) - 1)
        self.carried = []

    def length(self) -> int:
        """From the top of the board to the end of its longest column."""
        return self.geometry.length(max(self.last_tops()))

    def last_tops(self) -> list[int]:
        """Where each column's last card begins."""
        return [cards[-1].top if cards else 0 for cards in self.piles.cards[: self.piles.columns]]

    def _draw_base(self, pile: int) -> None:
        base, foundation = self.piles.bases[pile], pile - self.piles.columns
        if foundation < 0:
            base.left, base.top = self.geometry.column_left(pile), self.geometry.top
            self._set(base, "class", "base lane")
        else:
            base.left, base.top = self.geometry.home(foundation)
            suit, deck = divmod(foundation, self.geometry.decks)
            hidden = " stacked" if deck and self.geometry.counting else ""
            self._set(base, "class", f"base home s{SUITS[suit]}{hidden}")
        base.at_home = foundation >= 0
        self._set(base, "data-slot", "f" if base.at_home else str(pile + 1))
        self._set(base, "style", f"translate:{base.left}px {base.top}px")

    def _draw_pile(self, pile: int, first_new: int) -> None:
        self._unsettled.add(pile)
        pieces, at_home = self.piles.cards[pile], pile >= self.piles.columns
        name = "f" if at_home else str(pile + 1)
        for index, piece in enumerate(pieces[first_new:], first_new):
            self._set(piece, "data-pile", name)
            self._set(piece, "data-index", str(index))
            if piece.at_home != at_home:
                piece.at_home = at_home
                self._crossings.append((piece, piece.left, piece.top))
            if at_home:
                self._set(piece, "class", FACE_CLASSES[piece.card] + " home")
                self._set(piece, "data-card", _CODES[piece.card])
                self._set(piece, "data-count", "")
                self._lay(piece, *self.geometry.home(pile - self.piles.columns), 0)
        if not at_home:
            self._draw_column(pile, first_new)

    def _draw_column(self, pile: int, first_new: int) -> None:
        geometry, pieces = self.geometry, self.piles.cards[pile]
        down, last = self.piles.position.hidden[pile], len(pieces) - 1
        back, backs, strip = geometry.spacing(down, len(pieces))
        left, squeezed = geometry.column_left(pile), geometry.rank_size(strip)
        for index, piece in enumerate(pieces):
            up = index >= down
            if index >= first_new or index == last or up != ("data-card" in piece.attributes):
                self._draw_side(piece, up, covered=index < last)
            if not up or "data-count" in piece.attributes:
                self._set(piece, "data-count", str(down) if index == down - 1 and not back else "")
            top = geometry.top + (backs + strip * (index - down) if up else back * index)
            rank_size = squeezed if up and index < last and squeezed < geometry.index else 0
            self._lay(piece, left, top, rank_size)

    def _draw_side(self, piece: Piece, up: bool, covered: bool) -> None:
        self._set(piece, "class", _IN_A_COLUMN[piece.card][covered] if up else "card down lane")
        if up and not covered and "data-card" not in piece.attributes:
            self._start(piece, "data-turned")
        self._set(piece, "data-card", _CODES[piece.card] if up else "")
        if not up:
            self._name(piece, "")

    def _lay(self, piece: Piece, left: int, top: int, rank_size: int) -> None:
        if (left, top) != (piece.left, piece.top):
            self._start(piece, "data-gliding")
        piece.left, piece.top, piece.rank_size = left, top, rank_size
        self._place(piece)

    def _place(self, piece: Piece, at: tuple[int, int] | None = None) -> None:
        figures = (at or (piece.left, piece.top)) + (piece.layer, piece.rank_size)
        # Text is slow to make in MicroPython, so none is made for a card that stays.
        if figures != piece.placed:
            piece.placed = figures
            style = _SQUEEZED % figures if piece.rank_size else _PLACED % figures[:3]
            self._set(piece, "style", style)

    def _start(self, piece: Piece, motion: str) -> None:
        self._set(piece, motion, "true")
        self._moving.append((piece, motion))

    def _stop(self) -> None:
        while self._moving:
            self._set(*self._moving.pop(), "")

    def _name(self, piece: Piece, name: str) -> None:
        self._set(piece, "role", name and "button")
        self._set(piece, "aria-label", name)

    def _set(self, piece: Piece, name: str, value: str) -> None:
        attributes = piece.attributes
        if attributes.get(name, "") != value:
            if value:
                attributes[name] = value
            else:
                del attributes[name]
            self._writes.append((piece.id, name, value))


def foundation(suit: int, top: int | None) -> Sentence:
    if top is None:
        return _("Foundation of {suit}, empty", suit=SUIT_NAMES[suit])
    return _("Foundation of {suit}, {card}", suit=SUIT_NAMES[suit], card=card_name(top))
