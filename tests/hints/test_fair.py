import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from endgames import small_endgame
from games import RULE_SETS
from hints.support import hinted_game, moves_of, reshuffled, sketched
from yukon_core import HOME, VARIANTS, deal
from yukon_core.hints import explain, fair_hint, fair_hint_slices


@settings(derandomize=True, deadline=None, max_examples=40, database=None)
@given(st.sampled_from(RULE_SETS), st.integers(0, 59), st.booleans(), st.randoms())
def test_shuffling_the_hidden_cards_changes_nothing(variant, moves_in, quick, random):
    game = hinted_game(variant)
    position, _ = game[moves_in % len(game)]
    assert fair_hint(reshuffled(position, random), quick) == fair_hint(position, quick)


@pytest.mark.parametrize("variant", RULE_SETS)
def test_a_plan_is_legal_and_stops_at_its_progress(variant):
    for position, hint in hinted_game(variant):
        assert hint.reason == explain(position, hint.moves)
        for move in hint.moves[:-1]:
            assert not position.turns_a_card(move)
            position = position.play(move)
        last = hint.moves[-1]
        assert last in position.moves()
        assert last.target == HOME or position.turns_a_card(last)


@pytest.mark.parametrize("variant", RULE_SETS)
def test_asking_afresh_after_every_move_never_loops(variant):
    starts = [small_endgame(variant, seed) for seed in range(30)]
    if VARIANTS[variant].decks < 3:
        starts.append(deal(variant, 2))
    for position in starts:
        seen = set()
        while hint := fair_hint(position, quick=True):
            assert position not in seen
            seen.add(position)
            position = position.play(hint.moves[0])


def test_keeping_to_the_plans_never_loops_and_can_win():
    wins = 0
    for number in range(1, 7):
        position, seen = deal("yukon", number), set()
        while hint := fair_hint(position, quick=True):
            assert position not in seen
            seen.add(position)
            for move in hint.moves:
                position = position.play(move)
        wins += position.won
    assert wins


def test_there_is_no_hint_when_only_pointless_moves_are_left():
    position = sketched("<JH> QH | KH")
    assert position.moves()
    assert fair_hint(position) is None


def test_there_is_no_hint_once_the_game_is_won():
    assert fair_hint(sketched("KH").play(moves_of("1-f")[0])) is None


def test_the_deepest_column_is_turned_first():
    hint = fair_hint(sketched("<9S> JH | <9H> <TS> <TH> JS | KS QH | KH QS"))
    assert list(hint.moves) == moves_of("2-3")


@pytest.mark.parametrize("quick", [True, False])
def test_slices_come_to_the_same_hint(quick):
    position, results = deal("yukon", 617), []

    def run():
        results.append((yield from fair_hint_slices(position, quick)))

    assert set(run()) == {None}
    assert results == [fair_hint(position, quick)]
