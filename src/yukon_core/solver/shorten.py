"""Cutting a winning line down to the moves that it needs."""

from ..moves import HOME
from ..types import Iterator, Play, Work
from .layout import Layout, members, played

TYPE_CHECKING = False
if TYPE_CHECKING:
    _Table = tuple[bytes, int, int]
    """A board, the cards that have left their first place, and the cards at home."""


def shorten(layout: Layout, line: list[Play]) -> Work[list[Play]]:
    """Edit the line until no one change shortens it, yielding after each change tried."""
    while True:
        length = len(line)
        tables = [(layout.board, 0, 0)]
        _replay(layout, tables, line)
        # Working backwards leaves the tables before each change valid.
        for index in reversed(range(length)):
            if line[index][1] == HOME:
                continue
            for change in _changes(layout, tables[index], line[index]):
                rest = _replay(layout, [tables[index]], change + line[index + 1 :])
                yield
                if rest is not None and index + len(rest) < len(line):
                    line = line[:index] + rest
                    break
        if len(line) == length:
            return line


def _changes(layout: Layout, table: "_Table", play: Play) -> Iterator[list[Play]]:
    """What to try instead of a play: nothing at all, or the same card somewhere else."""
    yield []
    card, place = play
    for other in [HOME] + list(members(layout.places[card] & ~(1 << place))):
        if _after(layout, table, card, other):
            yield [(card, other)]


def _replay(layout: Layout, tables: "list[_Table]", line: list[Play]) -> list[Play] | None:
    """Follow a line as nearly as possible, adding to `tables`. None if a card cannot go home.

    A card whose place is not free takes another that is, or else stays where it is.
    """
    table, followed = tables[-1], []
    for card, place in line:
        board, _, home = table
        if home >> card & 1:
            continue
        after = _after(layout, table, card, place)
        if after is None:
            if place == HOME:
                return None
            if board[board.index(card) - 1] == place:
                continue
            for place in members(layout.places[card]):
                if after := _after(layout, table, card, place):
                    break
            else:
                continue
        table = after
        tables.append(table)
        followed.append((card, place))
    return followed


def _after(layout: Layout, table: "_Table", card: int, place: int) -> "_Table | None":
    board, moved, home = table
    if place == HOME:
        if not layout.is_due(card, home):
            return None
        home |= 1 << card
    elif (layout.hidden & ~moved >> 1) >> card & 1:
        return None
    after = played(board, card, place)
    return (after, moved | 1 << card, home) if after else None
