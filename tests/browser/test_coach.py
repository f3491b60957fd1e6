"""The coach, with the real worker."""

from playwright.sync_api import expect

from games import won_game, yukon_game
from player import address_of

LOADING = 90_000


def with_solver(player):
    player.open("Can I still win?")
    player.is_told("Yes.", LOADING)
    return player


def win_by_hints(player):
    player["#board"].focus()
    while not player["html[data-won]"].count():
        player.page.keyboard.press("h")
        player.frame.wait_for_selector("[data-mark~=hint]")
        assert player["#notice-title"].inner_text() == "Winning hint."
        player.page.keyboard.press("h")


def test_a_losing_move_is_told_taken_back_and_the_game_won(visit):
    game = yukon_game("mistake")
    player = with_solver(visit(address_of(game, -1), solver=True))
    player.switch("Always say if I can still win")
    player.play(game, -1).is_told("No longer.")
    expect(player["#announcer"]).to_contain_text("No longer.")
    player.press("Take me back")
    player.is_told("gave it away")
    player.sees(game.positions[-2])
    win_by_hints(player)
    expect(player["#wins"]).to_have_text("1")


def test_quick_moves_never_get_a_stale_reply_and_show_me_can_be_taken_over(visit):
    game = won_game("double-yukon")
    player = with_solver(visit(address_of(game), (1000, 1400), solver=True))
    for cursor in range(12):
        player.page.keyboard.press("v")
        player.play(game, cursor, cursor + 1, player.move_by_drag)
        assert player["#notice"].is_hidden()
    player.page.wait_for_timeout(500)
    assert player["#notice"].is_hidden()
    player.open("Show me")
    player.press("Pause")
    player.frame.wait_for_selector("[data-mark~=hint]")
    moves = int(player["#moves"].inner_text())
    player.press("Step")
    expect(player["#moves"]).to_have_text(str(moves + 1))
    player.press("Go on")
    expect(player["#moves"]).not_to_have_text(str(moves + 1))
    player.press("Take over")
    player.is_told("Over to you.")
