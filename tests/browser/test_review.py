"""The review, with the real worker."""

from playwright.sync_api import expect

from devices import SAVE_DATA
from games import won_game
from lost_games import lost_game
from player import LAPTOP, PHONE, address_of, card_at, own_game
from yukon_core import parse_move

LOADING = 90_000
LOST_AT, BETTER = 46, parse_move("6-4")


def test_lose_review_try_again_and_play_on(visit):
    game = lost_game(700042)
    before = game.positions[LOST_AT]
    player = visit(address_of(game, -1), PHONE, touch=True, solver=True, scripts=[SAVE_DATA])
    player.play(game, -1).is_told("Dead end.")
    saved = player.saved_game()["turns"]
    player.press("Review")
    rows = player["#report .line"]
    expect(rows.first).to_be_visible()
    places = [row.bounding_box() for row in rows.all()]
    player.is_told("That was a mistake", LOADING)
    expect(player["#report"]).not_to_contain_text("Looking")
    assert [row.bounding_box() for row in rows.all()] == places
    for key in ("Tab", "Enter"):
        player.page.keyboard.press(key)
    player.is_told(f"Lost at move {LOST_AT + 1}.")
    player.sees(before)
    player.page.keyboard.press("Enter")
    expect(player["#report-turning-point"]).to_be_focused()

    timeline = player.frame.get_by_role("slider", name="Timeline")
    timeline.press("ArrowRight")
    expect(timeline).to_have_attribute(
        "aria-valuetext",
        f"Before move {LOST_AT + 2} of {game.cursor}. The game could not be won from here.",
    )
    player.sees(game.positions[LOST_AT + 1])
    timeline.tap(position={"x": 3, "y": 30})
    player.sees(game.positions[0])
    player.press("Next move")
    player.sees(game.positions[1])
    player.press("Summary")
    player["#report-turning-point"].tap()

    player.press("Try again")
    expect(player["#board"]).to_be_focused()
    player.tap(card_at(BETTER.source, len(before.columns[BETTER.source]) - 1))
    player["#board"].press("Escape")  # It puts the card down, and the review stays.
    player.move_by_taps(before, BETTER)
    player.is_told("keeps the win")
    expect(player["#do-review-play-on"]).to_be_visible()
    player.press("Why?")
    player.is_told("leaves the 5♥ with nothing to move onto")
    expect(player["[data-mark~=named]"]).to_have_count(2)

    player.move_by_taps(before, BETTER)
    player.press("Hint")
    player.is_told("Winning hint.")
    player.press("Hint")
    player.is_told("Exploring. From here the game can be won.")
    player.press("Back to the review")
    player.sees(before)
    player.move_by_drag(before, BETTER)
    assert player.saved_game()["turns"] == saved
    player.press("Play on from here")
    player.sees(before.play(BETTER))


def test_a_won_game_is_reviewed_from_the_records_and_left_as_it_was(visit):
    game = won_game()
    player = visit("", PHONE, solver=True, saves=own_game(game, -1), scripts=[SAVE_DATA])
    player.with_extras().play(game, -1).has_won()
    timeline = player.frame.get_by_role("slider", name="Timeline")
    player.open("Records")
    stored = player.stored()
    player.press(f"Review: deal {game.number}")
    timeline.press("End")
    player.resize(LAPTOP)
    player.frame.get_by_role("listbox", name="Moves").get_by_role("option").nth(2).click()
    player.is_told("Won in")
    player.sees(game.positions[2])
    player["#board"].press("Escape")
    expect(timeline).to_be_hidden()
    player.has_won()
    assert player.stored() == stored
