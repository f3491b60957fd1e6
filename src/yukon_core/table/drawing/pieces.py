"""Which element shows which card. Each stays with its card, equal cards of several decks too."""

from ...moves import HOME
from ...position import Position
from ..play.places import BASE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.places import Place


class Piece:
    """A card or a base on the board, as it was last drawn."""

    def __init__(self, id_: str, card: int = -1) -> None:
        self.id = id_
        self.card = card
        self.left = self.top = 0
        self.layer = 0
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
        for piece in pieces:
            self._top_layer = piece.layer = self._top_layer + 1

    def at(self, place: "Place") -> Piece:
        """For a foundation, that is its top card, or its base while it is empty."""
        pile, index = place
        if pile == HOME:
            pile = self.columns + index
            index = len(self.cards[pile]) - 1
        return self.bases[pile] if index == BASE else self.cards[pile][index]

    def landings(self, stayed: dict[int, int]) -> "list[Place]":
        """Where the cards that came to the columns now begin, given what `follow` returned."""
        piles = sorted(pile for pile in stayed if pile < self.columns)
        return [(pile, stayed[pile]) for pile in piles if stayed[pile] < len(self.cards[pile])]

    def starting_at(self, place: "Place") -> list[Piece]:
        """A card and all cards on it."""
        return self.cards[place[0]][place[1] :]

    def place_of(self, id_: str) -> "Place | None":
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
