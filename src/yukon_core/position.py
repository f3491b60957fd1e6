"""Where every card lies, and what may move."""

from . import wording
from .arguments import check_type
from .cards import suit_of
from .language import Sentence
from .moves import HOME, Move
from .variants import Variant


class IllegalMove(ValueError):  # noqa: N818
    """The rules refuse a move. Its text says why, in a player's words."""


class Position:
    """An immutable, hashable board. Get one from `deal` or `parse_board`; this trusts its input."""

    __slots__ = ("_columns", "_foundations", "_hash", "_hidden", "_variant")

    def __init__(
        self,
        variant: Variant,
        columns: tuple[tuple[int, ...], ...],
        hidden: tuple[int, ...],
        foundations: tuple[int, ...],
    ) -> None:
        self._variant = variant
        self._columns = columns
        self._hidden = hidden
        self._foundations = foundations
        self._hash = 0

    @property
    def variant(self) -> Variant:
        return self._variant

    @property
    def columns(self) -> tuple[tuple[int, ...], ...]:
        """The cards of each column, the most buried first."""
        return self._columns

    @property
    def hidden(self) -> tuple[int, ...]:
        """How many cards of each column are face down."""
        return self._hidden

    @property
    def foundations(self) -> tuple[int, ...]:
        """How many cards each foundation holds: suit by suit, and in a suit the tallest first."""
        return self._foundations

    @property
    def won(self) -> bool:
        return not any(self._columns)

    def __eq__(self, other: object) -> bool:
        # The columns decide the foundations, which hold all the other cards.
        return (
            isinstance(other, Position)
            and self._columns == other._columns
            and self._hidden == other._hidden
            and self._variant is other._variant
        )

    def __hash__(self) -> int:
        # MicroPython hashes a tuple by its sum, which no move between columns changes. It also
        # asks every key again whenever a dict grows, so the answer is kept.
        if not self._hash:
            self._hash = hash(b"\xff".join(map(bytes, self._columns)))
        return self._hash

    def __reduce__(self) -> "tuple[object, tuple[object, ...]]":
        """Without the hash, which differs from one process to the next."""
        return Position, (self._variant, self._columns, self._hidden, self._foundations)

    def __repr__(self) -> str:
        home, down = sum(self._foundations), sum(self._hidden)
        return f"<{self._variant.name} position, {home} home, {down} face down>"

    def lead(self, move: Move) -> int:
        """The card that a move picks up, which carries the rest."""
        return self._columns[move.source][-move.count]

    def turns_a_card(self, move: Move) -> bool:
        return 0 < self._hidden[move.source] == len(self._columns[move.source]) - move.count

    def foundation_for(self, card: int) -> int | None:
        """The foundation that takes this card now, if there is one."""
        decks = self._variant.decks
        first = card % 4 * decks
        for foundation in range(first, first + decks):
            if self._foundations[foundation] == self._variant.home_order[card]:
                return foundation
        return None

    def moves(self) -> list[Move]:
        """Every legal move, pointless ones too: by column, then from the most buried card."""
        variant = self._variant
        targets: dict[int, list[int]] = {}
        for target, column in enumerate(self._columns):
            for card in variant.takes[column[-1]] if column else variant.takes_space:
                targets.setdefault(card, []).append(target)
        moves = []
        for source, column in enumerate(self._columns):
            for index in range(self._hidden[source], len(column)):
                for target in targets.get(column[index], ()):
                    if target != source:
                        moves.append(Move(source, target, len(column) - index))
            if column and self.foundation_for(column[-1]) is not None:
                moves.append(Move(source, HOME))
        return moves

    def moves_of(self, source: int, index: int) -> list[Move]:
        """The legal moves of one card, by its column and its index there."""
        card, count = self._columns[source][index], len(self._columns[source]) - index
        places, takes_space = self._variant.fits_on[card], card in self._variant.takes_space
        # Only likely moves are tried, since each objection is a sentence to build.
        columns = enumerate(self._columns)
        likely = [n for n, cards in columns if (cards[-1] in places if cards else takes_space)]
        if count == 1 and self.foundation_for(card) is not None:
            likely.append(HOME)
        moves = [Move(source, target, count) for target in likely]
        return [move for move in moves if self.allows(move)]

    def allows(self, move: Move) -> bool:
        return self.objection(move) is None

    def refusal(self, move: Move) -> str | None:
        """The objection to a move, as plain text."""
        objection = self.objection(move)
        return str(objection) if objection else None

    def objection(self, move: Move) -> Sentence | None:
        """Why a move is illegal, or None if it is legal. It never names a face-down card."""
        if type(move) is not Move:
            check_type("move", move, Move, advice="parse_move reads a move’s notation.")
        variant, columns = self._variant, self._columns
        source, target, count = move.source, move.target, move.count
        if not 0 <= source < len(columns):
            return wording.no_such_column(variant, source)
        if not HOME <= target < len(columns):
            return wording.no_such_column(variant, target)
        if count < 1:
            return wording.NO_CARDS
        index = len(columns[source]) - count
        if index < 0:
            return wording.too_few_cards(source, len(columns[source]))
        if index < self._hidden[source]:
            return wording.FACE_DOWN
        card = columns[source][index]
        if target == HOME:
            if count > 1:
                return wording.covered(card)
            return (
                wording.not_next_home(variant, card) if self.foundation_for(card) is None else None
            )
        if target == source:
            return wording.SAME_COLUMN
        if not columns[target]:
            return None if card in variant.takes_space else wording.not_for_a_space(variant)
        below = columns[target][-1]
        return None if below in variant.fits_on[card] else wording.misfit(variant, card, below)

    def play(self, move: Move) -> "Position":
        """The position after a move, with any card that it uncovers turned up."""
        if objection := self.objection(move):
            raise IllegalMove(str(objection))
        source, target, count = move.source, move.target, move.count
        columns, hidden, foundations = list(self._columns), self._hidden, self._foundations
        carried = columns[source][-count:]
        columns[source] = columns[source][:-count]
        if target != HOME:
            columns[target] += carried
        elif (foundation := self.foundation_for(carried[0])) is not None:
            foundations = _added(foundations, foundation, 1)
        if 0 < hidden[source] == len(columns[source]):
            hidden = _added(hidden, source, -1)
        return Position(self._variant, tuple(columns), hidden, foundations)


