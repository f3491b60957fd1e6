from random import Random

import pytest

from endgames import can_be_won, small_endgame
from games import RULE_SETS
from hints.support import moves_of, reshuffled, sketched
from yukon_core import parse_board
from yukon_core.hints import safe_moves


def run(suit, ranks):
    return " ".join(rank + suit for rank in ranks)


def test_a_two_stays_down_for_a_buried_ace():
    board = f"Foundations: C-K D-K H-0 S-A\n<3S> AH 2H\n2S\n{run('S', 'KQJT987654')}\n"
    position = parse_board(board + run("H", "KQJT9876543") + "\n:\n:\n:")
    assert moves_of("2-f")[0] in position.moves()
    assert safe_moves(position) == []


def test_equal_cards_compete_for_a_foundation():
    home = "Foundations: C-K C-K D-K D-K H-4 H-2 S-K S-K\n"
    hearts = run("H", "KQJT9876")
    position = parse_board(f"{home}3H 5H\n5H\n{hearts}\n{hearts} 4H" + "\n:" * 6, "double-yukon")
    assert set(moves_of("1-f 2-f")) <= set(position.moves())
    assert safe_moves(position) == []


def test_a_card_is_safe_once_all_that_could_land_on_it_are_home():
    assert safe_moves(sketched("QH | KS | KH")) == moves_of("1-f")


@pytest.mark.parametrize(("columns", "safe"), [("KH QH JH", "1-f"), ("JH | QH KH", "")])
def test_in_alaska_a_card_stays_down_for_the_next_unless_it_lies_on_it(columns, safe):
    assert safe_moves(sketched(columns, "alaska")) == moves_of(safe)


@pytest.mark.parametrize("variant", RULE_SETS)
def test_a_safe_move_never_loses_a_game_that_can_be_won(variant):
    tried = 0
    for seed in range(400):
        position = small_endgame(variant, seed)
        moves = safe_moves(position)
        assert moves == safe_moves(reshuffled(position, Random(seed)))
        if moves and can_be_won(position):
            tried += 1
            assert all(can_be_won(position.play(move)) for move in moves)
    assert tried >= 10
