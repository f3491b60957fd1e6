from random import Random

import pytest

from endgames import can_be_won, small_endgame
from games import RULE_SETS
from hints.support import reshuffled, sketched, winning_lines
from yukon_core import VARIANTS
from yukon_core.hints import locked_pairs
from yukon_core.variants import ANY_RANK


def test_a_pair_is_named_with_the_cards_that_it_needs():
    (lock,) = locked_pairs(sketched("8H 6H 7H", "russian"))
    assert lock.places == [(0, 1), (0, 2), (0, 0)]
    assert lock.reason == (
        "The 6♥ and the 7♥ block the very cards that they need, so neither can ever get free. "
        "The 6♥ needs the 7♥. The 7♥ needs the 8♥."
    )


def test_one_card_can_lock_itself():
    (lock,) = locked_pairs(sketched("3H 7H"))
    assert lock.places == [(0, 1), (0, 0)]
    assert lock.reason == (
        "The 7♥ can never move: it has nothing left to move onto, "
        "and it covers a card that must go home first."
    )


def test_a_card_on_the_last_face_down_cards_does_not_name_them():
    (lock,) = locked_pairs(sketched("<8S> <3H> 7H"))
    assert lock.places == [(0, 2)]
    assert "every card that it fits on is under it" in lock.reason


def test_a_card_in_between_can_carry_the_blocker_away():
    position = sketched("8H 3H 7H | 6H 5H 4H", "russian")
    assert can_be_won(position)
    assert locked_pairs(position) == []


def test_a_card_that_is_locked_in_russian_escapes_to_a_space_in_queensland():
    assert locked_pairs(sketched("8H 6H 7H", "russian"))
    position = sketched("8H 6H 7H", "queensland")
    assert can_be_won(position)
    assert locked_pairs(position) == []


def test_no_position_on_a_winning_line_is_locked():
    assert not any(locked_pairs(position) for position, _ in winning_lines(200)[::15])


@pytest.mark.parametrize(
    "variant", [key for key in RULE_SETS if VARIANTS[key].space_ranks != ANY_RANK]
)
def test_a_locked_position_cannot_be_won(variant):
    found = 0
    for seed in range(300):
        position = small_endgame(variant, seed)
        locks = locked_pairs(position)
        again = locked_pairs(reshuffled(position, Random(seed)))
        assert list(map(vars, locks)) == list(map(vars, again))
        if locks:
            found += 1
            assert not can_be_won(position)
            assert all(i >= position.hidden[column] for lock in locks for column, i in lock.places)
    assert found >= 10
