"""Carrying a winning line over to a nearby position, which is far cheaper than a new search."""

from ..moves import HOME, Move
from ..position import Position
from ..solver.portable import MICROPYTHON

if not MICROPYTHON:
    Tag = tuple[int, int]
    """Tells a card from its equals: the column and index where it lay at the start."""


def mend(start: Position, line: list[Move], detour: list[Move]) -> list[Move] | None:
    """Play `detour` from `start`, then put the cards where `line` would. None unless that wins."""
    planned, actual = _tags(start), _tags(start)
    position = start
    for move in detour:
        position = position.play(move)
        _carry(actual, move)
    mended = []
    for move in line:
        lead = planned[move.source][-move.count]
        below = [] if move.target == HOME else planned[move.target][-1:]
        _carry(planned, move)
        source = next((n for n, column in enumerate(actual) if lead in column), None)
        if source is None:
            continue  # It is home already.
        index = actual[source].index(lead)
        if move.target == HOME:
            target: int | None = HOME
        elif actual[source][:index][-1:] == below:
            continue  # It is there already.
        else:
            target = next((n for n, column in enumerate(actual) if column[-1:] == below), None)
        if target is None:
            return None
        same = Move(source, target, len(actual[source]) - index)
        if not position.allows(same):
            return None
        position = position.play(same)
        _carry(actual, same)
        mended.append(same)
    return mended if position.won else None


def _tags(position: Position) -> "list[list[Tag]]":
    return [[(n, i) for i in range(len(column))] for n, column in enumerate(position.columns)]


def _carry(columns: "list[list[Tag]]", move: Move) -> None:
    carried = columns[move.source][-move.count :]
    del columns[move.source][-move.count :]
    if move.target != HOME:
        columns[move.target] += carried
