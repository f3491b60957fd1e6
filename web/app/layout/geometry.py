"""How large the cards are, where they lie, and the outlines that mark them, in whole pixels."""

from collections.abc import Sequence

from app.play.messages import BASE
from app.types import Box, Mark, Place
from yukon_core.moves import HOME
from yukon_core.position import Position

_NARROWEST = 34
"""Narrower cards cannot be read. The board then scrolls, so they may as well be `_SCROLLED`."""
_SCROLLED = 46
_WIDEST = 190
_LEAST_PITCH = 1.055
"""From one column to the next, in card widths."""
_BESIDE = 1.25
"""The room that foundations take beside the columns, in columns."""
_LARGEST_INDEX = 0.54
"""Of the card's width. A 10 still fits beside its suit."""
_THINNEST_BACK = 5
_SMALLEST_RANK = 13
_FINGERTIP = 30

_FAR = 1e6

_ROUND_A_PILE = ("held", "hint", "mistake")
_ROUND_A_CARD = ("target", "hint-target", "named", "fits", "locked", "cursor", "last")


def _between(least: float, value: float, most: float) -> float:
    return max(least, min(value, most))


class Geometry:
    """`width` and `height` are the room for the cards, and `text` the size of the page's text.

    Messages lie over the lowest `foot` of the room, so a column goes there only when it must.
    Or else they have a margin of their own, `side` wide, and the cards lean towards it.
    A `zoom` above 1 first enlarges the ranks and strips, and the cards as far as all columns fit.
    Only above 1.5, and only where the ranks would stay small, does it make the board scroll.
    """

    def __init__(
        self,
        width: int,
        height: int,
        text: float,
        columns: int,
        decks: int,
        zoom: float = 1,
        left_handed: bool = False,
        foot: int = 0,
        side: int = 0,
    ) -> None:
        self.width = width
        self.height = height
        self.floor = height
        """Where the columns should end."""
        self.clear = height - foot
        self.columns = columns
        self.decks = decks
        self.short = self.clear < 440
        self.edge = int(_between(4, height * 0.014, 14))
        self.numbers = int(min(text, 24) * (1 if self.short else 1.2))
        """The height of the row of column numbers."""
        wide = width > max(self.clear * 1.2, height * 0.95, (columns + _BESIDE) * _SCROLLED)
        self.beside = wide and (decks == 1 or self.short)
        """The foundations stand beside the columns, which leaves more height, and not above."""
        self.lanes = columns + (_BESIDE if self.beside else 0)
        self._size_cards(zoom)
        self._place_piles(left_handed, side)

    def _size_cards(self, zoom: float) -> None:
        flattest = 1.27 if self.short else 1.4
        tallest = (self.height - self.numbers - self.edge * 2) / (4.25 if self.beside else 7.6)
        by_height = tallest / flattest if self.beside else self.height / 6.4
        by_width = (self.width - 4) / self.lanes / _LEAST_PITCH
        usual = min(by_width, max(by_height, 44), _WIDEST)
        if by_width < _NARROWEST:
            by_width = usual = _SCROLLED
        index = min(usual * 0.37, usual * 0.19 + 10) * zoom
        width = min(usual * zoom, by_width)
        if zoom > 1.5 and not self.beside and width * _LARGEST_INDEX < min(index, 30):
            width = index / _LARGEST_INDEX
        self.card_width = int(width)
        self.card_height = int(
            _between(width * flattest, tallest, width * (1.4 if self.beside else 1.58))
        )
        self.index = int(min(index, width * _LARGEST_INDEX) + 0.5)
        """The height of the rank and suit at the top of a card."""
        self.large = self.card_width >= 84 and self.card_height >= self.card_width * 1.38
        roomy = min(self.height / 13, self.card_height * 0.58 * usual / width) * zoom
        self.widest_strip = int(_between(self.index * 1.62, roomy, self.card_height * 0.75))
        self.full_strip = int(self.index * 1.3 + 2.9)
        """The least that shows a rank at its full size."""
        smallest = _SMALLEST_RANK * max(1, zoom * 2 - 1)
        self.thinnest_strip = int(min(self.index, smallest) * 1.3 + 2.9)
        self.stub = int(self.index * 2.2)
        """The least that must show of a column's last card."""

    def _place_piles(self, left_handed: bool, side: int) -> None:
        card = self.card_width
        loosest = 1.16 if side else 1.3
        self.pitch = _between(card * _LEAST_PITCH, (self.width - 4) / self.lanes, card * loosest)
        span = int(self.pitch * self.lanes + 3.5)
        self.scrolls = span > self.width
        """Some columns are off the screen."""
        self.full_width = max(span, self.width)
        self.counting = self.decks > 1 and (self.scrolls or self.beside or self.width < 600)
        """The foundations of a suit lie in one place, under a count of each."""
        margin = (self.full_width - self.pitch * (self.lanes - 1) - card) / 2
        lean = _between(0, margin - self.edge, side / 2) * (1 if left_handed else -1)
        self.left = margin + lean + (_BESIDE * self.pitch if self.beside and left_handed else 0)
        if self.beside:
            self.top = self.home_top = self.numbers + int(self.edge * 0.6)
            each = (self.clear - self.top) / 4 - self.edge
            self.home_height = int(min(self.card_height, each))
        else:
            self.home_top = self.edge
            low = max(self.index * 2.5, 50)
            self.home_height = int(min(self.card_height, low) if self.short else self.card_height)
            self.top = self.home_height + int(self.edge * 1.4) + self.numbers
        across = 1 if self.beside else 4 * (1 if self.counting else self.decks)
        last = self.width - margin - card
        self.home_left = lean + (margin if left_handed else last - (across - 1) * self.pitch)
        self._homes_take = int(margin + card + self.edge) if self.beside else 0

    def column_left(self, column: int) -> int:
        return int(self.left + column * self.pitch + 0.5)

    def home(self, foundation: int) -> tuple[int, int]:
        """From the corner of the screen's part of the board, since foundations never scroll."""
        place = foundation // self.decks if self.counting else foundation
        if self.beside:
            return int(self.home_left + 0.5), self.top + place * (self.home_height + self.edge)
        return int(self.home_left + place * self.pitch + 0.5), self.home_top

    def make_room(self, position: Position, places: Sequence[Place], foot: int) -> bool:
        """Close up, if a message from `foot` down would hide one of these. True for any change."""
        before, self.floor = self.floor, self.height
        if any(
            at[0] != HOME and self.must_show(box_at(self, position, at)) > foot for at in places
        ):
            self.floor = foot
        return self.floor != before

    def must_show(self, card: Box) -> float:
        """How far down, for the card to be read."""
        return min(card[3], card[1] + self.stub)

    def spacing(self, down: int, size: int) -> tuple[int, int, int]:
        """For a column: what shows of each back, of all backs together, and of a covered face.

        A long column first closes up a little, to keep clear of messages, and then takes their
        room. After that it gathers its backs under a count, lets its last card run over the edge,
        and shrinks its ranks. Only when they would be too small to read does the board scroll.
        """
        covered = max(1, size - 1 - down)
        clear = min(self.clear, self.floor) - self.top - self.card_height - self.edge
        whole = self.floor - self.top - self.card_height - 2
        room = (clear - covered * self.widest_strip) / max(1, down)
        back = int(_between(_THINNEST_BACK, room, self.widest_strip * 0.36))
        backs = back * down
        if backs > self.numbers and backs + covered * self.full_strip > whole:
            back, backs = 0, self.numbers
        wanted = min(max(_FINGERTIP, (clear - backs) / covered), (whole - backs) / covered)
        most = min(self.widest_strip, (self.floor - self.top - self.stub - backs) / covered)
        return back, backs, int(_between(self.thinnest_strip, max(self.full_strip, wanted), most))

    def length(self, last_top: int) -> int:
        """Of the board, when its lowest card begins there."""
        end = last_top + self.card_height + self.edge
        return end if last_top + self.stub > self.height else min(end, self.height)

    def card_top(self, down: int, size: int, index: int) -> int:
        back, backs, strip = self.spacing(down, size)
        return self.top + (back * index if index < down else backs + strip * (index - down))

    def rank_size(self, strip: int) -> int:
        """A covered card's index shrinks to stay whole."""
        return min(self.index, int((strip - 2) / 1.3))

    def variables(self) -> str:
        """What the stylesheets need to know."""
        return (
            f"--w:{self.card_width}px;--h:{self.card_height}px;--index:{self.index}px;"
            f"--home-height:{self.home_height}px;--top:{self.top}px;--numbers:{self.numbers}px;"
            f"--left:{self.left}px;--pitch:{self.pitch}px;"
            f"min-width:{self.full_width if self.scrolls else 0}px"
        )

    def kept_from_messages(self) -> str:
        """The foundations and one row of cards, for the stylesheet."""
        return f"--kept-above:{self.top + self.stub}px;--kept-beside:{self._homes_take}px"


