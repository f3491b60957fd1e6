"""The cards that can go home without ever costing the game."""

from ..arguments import check_type
from ..moves import HOME, Move
from ..position import Position, is_safe


def safe_moves(position: Position) -> list[Move]:
    """The moves home that keep a winnable position winnable, from left to right."""
    check_type("position", position, Position)
    return [
        Move(source, HOME)
        for source, column in enumerate(position.columns)
        if column and is_safe(position, source)
    ]


def safe_run(position: Position) -> tuple[Move, ...]:
    """Safe moves, one after another and the lowest card first, until one turns a card."""
    check_type("position", position, Position)
    run: list[Move] = []
    order, hidden = position.variant.home_order, position.hidden
    while position.hidden == hidden and (moves := safe_moves(position)):
        heights = [order[position.lead(move)] for move in moves]
        move = moves[heights.index(min(heights))]
        run.append(move)
        position = position.play(move)
    return tuple(run)
