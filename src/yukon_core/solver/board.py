"""Exact positions, as bytes: each column's floor, its cards, and END."""

from ..moves import HOME, Move
from .layout import END, Layout
from .portable import MICROPYTHON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

if not MICROPYTHON:
    Play = tuple[int, int]
    """A card and the place that it lands on, or HOME. Unlike a Move, it survives edits."""

_END_BYTE = bytes([END])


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


def as_moves(layout: Layout, line: "Iterable[Play]") -> tuple[Move, ...]:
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
