"""Puzzles, the Practice page and a review's slips, in the real page."""

import pytest
from playwright.sync_api import expect

from games import won_game
from lost_games import lost_game
from player import PHONE, cards_of, own_game
from puzzlers import Puzzler
from yukon_core.puzzles import puzzle_named, puzzles

CHOICE = next(puzzle for puzzle in puzzles("yukon") if puzzle.tempting)


def make(player, position, moves):
    for move in moves:
        player.move_by_drag(position, move)
        position = position.play(move)


def stands(player, outcome):
    expect(player["html"]).to_have_attribute("data-puzzle", outcome)


def test_a_link_opens_its_puzzle_which_can_be_failed_solved_shared_and_left(visit):
    player = visit("puzzle=" + CHOICE.id, PHONE, touch=True)
    assert player["html"].get_attribute("data-puzzle") == "open"
    assert player.cards() == cards_of(CHOICE.position)
    make(player, CHOICE.position, [CHOICE.tempting])
    stands(player, "failed")
    player.press("Try again")
    make(player, CHOICE.position, CHOICE.solution)
    stands(player, "solved")
    player.press("Next")
    stands(player, "open")
    link = player.page.url.replace("solver=0&", "")
    player.open("Share")
    assert CHOICE.id != link.partition("puzzle=")[2] != ""
    expect(player["#shared-text"]).to_have_value(link)
    player.press("Close")
    player.press("Done")
    expect(player["html[data-puzzle]"]).to_have_count(0)
    player.page.wait_for_function("() => !location.search.includes('puzzle')")


# What lies at the middle of each card's rank, where that is not the card.
COVERED = """() => [...document.querySelectorAll(".lane[data-card]")].filter((card) => {
    const { x, y } = card.getBoundingClientRect();
    return document.elementFromPoint(x + 12, y + 16) !== card;
}).map((card) => card.dataset.card)"""


@pytest.mark.parametrize(("id", "size"), [("yukon-412", PHONE), ("yukon-1103", (360, 640))])
def test_a_task_hides_no_rank_and_a_long_reason_is_whole(visit, id, size):
    player, puzzle = visit("puzzle=" + id, size, touch=True), puzzle_named(id)
    player.page.wait_for_function(f"() => !({COVERED})().length")
    make(player, puzzle.position, puzzle.solution)
    player.press("Why?")
    player.is_told("The last move turns up the card under")
    for part in ("#message", "#message p"):
        assert player[part].evaluate("(part) => part.scrollHeight <= part.clientHeight + 2")


def test_a_link_to_no_puzzle_says_so_over_a_game(visit):
    player = visit("puzzle=yukon-99999")
    player.is_told("There is no puzzle")
    expect(player["#board"]).to_be_visible()


def test_puzzles_load_only_when_wanted_and_leave_the_game_alone(visit):
    game = won_game()
    player = visit(f"deal={game.number}").with_extras()
    player.play(game, stop=2)
    assert not [address for address in visit.requests if "puzzles-" in address]
    player.press("Coach")
    player["#coach-dialog [data-command=practice]"].click()
    player["#practice-variant"].select_option("russian")
    player["#practice-three"].focus()
    player.page.keyboard.press("Enter")
    stands(player, "open")
    while player["html"].get_attribute("data-puzzle") == "open":
        player.page.keyboard.press("h")
    expect(player["#announcer"]).to_contain_text("Solved.")
    player.open("Daily deal")
    player["#daily-variant"].select_option("russian")
    expect(player["#daily-three"]).to_contain_text("1 of 3 solved")
    player.press("Close")
    player.press("Done")
    player.sees(game.positions[2])


def test_a_review_leads_from_its_slips_to_practice_without_the_solver(visit):
    game = lost_game(700022)
    player = visit(saves=own_game(game, 7)).with_extras()
    player.press("Coach")
    player["#coach-dialog [data-command=review]"].click()
    player.press("Move 7")
    player.is_told("Move 7: a slip.")
    player.press("Show me")
    player.is_told("When two cards fit on the same card")
    player.press("Practise this")
    player.is_told("Two cards fit in one place")


def test_a_theme_outlasts_a_reload_and_a_puzzle_is_skipped_and_found_again(visit):
    player = visit("", PHONE).with_extras()
    player.open("Practice")
    player["#practice-theme"].select_option("king")
    player.page.get_by_label("Harder").check()
    player["#endless"].click()
    stands(player, "open")
    first = player.reload().cards()
    player.press("Skip")
    assert player.cards() != first
    assert player.page.url.endswith("&queue=king.harder")
    player.press("Previous")
    assert player.cards() == first
    player.press("Hint")
    player.press("Done")
    player.open("Practice")
    expect(player["#recent-puzzles button"]).to_contain_text(["Not solved"])
    player["#recent-puzzles button"].click()
    assert player.cards() == first


def test_records_draws_the_rating_and_leads_from_a_theme_to_its_puzzles(visit):
    puzzler = Puzzler("yukon", 1200, "space").practise(days=1, a_day=6)
    player = visit("", PHONE, saves=puzzler.tab.storage)
    player.open("Records")
    expect(player[".rating b"]).to_have_text(f"{puzzler.ratings()[-1]:,.0f}")
    expect(player["#pictures h3"]).to_have_text(["Puzzle rating", "Puzzles by theme"])
    player.press("Practise: Empty a column")
    stands(player, "open")
    assert player.page.url.endswith("&queue=space")


def test_the_result_of_todays_three_is_what_share_copies(visit):
    player = visit("", PHONE, permissions=["clipboard-read", "clipboard-write"]).with_extras()
    player.open("Practice")
    player["#practice-three"].click()
    for button in ("Next", "Next", "Share"):
        stands(player, "open")
        while player["html"].get_attribute("data-puzzle") == "open":
            player.page.keyboard.press("h")
        player.press(button)
    player.press("Copy the result")
    assert "☆☆☆ 0 of 3" in player.page.evaluate("navigator.clipboard.readText()")
