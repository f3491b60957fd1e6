from itertools import islice

import pytest

from lost_games import OTHER_VARIANTS, YUKON, lost_game, played
from yukon_core import Game, parse_move
from yukon_core.habits import (
    COSTS,
    HABITS,
    NAMES,
    TAKEAWAYS,
    all_slips,
    costliest,
    count_by_habit,
    slip_slices,
)
from yukon_core.habits.slips import attempt_slips, suspects
from yukon_core.hints import fair_hint
from yukon_core.hints.slices import finished
from yukon_core.review import Review
from yukon_core.review.arrangements import arrangements
from yukon_core.review.plans import after
from yukon_core.table.studies.course import LESSONS


def slips_of(position, *moves):
    positions = [after(position, moves[:count]) for count in range(len(moves) + 1)]
    return finished(attempt_slips(positions, [(move,) for move in moves], 0))


@pytest.fixture(scope="module")
def reviewed():
    return [(game, all_slips(game)) for game in map(played, YUKON[:8])]


@pytest.mark.parametrize(
    ("lesson", "exercise", "habit", "words"),
    [
        (1, 0, "deep", "It takes the K♥ from the Q♠, which lies on 4 of them."),
        (2, 1, "king", "The K♣ turns no card up, and now there is no space for the K♦."),
        (3, 0, "keep", "The 3♠ goes home while the 2♥ could still use it"),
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
        (700002, 26, "place", "The 9♠ turns no card up, and it takes the 10♦ from the 9♣."),
        (700008, 7, "uncover", "It puts the 6♦ in one column with the 7♠"),
        (700008, 10, "uncover", "under the A♣. It covers the 8♥, which the 7♠ needs."),
    ],
)
def test_a_slip_says_what_the_move_took_away(number, turn, habit, words):
    (slip,) = [slip for slip in all_slips(lost_game(number)) if slip.turn == turn]
    assert (slip.habit, slip.clear) == (habit, True)
    assert words in str(slip.sentence)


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
    for slip in [slip for _, slips in reviewed for slip in slips[:2]]:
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
    game, slips = max(reviewed, key=lambda pair: len(pair[1]))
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
