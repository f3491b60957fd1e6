"""Drops from a plan the moves that its last move does not need, so that each has a purpose."""

from ..cards import suit_of
from ..moves import HOME, Move
from ..position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    # Cards go by tags here, which stay true when a dropped move leaves them in another column.
    Columns = list[tuple[int, ...]]
    Step = tuple[int, int]  # the tags of a card and of its landing place, or HOME

_TAGS_PER_COLUMN = 256


def trimmed(
    position: Position, plan: tuple[Move, ...]
) -> "Generator[None, None, tuple[Move, ...]]":
    if len(plan) < 2:
        return plan
    boards = [_tagged(position)]
    steps = []
    for move in plan:
        columns = boards[-1]
        place = HOME if move.target == HOME else columns[move.target][-1]
        steps.append((columns[move.source][-move.count], place))
        boards.append(_after(columns, move))
    for index in range(len(plan) - 2, -1, -1):
        yield
        later = steps[index + 1 :]
        if not _must_precede(position, steps[index], later) and _replayed(boards[index], later):
            del steps[index]
    return _replayed(boards[0], steps)


def _tagged(position: Position) -> "Columns":
    """A column's first tag stands for its floor."""
    return [
        tuple(range(source * _TAGS_PER_COLUMN, source * _TAGS_PER_COLUMN + len(column) + 1))
        for source, column in enumerate(position.columns)
    ]


def _must_precede(position: Position, step: "Step", later: "list[Step]") -> bool:
    """Whether a step sends home a card that a later one of its suit builds on."""

    def suit(tag: int) -> int:
        return suit_of(position.columns[tag // _TAGS_PER_COLUMN][tag % _TAGS_PER_COLUMN - 1])

    return step[1] == HOME and any(
        place == HOME and suit(card) == suit(step[0]) for card, place in later
    )


def _replayed(columns: "Columns", steps: "list[Step]") -> tuple[Move, ...]:
    """The steps as moves, or none at all if any of them is blocked."""
    moves = []
    for card, place in steps:
        source = target = HOME
        for index, column in enumerate(columns):
            if card in column:
                source = index
            elif column[-1] == place:
                target = index
        move = Move(source, target, len(columns[source]) - columns[source].index(card))
        if target == HOME and (place != HOME or move.count > 1):
            return ()
        moves.append(move)
        columns = _after(columns, move)
    return tuple(moves)


def _after(columns: "Columns", move: Move) -> "Columns":
    after = columns[:]
    if move.target != HOME:
        after[move.target] += after[move.source][-move.count :]
    after[move.source] = after[move.source][: -move.count]
    return after
