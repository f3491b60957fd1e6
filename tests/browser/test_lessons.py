"""The first minute: the line for a first visitor, the lessons, and the help."""

import pytest
from playwright.sync_api import expect

from app.studies.course import LESSONS
from games import won_game
from player import PHONE, SMALL_PHONE, address_of
from yukon_core import VARIANTS, wording


def test_a_first_visitor_is_told_of_buried_cards_and_plays_each_lesson(visit):
    game = won_game()
    player = visit(address_of(game), (390, 844), touch=True, first_visit=True)
    player.is_told("any face-up card can move")
    stored = player.stored()
    player.press("Five short lessons")
    for lesson in LESSONS:
        for exercise in lesson.exercises:
            position = lesson.position_of(exercise)
            player.is_told(str(exercise.task))
            player.sees(position)
            if exercise.blame:
                player.move_by_taps(position, exercise.losing)
                player.is_told(str(exercise.blame))
                player.press("Try again")
            player.move_by_taps(position, exercise.right)
            player.sees(position.play(exercise.right))
            if exercise.praise and exercise is not LESSONS[-1].exercises[-1]:
                player.is_told(str(exercise.praise))
                player.press("Next")
    player.press("Back to my game")
    player.sees(game.positions[0])
    assert player.stored() == stored
    player.play(game, stop=1).reload().with_extras().press("Undo")
    player.reload().with_extras()
    expect(player["#message"]).to_be_hidden()


@pytest.mark.parametrize("size", [PHONE, SMALL_PHONE])
def test_the_first_visitors_line_leaves_the_menu_in_reach(visit, size):
    player = visit("", size, touch=True, first_visit=True).with_art()
    player.is_told("There is no stock")
    player.press("Menu")
    expect(player["#menu-dialog"]).to_be_visible()


def test_the_help_opens_on_the_variant_in_view_and_leads_to_a_lesson_that_keys_can_play(visit):
    game = won_game("russian")
    player = visit(address_of(game, 2))
    rules = player["#help-page [data-variant][open]"]
    player.open("Help")
    expect(rules).to_contain_text(str(wording.building_rule(VARIANTS["russian"])))
    player["#help-page"].get_by_text("Five short lessons").click()
    player.press("4. Keep a low card down")
    for key in ("6", "Enter", "3", "Tab", "Enter"):
        player.page.keyboard.press(key)
    player.is_told("Lesson 5 of 5")
    expect(player["#board"]).to_be_focused()
    player.open("Help")
    expect(rules).to_contain_text("How to play Yukon")
    player.press("Close")
    player.reload().sees(game.positions[2])
