"""Winning lines hold nothing that a person could leave out."""

import pytest

from games import finish
from solver.samples import along, wins
from yukon_core import HOME, deal, parse_board
from yukon_core.solver import solve
from yukon_core.solver.layout import Layout, as_moves
from yukon_core.solver.shorten import shorten

DEALS = [("yukon", 2), ("yukon", 7), ("alaska", 2), ("moosehide", 1)]

QUEENS_TO_GO = "Foundations: C-Q D-K H-J S-Q\nKH QH\nKS\nKC\n:\n:\n:\n:"
KING_H, QUEEN_H, KING_S, KING_C = 1, 2, 4, 6
STRAIGHT_HOME = [(card, HOME) for card in (QUEEN_H, KING_H, KING_S, KING_C)]


@pytest.mark.parametrize(
    "padding",
    [[(QUEEN_H, KING_S)], [(QUEEN_H, KING_S), (QUEEN_H, KING_C), (QUEEN_H, KING_S)]],
    ids=["a detour", "swaps"],
)
def test_padding_is_cut(padding):
    position = parse_board(QUEENS_TO_GO)
    layout = Layout(position)
    assert wins(position, as_moves(layout, padding + STRAIGHT_HOME))
    assert finish(shorten(layout, padding + STRAIGHT_HOME)) == STRAIGHT_HOME


@pytest.mark.parametrize(("variant", "number"), DEALS)
def test_no_move_can_be_left_out(variant, number):
    start = deal(variant, number)
    moves = solve(start, nodes=5000).moves
    positions = along(start, moves)
    plays = [as_cards(position, move) for position, move in zip(positions, moves)]
    assert still_wins(start, plays)
    assert len(set(positions)) == len(positions)
    for index in range(len(plays)):
        assert not still_wins(positions[index], plays[index + 1 :]), index


def as_cards(position, move):
    """A move as its card and where it goes: HOME, or the last card of a column if it has one."""
    return position.lead(move), HOME if move.target == HOME else position.columns[move.target][-1:]


def still_wins(position, plays):
    for play in plays:
        matching = [m for m in position.moves() if as_cards(position, m) == play]
        if not matching:
            return False
        position = position.play(matching[0])
    return position.won
