"""The coach's one place, with the real worker."""

from urllib.parse import quote

from playwright.sync_api import expect

from devices import SAVE_DATA
from games import won_game, yukon_game
from player import PHONE, SMALL_PHONE, address_of, card_at
from yukon_core import parse_board, parse_move


def ask(player, service):
    player.press("Coach")
    player["#coach-dialog"].get_by_role("button", name=service).click()


def test_a_losing_move_is_told_and_taken_back_and_a_nudge_leads_on(visit):
    game = yukon_game("mistake")
    player = visit(address_of(game, -1), solver=True, scripts=[SAVE_DATA])
    ask(player, "Can I still win?")
    player.is_told("Yes.")
    player.switch("Always say if I can still win")
    player.play(game, -1).is_told("No longer.")
    expect(player["#announcer"]).to_contain_text("No longer.")
    player.press("Take me back")
    player.is_told("is what lost it.")
    player.sees(game.positions[-2])
    ask(player, "Nudge")
    player.is_told("Press Hint to see the move.")
    expect(player["#arrows .arrow"]).to_have_count(0)
    player.press("Hint")
    expect(player["html"]).to_have_attribute("data-hint", "winning")
    expect(player["#arrows .arrow"]).to_have_count(1)


def test_a_fair_hint_searches_once_every_card_is_known(visit):
    """The quick hint, 1-2x2, loses."""
    board = "Foundations: C-K D-K H-K S-2\n<KS> 9S 4S QS 6S 8S\n3S TS JS 5S 7S" + "\n:" * 5
    player = visit(f"variant=russian&board={quote(board)}", solver=True, scripts=[SAVE_DATA])
    player.switch("Fair hints only")
    ask(player, "Can I still win?")
    player.is_told("Yes.")
    player.press("Hint")
    expect(player["html"]).to_have_attribute("data-hint", "fair")
    player.press("Hint")
    player.sees(parse_board(board, "russian").play(parse_move("2-1")))


def test_quick_moves_never_get_a_stale_reply_and_the_solver_can_be_taken_over_from(visit):
    game = won_game()
    player = visit(address_of(game), solver=True, scripts=[SAVE_DATA])
    player.with_extras()["#board"].focus()
    for cursor in range(3):
        player.page.keyboard.press("v")
        player.play(game, cursor, cursor + 1, player.move_by_drag)
        assert player["#message"].is_hidden()
    player.page.wait_for_timeout(500)
    assert player["#message"].is_hidden()
    ask(player, "Watch the coach")
    player.press("Pause")
    player.frame.wait_for_selector("[data-mark~=hint]")
    for control in ("Step", "Go on"):
        moves = player["#moves"].inner_text()
        player.press(control)
        expect(player["#moves"]).not_to_have_text(moves)
    player.press("Take over")
    player.is_told("Over to you.")


STOPPABLE_CLOCK = """{
    const real = performance.now.bind(performance);
    performance.now = () => window.stoppedAt ?? real();
}"""
STOP_THE_CLOCK, FIVE_SECONDS = "window.stoppedAt = performance.now()", "stoppedAt += 5000"
"""So that a step of a plan lasts until the test has looked at it."""

COVERED = """() => {
    const message = document.getElementById("message").getBoundingClientRect();
    return [...document.querySelectorAll("[data-pile]:is([data-mark*=hint], [data-mark~=named])")]
        .filter((card) => {
            const { left, right, top } = card.getBoundingClientRect();
            return left < message.right && right > message.left
                && top < message.bottom && top + 14 > message.top;
        }).map((card) => card.dataset.card);
}"""


def test_why_moves_the_cards_and_whatever_interrupts_it_finds_the_game_as_it_was(visit):
    game = won_game()
    position = game.positions[20]
    player = visit(address_of(game, 20), PHONE, touch=True, motion=True, scripts=[STOPPABLE_CLOCK])
    player.with_extras().frame.evaluate(STOP_THE_CLOCK)
    player.press("Hint")
    player.press("Why?")
    for interrupt in (
        lambda: player.press("Undo"),
        lambda: player.press("Restart"),
        lambda: player.page.keyboard.press("u"),
        lambda: player.page.touchscreen.tap(*player.point(card_at(1, 2))),
    ):
        player.press("Show the plan")
        player.is_told("Step 1 of 2.")
        player.frame.evaluate(FIVE_SECONDS)
        player.is_told("Step 2 of 2.")
        player.sees(position.play(parse_move("4-5x11")))
        interrupt()
        player.is_told("To turn a card up in column 4")
        player.sees(position)
        expect(player["[data-mark~=held]"]).to_have_count(0)
    player["#board"].press("e")
    player.is_told("Step 1 of 2.")
    player.frame.evaluate(FIVE_SECONDS)
    player.is_told("Step 2 of 2.")
    player.reload().sees(position)


def test_a_hint_and_its_reason_cover_no_card_that_they_mark(visit):
    player = visit(address_of(won_game(), 20), SMALL_PHONE, touch=True, scripts=[STOPPABLE_CLOCK])
    player.with_extras().frame.evaluate(STOP_THE_CLOCK)
    for _ in range(4):
        for button in ("Hint", "Why?"):
            if not player.button(button).is_visible():
                continue  # A hint that speaks for itself has no Why?.
            player.press(button)
            player.frame.wait_for_selector("html[data-hint]:not([data-hint=''])")
            player.frames_pass()
            assert player.frame.evaluate(COVERED) == []
        player.press("Hint")
