import pytest
from hypothesis import given
from hypothesis import strategies as st

from endgames import small_endgame
from games import RULE_SETS, finish, won_game, yukon_game
from yukon_core import HOME, VARIANTS, Game, IllegalMove, Position, parse_board, parse_move
from yukon_core.endings import is_dead_end, way_home


@given(
    st.sampled_from(list(VARIANTS)), st.integers(1, 999), st.lists(st.integers(0, 99), max_size=30)
)
def test_a_move_and_its_undo_change_nothing(variant, number, choices):
    game = Game(variant, number)
    for choice in choices:
        if moves := game.position.moves():
            before = game.position, game.move_count
            game.play(moves[choice % len(moves)])
            after = game.position
            game.undo()
            assert (game.position, game.move_count) == before
            game.redo()
            assert game.position == after


def test_undo_and_redo_run_the_whole_game_and_stop_at_its_ends():
    game = won_game()
    for _ in range(200):
        game.undo()
    assert (game.position, game.can_undo) == (Game("yukon", game.number).position, False)
    for _ in range(200):
        game.redo()
    assert (game.position.won, game.can_redo) == (True, False)


def test_a_new_move_ends_what_could_be_redone():
    game = won_game()
    game.go_to(3)
    game.play(game.position.moves()[0])
    assert (len(game.turns), game.can_redo) == (4, False)


def test_restart_deals_the_same_cards_and_can_be_undone():
    game = won_game()
    game.go_to(5)
    before, moves = game.position, game.moves()
    game.restart()
    assert (game.position, game.moves()) == (game.positions[0], [])
    game.undo()
    assert (game.position, game.moves()) == (before, moves)


def test_a_turn_with_an_illegal_move_changes_nothing():
    game = Game("yukon", 617)
    with pytest.raises(IllegalMove):
        game.play(parse_move("6-1x5"), parse_move("1-f"))
    assert game.turns == []


def test_dead_ends_are_seen_through_back_and_forth_moves():
    stuck, shuffling = yukon_game("no_moves").position, yukon_game("only_shuffling").position
    assert (bool(stuck.moves()), bool(shuffling.moves())) == (False, True)
    assert finish(is_dead_end(stuck))
    assert finish(is_dead_end(shuffling))


def can_ever_progress(start):
    seen, waiting = {start}, [start]
    for position in waiting:
        for move in position.moves():
            if move.target == HOME or position.turns_a_card(move):
                return True
            if (after := position.play(move)) not in seen:
                seen.add(after)
                waiting.append(after)
    return False


@pytest.mark.parametrize("variant", RULE_SETS)
def test_dead_ends_agree_with_plain_search(variant):
    found = set()
    for seed in range(60):
        start = small_endgame(variant, seed)  # Its spare columns would multiply the search.
        position = Position(start.variant, start.columns[:5], start.hidden[:5], start.foundations)
        is_dead = finish(is_dead_end(position))
        assert is_dead != can_ever_progress(position), seed
        found.add(is_dead)
    assert found == {True, False}


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_position_on_a_winning_line_is_a_dead_end(variant):
    assert not any(finish(is_dead_end(position)) for position in won_game(variant).positions)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_way_home_is_found_as_soon_as_there_is_one_and_wins(variant):
    game = won_game(variant)
    moves = game.moves()
    for cursor in range(len(moves)):
        position = game.positions[cursor]
        line = finish(way_home(position))
        if not any(position.hidden) and all(move.target == HOME for move in moves[cursor:]):
            assert line
        for move in line or []:
            assert move.target == HOME
            position = position.play(move)
        assert position.won == bool(line)


def test_there_is_no_way_home_while_a_card_must_move_first():
    board = "Foundations: C-K D-K H-K S-T\nJS QS\nKS" + "\n:" * 5
    assert finish(way_home(parse_board(board))) is None


@pytest.mark.parametrize("first", ["3H 5H\n5H", "5H\n3H 5H"])
def test_the_way_home_picks_the_right_one_of_two_equal_cards(first):
    run = "KH QH JH TH 9H 8H 7H 6H"
    board = f"Foundations: C-K C-K D-K D-K H-4 H-2 S-K S-K\n{first}\n{run}\n{run} 4H" + "\n:" * 6
    line = finish(way_home(parse_board(board, "double-yukon")))
    assert str(line[0]) == ("1-f" if first.startswith("3H") else "2-f")
    assert len(line) == 20
