"""One new row is a whole variant: here, eight columns, with a space open to any card."""

from collections import Counter
from random import Random

import pytest

from endgames import can_be_won, endgame, plain_verdict
from naive import naive_moves
from yukon_core import HOME, VARIANTS, Position, deal, format_board, parse_board, wording
from yukon_core.cards import ACE, PACK, RANKS
from yukon_core.endings import is_dead_end, way_home
from yukon_core.hints import fair_hint, locked_pairs, safe_moves
from yukon_core.solver import solve
from yukon_core.variants import ANY_RANK, HIGHER, SAME_SUIT, Tableau, Variant

EIGHT_COLUMNS = Tableau((0, 1, 2, 3, 3, 3, 4, 4), (4,) * 8)
ROOMY = Variant("roomy", "Roomy", 1, HIGHER, SAME_SUIT, ACE, EIGHT_COLUMNS, ANY_RANK)


@pytest.fixture(autouse=True)
def _listed(monkeypatch):
    monkeypatch.setitem(VARIANTS, ROOMY.id, ROOMY)


def result_of(slices):
    try:
        while True:
            next(slices)
    except StopIteration as done:
        return done.value


def crowded(seed):
    """An endgame with a card or more in every column, so that a space must be earned."""
    random, start = Random(seed), endgame("roomy", seed, foundations=(4, 4), size=(16, 22))
    cards = [card for column in start.columns for card in column]
    columns = tuple(tuple(cards[first::8]) for first in range(8))
    hidden = tuple(random.randrange(len(column)) for column in columns)
    return Position(ROOMY, columns, hidden, start.foundations)


def test_it_is_dealt_and_read_back():
    position = deal("roomy", 1)
    assert [len(column) for column in position.columns] == [4, 5, 6, 7, 7, 7, 8, 8]
    assert position.hidden == EIGHT_COLUMNS.face_down
    assert sorted(card for column in position.columns for card in column) == list(PACK)
    assert parse_board(format_board(position), "roomy") == position
    assert "Any card can fill an empty column." in map(str, wording.rules(ROOMY))


def test_its_moves_and_hints_are_those_of_the_naive_generator():
    spaces_filled = 0
    for position in [deal("roomy", number) for number in (1, 2)] + list(map(crowded, range(12))):
        seen = set()
        while hint := fair_hint(position, quick=True):
            expected = naive_moves(format_board(position), "russian", RANKS)
            assert sorted(map(str, position.moves())) == sorted(expected)
            assert all(map(position.allows, position.moves()))
            assert position not in seen
            seen.add(position)
            move = hint.moves[0]
            assert str(move) in expected
            spaces_filled += move.target != HOME and not position.columns[move.target]
            position = position.play(move)
    assert spaces_filled > 10


def test_every_proof_agrees_with_an_unpruned_search():
    met = Counter()
    for position in [*map(crowded, range(120)), *(deal("roomy", n) for n in range(1, 20))]:
        verdict = plain_verdict(position, 300)
        if verdict == "unknown":
            continue
        result = solve(position, nodes=20_000)
        assert result.verdict == verdict
        met[verdict] += 1
        if verdict == "unwinnable":
            continue
        for move in result.moves:
            assert not locked_pairs(position)
            assert not result_of(is_dead_end(position))
            if sum(map(len, position.columns)) < 7:
                met["way home"] += bool(result_of(way_home(position)))
                for safe in safe_moves(position):
                    met["safe"] += 1
                    assert can_be_won(position.play(safe))
            position = position.play(move)
        assert position.won
    assert min(met.values()) >= 3, met
    assert len(met) == 4


def test_a_card_that_would_be_locked_in_russian_escapes_to_a_space():
    board = "Foundations: C-K D-K H-5 S-K\nKH QH JH TH 9H 8H 6H 7H" + "\n:" * 6
    assert locked_pairs(parse_board(board, "russian"))
    assert result_of(is_dead_end(parse_board(board, "russian")))
    position = parse_board(board + "\n:", "roomy")
    assert not locked_pairs(position)
    assert not result_of(is_dead_end(position))
    assert solve(position, nodes=100).verdict == "winnable"
