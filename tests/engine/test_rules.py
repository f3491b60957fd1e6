import copy
import pickle
import random
from collections import Counter

import pytest
from hypothesis import given

from games import RULE_SETS, load, positions, won_game
from naive import naive_moves
from yukon_core import (
    HOME,
    IllegalMove,
    Move,
    deal,
    format_board,
    parse_board,
    parse_move,
)
from yukon_core.cards import label


@pytest.mark.parametrize("variant", RULE_SETS)
def test_moves_equal_a_naive_generator(variant):
    rng, checked = random.Random(1), won_game(variant).positions
    for number in range(1, 13):
        position = deal(variant, number)
        for _ in range(25):
            checked.append(position)
            position = position.play(rng.choice(position.moves())) if position.moves() else position
    for position in checked:
        expected = naive_moves(format_board(position), variant)
        assert sorted(map(str, position.moves())) == sorted(expected)


@pytest.mark.parametrize("variant", RULE_SETS)
def test_move_counts_three_deep_equal_a_naive_generator(variant):
    def count(position, moves_of, depth):
        moves = moves_of(position)
        return (
            sum(count(position.play(m), moves_of, depth - 1) for m in moves)
            if depth
            else len(moves)
        )

    def naive(position):
        return [parse_move(move) for move in naive_moves(format_board(position), variant)]

    start = won_game(variant).positions[0]
    assert count(start, lambda position: position.moves(), 2) == count(start, naive, 2) > 0


def test_every_known_winning_line_replays():
    boards = [board for board in load("yukon-boards.json") if board.get("winning_line")]
    for board in boards:
        position = parse_board("\n".join(board["board"]))
        for move in board["winning_line"].split():
            assert not position.won
            position = position.play(parse_move(move))
        assert position.won
    assert len(boards) == 180


@given(positions())
def test_cards_are_conserved(position):
    variant = position.variant
    cards = [card for column in position.columns for card in column]
    for foundation, height in enumerate(position.foundations):
        cards += [variant.home_card(foundation // variant.decks, order) for order in range(height)]
    assert Counter(cards) == dict.fromkeys(range(52), variant.decks)
    assert all(
        down < len(column) or not down for down, column in zip(position.hidden, position.columns)
    )


@given(positions())
def test_exactly_the_listed_moves_play_and_no_refusal_names_a_hidden_card(position):
    legal, width = set(position.moves()), len(position.columns)
    for source, column in enumerate(position.columns):
        by_card = {m for index in range(len(column)) for m in position.moves_of(source, index)}
        assert by_card == {move for move in legal if move.source == source}
        for move in [
            Move(source, t, n) for t in range(HOME, width) for n in range(len(column) + 2)
        ]:
            assert position.allows(move) == (move in legal)
            if 0 <= len(column) - move.count < position.hidden[source]:
                assert label(column[-move.count]) not in position.refusal(move)


@pytest.mark.parametrize(
    ("variant", "move", "reason"),
    [
        ("yukon", "1-2", "The 6♣ goes on a red 7, not on the J♥."),
        ("russian", "1-2", "The 6♣ goes on the 7♣, not on the J♥."),
        ("alaska", "1-2", "The 6♣ goes on the 7♣ or the 5♣, not on the J♥."),
        ("alaska-ascending", "1-2", "The 6♣ goes on the 5♣, not on the J♥."),
        ("moosehide", "1-2", "The 6♣ goes on a 7 of another suit, not on the J♥."),
        ("roslin", "1-2", "The 6♣ goes on a red 7 or a red 5, not on the J♥."),
        ("brisbane", "3-1", "The 4♥ goes on a 5, not on the K♠."),
        ("yukon", "5-2", "The K♠ can only move to an empty column."),
        ("yukon", "1-f", "The 6♣ cannot go home before the 5♣."),
        ("alaska-ascending", "1-f", "The 6♣ cannot go home before the 7♣."),
        ("yukon", "2-1x6", "A face-down card cannot move."),
        ("yukon", "1-2x2", "Column 1 has only 1 card."),
        ("yukon", "1-1", "within its own column"),
        ("yukon", "8-1", "There is no column 8: Yukon has 7."),
    ],
)
def test_a_refusal_says_why(variant, move, reason):
    with pytest.raises(IllegalMove, match=reason) as caught:
        deal(variant, 617).play(parse_move(move))
    assert isinstance(caught.value, ValueError)


def test_positions_are_immutable_values():
    position = deal("yukon", 617)
    position.play(position.moves()[0])
    assert (
        position
        == deal("yukon", 617)
        == copy.deepcopy(position)
        == pickle.loads(pickle.dumps(position))
    )
    assert len({position, deal("yukon", 617), deal("yukon", 618)}) == 2
    with pytest.raises(AttributeError):
        position.columns = ()


def test_a_position_does_not_take_its_hash_to_another_process():
    position = deal("yukon", 1)
    before = pickle.dumps(position)
    assert hash(position) == hash(deal("yukon", 1))
    assert pickle.dumps(position) == before
