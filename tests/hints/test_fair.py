from hashlib import sha256

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from endgames import can_be_won, small_endgame
from games import RULE_SETS
from hints.support import hinted_game, moves_of, reshuffled, sketched
from yukon_core import HOME, VARIANTS, Move, deal, parse_board
from yukon_core.hints import explain, fair_hint, fair_hint_slices
from yukon_core.plans.lines import after, is_swap
from yukon_core.solver import strategy

pytestmark = pytest.mark.slow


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


def followed(position, every_move=False):
    """Where the full hints lead, and the plans on the way."""
    plans, seen = [], set()
    while hint := fair_hint(position):
        assert position not in seen
        seen.add(position)
        plans.append(hint.moves)
        position = after(position, hint.moves[:1] if every_move else hint.moves)
    return position, plans


def ending(variant, foundations, *columns):
    spaces = [":"] * (7 - len(columns))
    return parse_board("\n".join([f"Foundations: {foundations}", *columns, *spaces]), variant)


# The planner's own plan loses each of these.
TRAPS = [
    ending("alaska", "C-8 D-K H-K S-8", "KS TS 9S QS", "<TC> JS KC JC", "9C QC"),
    ending("russian", "C-K D-K H-K S-2", "<KS> 9S 4S QS 6S 8S", "3S TS JS 5S 7S"),
    ending("russian", "C-5 D-K H-K S-9", "<KS> QC JC 8C 9C 7C JS", "TS KC 6C TC QS"),
    ending("roslin", "C-6 D-K H-9 S-K", "KH QC TC JC", "<8C> JH", "QH KC TH", "7C 9C"),
]


@pytest.mark.parametrize("every_move", [False, True])
@pytest.mark.parametrize("position", TRAPS)
def test_with_every_card_known_the_full_hints_win(position, every_move):
    assert not can_be_won(after(position, fair_hint(position, quick=True).moves))
    assert followed(position, every_move)[0].won


def test_two_face_down_cards_are_not_known():
    """The solver would play these two differently."""
    one, other = (
        ending("russian", "C-K D-A H-K S-K", f"{down} 7D 9D 2D 8D JD TD 5D QD KD 6D")
        for down in ("<3D> <4D>", "<4D> <3D>")
    )
    assert fair_hint(one) == fair_hint(other)


def test_a_first_move_that_does_not_lose_is_never_overruled():
    """Or a deal that the planner wins, when asked after every move, might cease to be fair."""
    position = TRAPS[2]
    assert fair_hint(position).moves[0] == fair_hint(position, quick=True).moves[0]


@pytest.mark.parametrize("position", TRAPS)
def test_the_hints_never_loop_however_the_solver_wanders(position, monkeypatch):
    decide = strategy.decide

    def there_and_back(start, **how):
        line = yield from decide(start, **how)
        for move in start.moves() if line else ():
            back = Move(move.target, move.source, move.count)
            if is_swap(start, move) and start.play(move).allows(back):
                return (move, back, *line)
        return line

    monkeypatch.setattr(strategy, "decide", there_and_back)
    followed(position, every_move=True)


@pytest.mark.parametrize(
    ("variant", "digest"),
    [
        ("yukon", "a529635c"),
        ("russian", "80fdb45f"),
        ("alaska", "e1651c82"),
        ("roslin", "79cd2bae"),
        ("queensland", "aae07fda"),
        ("double-russian", "8568259d"),
    ],
)
def test_the_plans_are_those_that_the_fair_marks_were_made_with(variant, digest):
    """If they must change, make the marks again with `python -m tools.catalogue`."""
    _, plans = followed(deal(variant, 2))
    assert sha256(str(plans).encode()).hexdigest()[:8] == digest
