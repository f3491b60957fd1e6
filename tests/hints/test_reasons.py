from itertools import permutations
from random import Random

import pytest

from games import RULE_SETS
from hints.claims import check
from hints.support import hinted_game, moves_of, reshuffled, sketched, winning_lines
from lost_games import lost_game
from yukon_core import HOME, IllegalMove, deal
from yukon_core.hints import Advice, explain, fair_hint

pytestmark = pytest.mark.slow


def test_every_reason_along_winning_lines_is_true():
    forms = {form for position, line in winning_lines(6) for form in check(position, line)}
    assert forms >= {"goal", "safe", "frees", "prepares", "needs", "shallow"}


@pytest.mark.parametrize("variant", RULE_SETS)
def test_any_legal_move_has_a_true_reason(variant):
    for position, _ in hinted_game(variant)[::6]:
        assert all(check(position, [move]) for move in position.moves())


def test_a_reason_does_not_look_past_a_turned_card():
    random = Random(1)
    for position, line in winning_lines(4):
        assert explain(reshuffled(position, random), line) == explain(position, line)


@pytest.mark.parametrize(
    ("columns", "line", "text"),
    [
        (
            "<5C> <6C> 7C 9D 5D TC | 8D | <6D> 9C",
            "1-2x4",
            "To turn a card up in column 1: move the 7♣ pile onto the 8♦.",
        ),
        (
            "9H JS | QH | <7S> 8S",
            "1-2 3-1",
            "To turn the last face-down card (2 moves): move the J♠ onto the Q♥. "
            "That uncovers the 9♥, so the 8♠ can move onto it.",
        ),
        (
            "9C 3D | 4C | <5D> 2C 3C",
            "1-2 3-2x2",
            "Before you turn the last face-down card, move the 3♦ onto the 4♣. "
            "That uncovers the 9♣, so the 8♦ can move onto it.",
        ),
        (
            "8H | 9S TS | JH | <7S> <7H> KC",
            "2-3 1-2 4-1",
            "To empty column 1 for the K♣ (2 moves): move the 10♠ onto the J♥. "
            "That uncovers the 9♠, so the 8♥ can move onto it. "
            "Why not send the K♣ home? That leaves the Q♥ with nothing to move onto.",
        ),
        ("AH | 2S", "1-f", "It is safe to send the A♥ home. In a column, no card fits on an Ace."),
    ],
)
def test_the_wording(columns, line, text):
    assert explain(sketched(columns), moves_of(line)) == text


def test_safe_moves_come_as_one_hint_that_stops_at_a_turned_card():
    position = sketched("<JH> TH | TS | 9S 9H")
    advice = Advice(position, fair_hint(position).moves)
    assert advice.at_once == moves_of("3-f 3-f 1-f")
    assert str(advice.sentence) == (
        "It is safe to send the 9♥, the 9♠ and the 10♥ home. No card will need to move onto them. "
        "That also turns a card up in column 1."
    )


def test_a_nudge_gives_the_goal_and_not_the_move():
    advice = Advice(sketched("9H JS | QH | <6S> <7S> 8S"), moves_of("1-2 3-1"))
    assert str(advice.nudge) == (
        "Look for a way to turn a card up in column 3. It can be done in 2 moves."
    )


def test_a_move_proved_to_lose_is_named():
    position = sketched("9H JS | QH | <7S> 8S | JC | 7D 6C | 7H")
    advice = Advice(position, moves_of("5-6 1-2"), *moves_of("4-2"))
    assert str(advice.caution) == (
        "Why not move the J♣ onto the Q♥? It would lose the game."
        " It covers the Q♥, and the J♠ has nowhere else to go."
    )


def test_there_must_be_a_legal_move_to_explain():
    with pytest.raises(ValueError, match="no move"):
        explain(deal("yukon", 1), [])
    with pytest.raises(IllegalMove):
        explain(deal("yukon", 1), moves_of("1-1"))


def test_a_list_of_cards_gives_every_column_or_none():
    assert (
        "the A♦ in column 11 and the A♥ in column 12" in fair_hint(deal("triple-yukon", 13)).reason
    )


def test_a_rival_for_the_hinted_place_is_not_blamed_for_taking_it():
    position = deal("russian", 112)
    for move in moves_of(
        "6-f 6-f 7-5x5 7-4 5-7x8 6-5 5-6x3 4-5x3 7-4 6-7x2 3-6x3 7-3x5 2-7x5 3-2x7 3-7 3-2"
    ):
        position = position.play(move)
    line, (losing,) = moves_of("5-3x2 6-5 7-6x2 6-7x7"), moves_of("5-3x4")
    assert check(position, line, losing)
    caution = Advice(position, line, losing).caution
    assert str(caution) == "Why not move the K♥ pile to the empty column 3? It would lose the game."


@pytest.mark.parametrize("variant", RULE_SETS)
def test_no_caution_blames_a_move_for_what_the_hinted_one_does_too(variant):
    for position, _ in hinted_game(variant)[::4]:
        pairs = [
            (a, b) for a, b in permutations(position.moves(), 2) if a.target == b.target != HOME
        ]
        # A space that takes any card makes hundreds of pairs, all much alike.
        for hinted, other in pairs[:: 1 + len(pairs) // 40]:
            assert str(Advice(position, [hinted], other).caution).endswith("lose the game.")
            assert check(position, [hinted], other)


def test_two_copies_of_a_card_never_go_by_one_name():
    position = lost_game(800003, "triple-yukon").positions[78]
    hint = fair_hint(position)
    assert check(position, hint.moves)
    assert all(check(position, [move]) for move in position.moves())