def box_at(geometry: Geometry, position: Position, place: Place, *, pile: bool = False) -> Box:
    """What shows of a card, or of it and all on it. A foundation's box is as `Geometry.home`'s."""
    column, index = place
    if column == HOME:
        left, top = geometry.home(index)
        return left, top, left + geometry.card_width, top + geometry.home_height
    down, size = position.hidden[column], len(position.columns[column])
    left = geometry.column_left(column)
    if index == BASE:
        return left, geometry.top, left + geometry.card_width, geometry.top + geometry.card_height
    if pile or index == size - 1:
        bottom = geometry.card_top(down, size, size - 1) + geometry.card_height
    else:
        bottom = geometry.card_top(down, size, index + 1)
    return left, geometry.card_top(down, size, index), left + geometry.card_width, bottom


def zones(geometry: Geometry, scroll: tuple[float, float]) -> list[tuple[int, Box]]:
    """Where each pile takes a drop: a column all the way down, and the foundations as one."""
    gap, (across, down) = (geometry.pitch - geometry.card_width) / 2, scroll
    top = down + geometry.top - geometry.numbers
    lefts = [geometry.column_left(column) - gap for column in range(geometry.columns)]
    found = [(n, (left, top, left + geometry.pitch, _FAR)) for n, left in enumerate(lefts)]
    first, last = geometry.home(0)[0] + across, geometry.home(4 * geometry.decks - 1)[0] + across
    bottom = _FAR if geometry.beside else top
    return found + [(HOME, (first - gap, -_FAR, last + geometry.card_width + gap, bottom))]


def outlines(
    geometry: Geometry, position: Position, marks: Sequence[Mark]
) -> tuple[list[tuple[str, Box]], ...]:
    """Those in the columns, and those on the foundations."""
    in_columns: list[tuple[str, Box]] = []
    at_home: list[tuple[str, Box]] = []
    outlined = set()
    for place, mark in marks:
        pile = mark in _ROUND_A_PILE
        key = (place[0] if pile else place), mark
        if (pile or mark in _ROUND_A_CARD) and key not in outlined:
            outlined.add(key)
            box = box_at(geometry, position, place, pile=pile)
            (at_home if place[0] == HOME else in_columns).append((mark, box))
    return in_columns, at_home