def is_safe(position: Position, source: int) -> bool:
    """Whether a column's last card can go home without ever costing the game.

    Take any winning line, and send the card home before it starts. The line still wins, less that
    card's own moves, unless another card was to land on it, or an equal card was to have its
    foundation first. A card is safe when neither can happen.
    """
    variant, card = position.variant, position.columns[source][-1]
    # Only when the lowest foundation has caught up is one waiting for every copy of the card.
    if _lowest_foundation(position, card) != variant.home_order[card]:
        return False
    return all(
        _all_home(position, other) or _pins(position, source, other)
        for other in variant.takes[card]
    )


def _all_home(position: Position, card: int) -> bool:
    """Whether every copy of a card is on a foundation."""
    return _lowest_foundation(position, card) > position.variant.home_order[card]


def _pins(position: Position, source: int, other: int) -> bool:
    """Whether a column's last card lies on `other`, and can leave it only by going home.

    So it is in Alaska, where the 6 could land on the 5, but not while the 5 lies on the 6.
    """
    variant, column = position.variant, position.columns[source]
    card = column[-1]
    return (
        variant.decks == 1
        and len(column) - position.hidden[source] > 1
        and column[-2] == other
        and card not in variant.takes_space
        and all(place == other or _all_home(position, place) for place in variant.fits_on[card])
    )


def _lowest_foundation(position: Position, card: int) -> int:
    return position.foundations[(suit_of(card) + 1) * position.variant.decks - 1]


def _added(counts: tuple[int, ...], index: int, change: int) -> tuple[int, ...]:
    changed = list(counts)
    changed[index] += change
    return tuple(changed)
