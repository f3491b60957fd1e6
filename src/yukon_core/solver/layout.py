"""The position that a search starts from, compiled into numbers and bit masks.

A *board* is an exact position, as bytes: each column's floor, its cards, and END.
"""

from ..cards import PACK, suit_of
from ..moves import HOME, Move
from ..position import Position
from ..types import Iterator, Play, Sequence
from .portable import bit_count, bit_length

END = 255
_END_BYTE = bytes([END])


def members(mask: int) -> Iterator[int]:
    """The numbers in a set, lowest first."""
    while mask:
        lowest = mask & -mask
        mask ^= lowest
        yield bit_length(lowest) - 1


def union(table: list[int], mask: int) -> int:
    """The sets that a table holds for the numbers in `mask`, joined."""
    joined = 0
    while mask:
        lowest = mask & -mask
        mask ^= lowest
        joined |= table[bit_length(lowest) - 1]
    return joined


class Layout:
    """Numbers each column's floor and then its cards, so that card `n` starts on `n - 1`.

    Sets of these numbers are bit masks. A *place* is a card or a floor, seen as something to
    land on. The tables are indexed by number:

    `places`: what it may land on.            `takers`: what may land on it.
    `before`: what it follows home.           `after`: what follows it home.
    `copies`: itself and its equals.          `depth`: how many cards it starts above.
    `rivals`: itself and the cards that compete with it for places, however indirectly.
    """

    def __init__(self, position: Position) -> None:
        self.position = position
        self.floors = self.cards = self.hidden = self.stuck = 0
        self.faces: dict[int, int] = {}
        self.depth: list[int] = []
        self.board = b"".join(map(self._number, position.columns, position.hidden))
        self.size = len(self.depth)
        self._tabulate()
        self._group_rivals()

    def is_due(self, card: int, home: int) -> bool:
        """Whether a foundation is waiting for this card, once the cards in `home` are there."""
        return bit_count(self.before[card] & ~home) < bit_count(self.copies[card] & ~home)

    def _number(self, column: tuple[int, ...], hidden: int) -> bytes:
        variant = self.position.variant
        floor = len(self.depth)
        self.floors |= 1 << floor
        self.depth += [0] + list(range(len(column)))
        for depth, face in enumerate(column):
            card = floor + 1 + depth
            self.faces[card] = face
            self.cards |= 1 << card
            self.hidden |= (depth < hidden) << card
            fits = face in (variant.takes[column[depth - 1]] if depth else variant.takes_space)
            if not fits or (hidden and depth <= hidden):
                self.stuck |= 1 << card
        return bytes(range(floor, len(self.depth))) + bytes([END])

    def _tabulate(self) -> None:
        variant = self.position.variant
        with_face = [0 for _ in PACK]
        for card, face in self.faces.items():
            with_face[face] |= 1 << card

        def numbered(faces: Sequence[int]) -> int:
            return sum(with_face[face] for face in faces)

        self.takers = [numbered(variant.takes_space)] * self.size
        self.places, self.copies, self.before, self.after = ([0] * self.size for _ in range(4))
        for card, face in self.faces.items():
            self.takers[card] = numbered(variant.takes[face])
            self.places[card] = numbered(variant.fits_on[face])
            if face in variant.takes_space:
                self.places[card] |= self.floors
            self.copies[card] = with_face[face]
            if order := variant.home_order[face]:
                self.before[card] = with_face[variant.home_card(suit_of(face), order - 1)]
            for earlier in members(self.before[card]):
                self.after[earlier] |= 1 << card

    def _group_rivals(self) -> None:
        self.rivals = [0] * self.size
        self.rivals_places = [0] * self.size
        for card in self.faces:
            if self.rivals[card]:
                continue
            group, wider = 0, 1 << card
            while wider != group:
                group = wider
                places = union(self.places, group)
                wider |= union(self.takers, places)
            for rival in members(group):
                self.rivals[rival], self.rivals_places[rival] = group, places


def ends(board: bytes) -> list[int]:
    """The last card of each column, or its floor."""
    return [column[-1] for column in board[:-1].split(_END_BYTE)]


def played(board: bytes, card: int, place: int) -> bytes | None:
    """The board after a play, or None if the place is gone, covered or in the card's own column.

    For HOME, None if the card is covered. The caller answers for ranks, suits and face-down cards.
    """
    start = board.index(card)
    stop = board.index(END, start)
    if place == HOME:
        return board[:start] + board[stop:] if stop == start + 1 else None
    target = board.find(place) + 1
    if not target or target == stop or board[target] != END:
        return None
    if target < start:
        return board[:target] + board[start:stop] + board[target:start] + board[stop:]
    return board[:start] + board[stop:target] + board[start:stop] + board[target:]


def as_moves(layout: Layout, line: Sequence[Play]) -> tuple[Move, ...]:
    """A line from the layout's first board, in the engine's terms."""
    board, moves = layout.board, []
    for card, place in line:
        target = HOME if place == HOME else _column_of(board, place)
        start = board.index(card)
        moves.append(Move(_column_of(board, card), target, board.index(END, start) - start))
        after = played(board, card, place)
        assert after is not None
        board = after
    return tuple(moves)


def _column_of(board: bytes, place: int) -> int:
    return board.count(_END_BYTE, 0, board.index(place))
