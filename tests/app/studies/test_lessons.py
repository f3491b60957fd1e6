"""The first visitor's line and the lessons. The solver checks what they claim."""

from itertools import count

import pytest

from app.studies.course import LESSONS
from app.studies.lessons import WELCOME, WELCOME_FOLLOWED, welcome
from builder.page import first_deals
from fakes import Tab, tab_with
from games import won_game
from yukon_core import VARIANTS, deal, parse_move
from yukon_core.cards import code
from yukon_core.hints import locked_pairs
from yukon_core.solver import solve

EXERCISES = [(lesson, exercise) for lesson in LESSONS for exercise in lesson.exercises]
SEEING_THE_LOCK = LESSONS[-1].exercises[0]


def verdict(position):
    return solve(position, nodes=5000).verdict


@pytest.mark.parametrize(("lesson", "exercise"), EXERCISES)
def test_the_right_move_wins_the_blamed_one_loses_and_every_other_is_harmless(lesson, exercise):
    position = lesson.position_of(exercise)
    losing = exercise.losing
    assert {exercise.right, losing} <= set(position.moves())
    for move in position.moves():
        assert verdict(position.play(move)) == ("unwinnable" if move == losing else "winnable")
        assert move in (exercise.right, exercise.losing) or exercise.otherwise


def test_each_position_shows_what_its_lesson_says():
    jumble, deep, space, king, low, lock, _ = (each.position_of(e) for each, e in EXERCISES)

    def turns(position):
        return {
            str(m): position.hidden[m.source] for m in position.moves() if position.turns_a_card(m)
        }

    assert [code(card) for card in jumble.columns[1][1:]] == ["3D", "TC", "JD"]
    assert turns(jumble) == {"2-5x3": 1}
    assert turns(deep) == {"2-3": 1, "5-3x5": 4}
    assert space.play(parse_move("1-4")) == king
    assert (king.columns[0], turns(king)) == ((), {"3-1x9": 2})
    assert turns(low) == {"6-3": 5}
    assert not locked_pairs(lock)
    locked = lock.play(SEEING_THE_LOCK.right)
    places = locked_pairs(locked)[0].places
    assert {code(locked.columns[pile][index]) for pile, index in places} == {"9H", "4C", "5H"}
    assert (sum(locked.hidden), list(map(code, locked.columns[6][:3]))) == (2, ["3C", "TC", "9H"])


def test_the_whole_course_with_every_wrong_try_leaves_the_game_untouched():
    tab = tab_with(won_game(), 5)
    position, stored = tab.game.position, dict(tab.storage)
    tab.do("lesson")
    for lesson, exercise in EXERCISES:
        start = lesson.position_of(exercise)
        for wrong in set(start.moves()) - {exercise.right}:
            assert tab.play([wrong]).message.startswith("Not that one.")
            assert tab.message.endswith("cannot be won.") == (wrong == exercise.losing)
            assert tab.view.picture().position == start.play(wrong)
            tab.do("study-again")
        assert str(lesson.title) in tab.message
        assert tab.view.picture().position == start
        tab.play([exercise.right])
        if "study-next" in tab.view.actions():
            tab.do("study-next")
    assert (tab.message[-25:], tab.view.actions()) == ("That was the last lesson.", ["study-leave"])
    tab.do("study-leave")
    assert (tab.view.picture().position, tab.storage, tab.message) == (position, stored, "")


def test_a_lesson_outlasts_another_tab_and_gives_way_to_a_move_made_there():
    game = won_game()
    tab = tab_with(game, 5)
    tab.do("lesson")
    other = Tab(storage=tab.storage)
    tab.catch_up()
    assert tab.message.startswith("Lesson 1 of 5")
    other.play(game.moves()[5:6])
    tab.catch_up()
    assert (tab.stage.position, tab.message) == (game.positions[6], "")


def test_hint_shows_and_plays_the_lessons_move_and_undo_takes_it_back():
    tab = tab_with(won_game(), 5)
    tab.do("lesson", "1")
    start = tab.stage.position
    tab.do("hint")
    assert tab.message.endswith("Move the Q♠ to column 3.")
    tab.do("hint")
    assert tab.message.startswith("Well done.")
    tab.do("undo")
    assert (tab.stage.position, tab.game.move_count) == (start, 5)


