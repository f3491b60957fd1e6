from itertools import islice

import pytest

from app.studies.course import LESSONS
from lost_games import OTHER_VARIANTS, YUKON, lost_game, played
from yukon_core import Game, parse_move
from yukon_core.habits import (
    COSTS,
    HABITS,
    NAMES,
    TAKEAWAYS,
    all_slips,
    attempt_slips,
    costliest,
    count_by_habit,
    slip_slices,
    suspects,
)
from yukon_core.hints import fair_hint
from yukon_core.plans.lines import after, carried_over, finished
from yukon_core.review import Review
from yukon_core.review.blame import arrangements


def slips_of(position, *moves):
    positions = [after(position, moves[:count]) for count in range(len(moves) + 1)]
    return finished(attempt_slips(positions, [(move,) for move in moves], 0))


@pytest.fixture(scope="module")
def reviewed():
    return [(game, all_slips(game)) for game in map(played, YUKON[:8])]


@pytest.mark.parametrize(
    ("lesson", "exercise", "habit", "words"),
    [
        (1, 0, "deep", "5 has more face-down cards. It covers the K♥, and the Q♠ has nowhere"),
        (2, 1, "king", "It fills the only empty column, and the K♦ has nowhere else to go."),
        (3, 0, "keep", "send the 3♠ home. That leaves the 2♥ with nothing to move onto."),
    ],
)
def test_a_lesson_s_wrong_move_shows_its_habit_and_its_right_one_none(
    lesson, exercise, habit, words
):
    task = LESSONS[lesson].exercises[exercise]
    position = LESSONS[lesson].position_of(task)
    (slip,) = slips_of(position, task.losing)
    assert slip.habit == habit
    assert words in str(slip.sentence)
    assert slips_of(position, task.right) == []


@pytest.mark.parametrize(
    ("number", "turn", "habit", "words"),
    [
        (700008, 18, "place", "It covers the 7♥, and the 6♣ has nowhere else to go."),
        (700008, 7, "uncover", "Then the 6♦ cannot move onto the 7♠: they are in one column."),
    ],
)
def test_a_slip_says_what_the_move_took_away(number, turn, habit, words):
    (slip,) = [slip for slip in all_slips(lost_game(number)) if slip.turn == turn]
    assert (slip.habit, slip.clear) == (habit, True)
    assert words in str(slip.sentence)


def test_a_needless_move_is_told_as_that_with_what_it_cost_and_the_player_s_own_plan():
    (slip,) = [slip for slip in all_slips(lost_game(700002)) if slip.turn == 26]
    assert str(slip.sentence) == (
        "There was no need to move the 9♠. It covers the 10♦, and the 9♣ has nowhere else to go. "
        "That card was still stuck 7 moves later."
    )
    assert " ".join(map(str, slip.better)) == "3-1x5 2-3x2 6-2x15 7-6"


def test_a_better_plan_that_the_player_goes_on_to_make_was_not_missed(reviewed):
    slips = [slip for _, found in reviewed for slip in found]
    tried = 0
    for slip in [slip for slip in slips if not slip.clear and not slip.needless]:
        if rest := carried_over(slip.position, slip.better, [slip.move]):
            tried += 1
            again = slips_of(slip.position, slip.move, *rest)
            assert all(each.needless for each in again if each.turn == 0)
    assert tried > 3


def test_a_face_down_ace_needs_no_place():
    assert 15 not in [slip.turn for slip in all_slips(lost_game(700002))]


def test_every_habit_has_its_words_and_a_cost():
    assert set(NAMES) == set(TAKEAWAYS) == {habit for habit, _ in COSTS["yukon"]} == set(HABITS)


def test_a_slip_names_its_turn_and_a_plan_that_turns_a_card(reviewed):
    assert sum(len(slips) for _, slips in reviewed) > 15
    for game, slips in reviewed:
        for slip in slips:
            assert (slip.position, slip.move) == (game.positions[slip.turn], *game.turns[slip.turn])
            assert slip.better[0] != slip.move
            before = after(slip.position, slip.better[:-1])
            assert before.hidden == slip.position.hidden
            assert before.turns_a_card(slip.better[-1])


def test_a_slip_is_the_same_however_the_face_down_cards_lie(reviewed):
    for slip in [slip for _, slips in reviewed for slip in slips[:2] if not slip.needless]:
        for position in islice(arrangements(slip.position), 2):
            (same,) = slips_of(position, slip.move)
            assert (same.habit, same.better, same.clear) == (slip.habit, slip.better, slip.clear)
            assert same.sentence == slip.sentence


def test_a_move_that_the_player_s_own_plan_needs_is_no_slip():
    game = Game("yukon", 2)
    first, *rest = map(parse_move, ("6-7x3", "5-6x5"))
    assert slips_of(game.position, first)
    assert 0 not in [slip.turn for slip in slips_of(game.position, first, *rest)]


def test_the_costliest_come_first_and_a_review_has_three_before_any_verdict(reviewed):
    for _, slips in reviewed:
        costs = [COSTS["yukon"][slip.habit, slip.clear] for slip in slips]
        assert costs == sorted(costs, reverse=True)
        assert sum(count_by_habit(slips).values()) == len(slips)
    game, slips = max(reviewed, key=lambda pair: (len(costliest(pair[1])), len(pair[1])))
    found = Review(game)
    next(_ for _ in found.work() if found.slips)
    assert len(slips) > len(found.slips) == 3
    assert found.slips == costliest(slips)
    assert found.slips[0] == slips[0]
    assert found.losing_turn is None


def test_only_the_present_attempt_counts_up_to_the_cursor():
    game = played(YUKON[0])
    moves, turns = game.moves(), sorted(slip.turn for slip in all_slips(game))
    game.restart()
    assert all_slips(game) == []
    for move in moves:
        game.play(move)
    game.go_to(game.attempt_start + turns[-1])
    search = slip_slices(game)
    game.go_to(0)
    again = {slip.turn - len(moves) - 1 for slip in finished(search)}
    assert turns[0] in again
    assert max(again) < turns[-1]


def test_a_habit_is_named_only_where_its_cost_was_measured():
    game = played(next(entry for entry in OTHER_VARIANTS if entry["variant"] == "moosehide"))
    assert finished(suspects(game.positions, game.turns, 0))
    assert all_slips(game) == []


def test_following_the_fair_hints_makes_no_slip():
    game = Game("yukon", 3)
    while hint := fair_hint(game.position):
        for move in hint.moves:
            game.play(move)
    assert game.cursor > 50
    assert all_slips(game) == []
