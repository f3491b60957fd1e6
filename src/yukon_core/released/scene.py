"""The board as it was released: elements whose places are given in cards, and not in pixels."""

from ..cards import PACK, SUITS, code
from ..moves import HOME
from ..position import Position
from ..table.drawing import wording
from ..table.play.places import BASE
from ..table.play.wording import card_in_column

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..table.play.places import Place

    Attributes = dict[str, str]

_CODES = [code(card) for card in PACK]
FACE_CLASSES = [f"card up r{each[0]} s{each[1]}" for each in _CODES]


class Scene:
    """Keeps each card's element with it as it moves, equal cards of several decks too.

    Ids follow the order of the first position, so they say nothing of what a card is.
    """

    def __init__(self, position: Position) -> None:
        self.position = position
        self._width = len(position.columns)
        self._piles = [self._cards(position, pile) for pile in self._all_piles()]
        self._ids: list[list[str]] = []
        self._layers: dict[str, int] = {}
        self._top = 0
        for cards in self._piles:
            self._ids.append([f"c{len(self._layers) + index}" for index in range(len(cards))])
            self._raise(self._ids[-1])
        self._travellers: dict[str, int] = {}
        """The cards that have just changed pile, and how many set off before each."""
        self._unsettled: set[int] = set()

    def elements(self) -> "list[tuple[str, Attributes]]":
        return [element for pile in self._all_piles() for element in self._draw(pile)]

    def follow(self, position: Position, order: list[int]) -> "list[tuple[str, Attributes]]":
        """Move on to another position of the same deal, and return the cards that the eye follows.

        Those are the cards that travel, turn over or are uncovered. The rest waits for `settle`.
        `order` lists cards that go home one after another, to set off in that order.
        """
        old, self.position = self.position, position
        changed = [pile for pile in self._all_piles() if self._differs(old, position, pile)]
        loose: dict[int, list[str]] = {}
        starts: dict[int, int] = {}
        for pile in changed:
            before, self._piles[pile] = self._piles[pile], self._cards(position, pile)
            kept = _shared_start(before, self._piles[pile])
            for card, id_ in zip(before[kept:], self._ids[pile][kept:]):
                loose.setdefault(card, []).append(id_)
            del self._ids[pile][kept:]
            starts[pile] = max(0, min(kept, len(self._piles[pile]) - 1))
            if pile < self._width and old.hidden[pile] != position.hidden[pile]:
                starts[pile] = min(starts[pile], old.hidden[pile], position.hidden[pile])
        self._travellers = {}
        for pile in changed:
            for card in self._piles[pile][len(self._ids[pile]) :]:
                id_ = loose[card].pop(0)
                self._ids[pile].append(id_)
                self._raise([id_])
                waits = pile >= self._width and card in order
                self._travellers[id_] = order.index(card) // position.variant.decks if waits else 0
        self._unsettled.update(changed)
        return [element for pile in changed for element in self._draw_cards(pile, starts[pile])]

    def settle(self) -> "list[tuple[str, Attributes]]":
        """The whole of each pile that has changed, for its other cards to close up or spread."""
        piles, self._unsettled = sorted(self._unsettled), set()
        return [element for pile in piles for element in self._draw(pile)]

    def id_at(self, place: "Place") -> str:
        """For a foundation, that is its top card, or its base while it is empty."""
        pile, index = place
        if pile == HOME:
            return (self._ids[self._width + index] or [f"b{self._width + index}"])[-1]
        return f"b{pile}" if index == BASE else self._ids[pile][index]

    def ids_from(self, place: "Place") -> list[str]:
        """A card and all cards on it."""
        return self._ids[place[0]][place[1] :]

    def reading_order(self) -> str:
        """The ids of all that has a name: column by column, then the foundations."""
        ids = []
        for pile, cards in enumerate(self._ids):
            first = self.position.hidden[pile] if pile < self._width else -1
            ids += cards[first:] or [f"b{pile}"]
        return " ".join(ids)

    def place_of(self, id_: str) -> "Place | None":
        for pile, ids in enumerate(self._ids):
            if id_ in ids or id_ == f"b{pile}":
                if pile >= self._width:
                    return HOME, pile - self._width
                return pile, ids.index(id_) if id_ in ids else BASE
        return None

    def _all_piles(self) -> range:
        """The columns, then the foundations."""
        return range(self._width + len(self.position.foundations))

    def _cards(self, position: Position, pile: int) -> tuple[int, ...]:
        if pile < self._width:
            return position.columns[pile]
        variant, foundation = position.variant, pile - self._width
        suit, height = foundation // variant.decks, position.foundations[foundation]
        return tuple(variant.home_card(suit, order) for order in range(height))

    def _differs(self, a: Position, b: Position, pile: int) -> bool:
        if pile < self._width:
            return a.columns[pile] != b.columns[pile] or a.hidden[pile] != b.hidden[pile]
        return a.foundations[pile - self._width] != b.foundations[pile - self._width]

    def _raise(self, ids: list[str]) -> None:
        """A card always arrives on top of its pile, so the latest to move is drawn over all."""
        for id_ in ids:
            self._top = self._layers[id_] = self._top + 1

    def _draw(self, pile: int) -> "list[tuple[str, Attributes]]":
        return [(f"b{pile}", self._draw_base(pile))] + self._draw_cards(pile, 0)

    def _draw_base(self, pile: int) -> "Attributes":
        cards, foundation = self._piles[pile], pile - self._width
        if foundation < 0:
            classes, name = "base lane", "" if cards else str(wording.empty_column(pile))
        else:
            suit = foundation // self.position.variant.decks
            classes = f"base home s{SUITS[suit]}"
            name = "" if cards else str(wording.foundation(suit, None))
        base = _element(classes, self._pile_style(pile), name)
        base["data-slot"] = self._label(pile)
        return base

    def _draw_cards(self, pile: int, start: int) -> "list[tuple[str, Attributes]]":
        draw = self._draw_in_column if pile < self._width else self._draw_at_home
        pile_style, label = self._pile_style(pile), self._label(pile)
        elements = []
        for index in range(start, len(self._ids[pile])):
            id_ = self._ids[pile][index]
            element = draw(id_, pile, index, pile_style)
            element["data-pile"], element["data-index"] = label, str(index)
            elements.append((id_, element))
        return elements

    def _draw_in_column(self, id_: str, pile: int, index: int, pile_style: str) -> "Attributes":
        style = f"{pile_style};--i:{index};--z:{self._layers[id_]}"
        classes = "lane moved" if id_ in self._travellers else "lane"
        if index < self.position.hidden[pile]:
            return _element("card down " + classes, style, "")
        card, load = self._piles[pile][index], len(self._piles[pile]) - 1 - index
        name = str(card_in_column(card, pile, load))
        return _face(card, classes + " covered" if load else classes, style, name)

    def _draw_at_home(self, id_: str, pile: int, index: int, pile_style: str) -> "Attributes":
        cards, suit = self._piles[pile], (pile - self._width) // self.position.variant.decks
        style, classes = f"{pile_style};--z:{self._layers[id_]}", "home"
        if id_ in self._travellers:
            style, classes = f"{style};--wait:{self._travellers[id_]}", "home moved"
        name = str(wording.foundation(suit, cards[index])) if index == len(cards) - 1 else ""
        return _face(cards[index], classes, style, name)

    def _pile_style(self, pile: int) -> str:
        """What a base and all its cards share."""
        if pile >= self._width:
            return f"--x:{pile - self._width}"
        down = self.position.hidden[pile]
        return f"--x:{pile};--downs:{down};--ups:{max(0, len(self._piles[pile]) - 1 - down)}"

    def _label(self, pile: int) -> str:
        return str(pile + 1) if pile < self._width else "f"


def markup(elements: "list[tuple[str, Attributes]]") -> str:
    """Nothing here comes from outside, so nothing needs escaping."""
    tags = []
    for id_, attributes in elements:
        pairs = " ".join([f'{name}="{value}"' for name, value in attributes.items()])
        tags.append(f'<div id="{id_}" {pairs}></div>')
    return "".join(tags)


def board_attributes(position: Position) -> "Attributes":
    style = f"--columns:{len(position.columns)};--homes:{len(position.foundations)}"
    return {"style": style, "data-decks": str(position.variant.decks)}


def _element(classes: str, style: str, name: str) -> "Attributes":
    if name:
        return {"class": classes, "style": style, "role": "button", "aria-label": name}
    return {"class": classes, "style": style}


def _face(card: int, classes: str, style: str, name: str) -> "Attributes":
    element = _element(f"{FACE_CLASSES[card]} {classes}", style, name)
    element["data-card"] = _CODES[card]
    return element


def _shared_start(a: tuple[int, ...], b: tuple[int, ...]) -> int:
    size = min(len(a), len(b))
    while a[:size] != b[:size]:
        size -= 1
    return size