def test_undo_restart_and_hint_are_lit_only_when_they_can_act_on_the_lesson():
    tab = tab_with(won_game(), 5)
    tab.do("lesson", "2")
    start = tab.stage.position

    def lit():
        return {command for command, usable in tab.view.usable().items() if usable} - {
            "coach",
            "new",
        }

    assert lit() == {"hint"}
    tab.play([parse_move("1-4"), parse_move("3-1x9")])
    assert lit() == {"undo", "restart"}
    tab.do("undo")
    assert tab.stage.position == start.play(parse_move("1-4"))
    for command in ("undo", "undo", "restart", "redo"):
        tab.do(command)
        assert (tab.stage.position, tab.game.move_count) == (start, 5)


def test_keys_that_read_the_game_repeat_the_lesson_instead():
    tab = tab_with(won_game(), 5)
    tab.do("lesson")
    for key in "ls":
        tab.speech.clear()
        tab.do("key", key)
        assert [said[:13] for said in tab.speech] == ["Lesson 1 of 5"]


def test_a_second_move_is_not_played_and_leaves_the_buttons():
    tab = Tab()
    tab.do("lesson", "1")
    after = tab.play([parse_move("5-3x5")]).stage.position
    tab.play(after.moves()[:1])
    assert (tab.stage.position, tab.view.actions()) == (after, ["study-next", "study-leave"])


def test_a_lesson_ends_the_show_outlasts_putting_away_and_gives_way_to_a_new_game():
    tab = Tab("variant=russian").with_solver()
    tab.do("show")
    tab.do("lesson")
    tab.do("put-away")
    tab.settle(9)
    assert (tab.message[:13], tab.game.move_count) == ("Lesson 1 of 5", 0)
    assert tab.message.endswith("The lessons follow Yukon’s rules.")
    tab.do("new")
    assert (tab.stage.study, tab.stage.position) == (None, tab.game.position)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_first_visitor_is_shown_a_buried_card_that_can_move_and_keeps_the_win(variant):
    tab = Tab(f"variant={variant}&deal={first_deals()[variant]}")
    welcome(tab.coach, first_deals()[variant])
    move = example_in(tab)
    assert (move.count > 1, tab.view.actions()) == (True, ["lesson"])
    assert verdict(tab.play([move]).game.position) == "winnable"
    assert (tab.message, tab.view.actions()) == (str(WELCOME_FOLLOWED), ["lesson"])
    assert tab.play(tab.game.position.moves()[:1]).view.actions() != ["lesson"]


def example_in(tab):
    ((source, index), _), ((target, _), _) = tab.marks
    return next(m for m in tab.game.position.moves_of(source, index) if m.target == target)


@pytest.mark.parametrize("number", [49, 89, 104, 162, *range(2, 14)])
def test_on_any_other_deal_an_example_waits_for_the_proof_that_it_keeps_the_win(number):
    tab = Tab(f"deal={number}").with_solver()
    welcome(tab.coach, 1)
    assert (tab.message, tab.marks) == (str(WELCOME), [])
    position = tab.game.position
    buried = [m for m in position.moves() if m.count > 1 and position.columns[m.target]]
    for _ in buried:
        tab.settle()
    if tab.marks:
        assert verdict(position.play(example_in(tab))) == "winnable"
    else:
        assert "winnable" not in [verdict(position.play(move)) for move in buried]


def test_an_example_never_comes_late_nor_fetches_the_solver():
    tab, embed = Tab("deal=617").with_solver(), Tab("deal=617&embed=1")
    for each in (tab, embed):
        welcome(each.coach, 1)
    tab.do("lesson")
    tab.settle()
    assert (tab.message[:8], embed.started, embed.marks) == ("Lesson 1", [], [])


def test_the_rule_is_told_even_where_no_buried_card_can_move():
    number = next(n for n in count(1) if [m.count for m in deal("russian", n).moves()] == [1, 1])
    tab = Tab(f"variant=russian&deal={number}")
    welcome(tab.coach, number)
    assert (tab.message, tab.marks, tab.view.actions()) == (str(WELCOME), [], ["lesson"])


@pytest.mark.parametrize("query", ["deal=617&moves=nonsense", "deal=0"])
def test_the_welcome_talks_over_nothing(query):
    tab = Tab(query)
    before = tab.message
    welcome(tab.coach, 1)
    assert tab.message == before != ""
