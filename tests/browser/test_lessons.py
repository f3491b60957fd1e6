"""The first minute: the line for a first visitor, the lessons, and the help."""

from playwright.sync_api import expect

from app.studies.course import LESSONS
from games import won_game
from player import PHONE, SMALL_PHONE, address_of
from yukon_core import VARIANTS, wording


def test_a_first_visitor_is_told_of_buried_cards_and_plays_a_lesson(visit):
    game = won_game()
    player = visit(address_of(game), (390, 844), touch=True, first_visit=True)
    player.is_told("any face-up card can move")
    stored = player.stored()
    player.press("Five short lessons")
    for exercise in LESSONS[0].exercises:
        position = LESSONS[0].position_of(exercise)
        player.is_told(str(exercise.task))
        player.sees(position)
        player.move_by_taps(position, exercise.right)
        player.sees(position.play(exercise.right))
        if exercise.praise:
            player.is_told(str(exercise.praise))
            player.press("Next")
    player.is_told("Lesson 2 of 5")
    player["#do-study-leave"].click()
    player.sees(game.positions[0])
    assert player.stored() == stored
    player.play(game, stop=1).press("Undo")
    player.reload().with_extras()
    expect(player["#message"]).to_be_hidden()


def test_the_first_visitors_line_leaves_the_menu_in_reach(visit):
    player = visit("", PHONE, touch=True, first_visit=True).with_art()
    for size in (PHONE, SMALL_PHONE):
        player.resize(size)
        player.is_told("There are no cards to draw")
        player.button("Menu").click(trial=True)


def test_the_help_opens_on_the_variant_in_view_and_leads_to_a_lesson_that_keys_can_play(visit):
    game = won_game("russian")
    player = visit(address_of(game, 2))
    rules = player["#help-page [data-variant][open]"]
    player.open("Help")
    expect(rules).to_contain_text(str(wording.building_rule(VARIANTS["russian"])))
    expect(player["#help-page figure:visible"].first).to_be_visible()
    names = player["#help-page h3"].all_text_contents()
    assert [names.count(variant.name) for variant in VARIANTS.values()] == [1] * len(VARIANTS)
    player["#help-page"].get_by_text("Five short lessons").click()
    player.press("4. Don’t hurry cards home")
    for key in ("6", "Enter", "3", "Tab", "Enter"):
        player.page.keyboard.press(key)
    player.is_told("Lesson 5 of 5")
    expect(player["#board"]).to_be_focused()
    player.open("Help")
    expect(rules).to_contain_text("How to play Yukon")
    player.press("Close")
    player.reload().sees(game.positions[2])
