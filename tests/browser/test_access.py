"""Without a mouse, without sight."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from games import won_game
from player import PAGES, PHONE, address_of
from yukon_core import HOME

GAME = won_game()

CONTRAST = """(selector) => {
    const light = (...layers) => {
        const pen = new OffscreenCanvas(1, 1).getContext("2d");
        for (pen.fillStyle of layers) pen.fillRect(0, 0, 1, 1);
        const linear = (channel) => ((channel / 255 + .055) / 1.055) ** 2.4;
        const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map(linear);
        return .2126 * r + .7152 * g + .0722 * b + .05;
    };
    const text = getComputedStyle(document.querySelector(selector)).color;
    const behind = [document.body, game].map((layer) => getComputedStyle(layer).backgroundColor);
    return light(text) / light(...behind);
}"""


def no_violations(player):
    results = Axe().run(player.page, options={"resultTypes": ["violations"], "preload": False})
    assert results.violations_count == 0, results.generate_report()


def test_a_game_is_won_by_keys_alone(visit):
    player = visit(address_of(GAME)).with_extras()
    for position, (move,) in zip(GAME.positions, GAME.turns):
        keys = [str(move.source + 1)] + ["ArrowUp"] * (move.count - 1)
        if move.target == HOME:
            keys += ["f"]
        else:
            step = move.target - move.source
            keys += ["Enter"] + ["ArrowRight" if step > 0 else "ArrowLeft"] * abs(step) + ["Space"]
        for key in keys:
            player.page.keyboard.press(key)
        player.sees(position.play(move))
    player.has_won()
    expect(player["#announcer"]).to_contain_text("You won!")
    player.page.keyboard.press("Control+z")
    player.sees(GAME.positions[-2])
    for key in ("y", "Tab", "Enter"):
        player.page.keyboard.press(key)
    expect(player["#moves"]).to_have_text("0")
    expect(player["#board"]).to_be_focused()


def test_a_screen_reader_gets_names_headings_and_one_live_region(visit):
    player = visit("deal=617").with_extras()
    expect(player["[aria-live]"]).to_have_count(1)
    expect(player["#board [tabindex]"]).to_have_count(0)
    player.page.keyboard.type("6")
    player.page.keyboard.press("Home")
    active = player["#" + player["#board"].get_attribute("aria-activedescendant")]
    expect(active).to_have_accessible_name("5 of hearts, column 6, 4 cards on it")
    player.page.keyboard.type("b")
    expect(player["#announcer"]).to_contain_text("Turned up the 3 of hearts in column 6.")
    expect(player["#position"]).to_contain_text("Column 64 face down, 3 of hearts.")
    player.page.keyboard.type("h")
    expect(player["#announcer"]).to_contain_text("Fair hint.")


def test_what_follows_a_move_is_added_to_its_announcement(visit):
    player = visit(address_of(GAME, -2)).with_extras().play(GAME, -2, -1)
    expect(player["#announcer"]).to_contain_text(re.compile("from column.* Auto Play can finish"))


def test_clicks_with_no_pointer_play_too(visit):
    player = visit("deal=617")
    for name in ("5 of hearts, column 6, 4 cards on it", "6 of clubs, column 1"):
        player.button(name).dispatch_event("click")
    expect(player["#moves"]).to_have_text("1")


def test_dialogs_hold_the_focus_return_it_and_mute_the_shortcuts(visit):
    player = visit(address_of(GAME)).with_extras().play(GAME, stop=1)
    player.button("Menu").focus()
    player.page.keyboard.press("Enter")
    player.press("Share")
    for _ in range(8):
        player.page.keyboard.press("Tab")
        expect(player["#game :focus"]).to_have_count(0)
    player.page.keyboard.type("un")
    player.page.keyboard.press("Escape")
    expect(player.button("Menu")).to_be_focused()
    player.sees(GAME.positions[1])
    player.page.keyboard.type("?")
    expect(player["#help-keys table"]).to_be_in_viewport()


@pytest.mark.parametrize("high_contrast", [False, True])
def test_axe_finds_nothing_in_any_dialog(visit, high_contrast):
    player = visit(address_of(GAME), PHONE).take_up(GAME, -1).play(GAME, -1)
    if high_contrast:
        player.switch("High contrast")
    player.press("Menu")
    expect(player.button("Help")).to_be_visible()
    no_violations(player)
    player.press("Close")
    no_violations(player)
    for name in PAGES:
        player.open(name)
        if name == "Help":
            expect(player["#help-keys"]).to_be_visible()
            player["details"].evaluate_all("all => all.forEach(each => each.open = true)")
        no_violations(player)
        if name == "Records":
            player.press("Reset these records…")
            no_violations(player)
            player.press("No, keep")
        player.press("Close")


def test_axe_finds_nothing_on_the_board_in_any_table_colour(visit):
    player = visit(address_of(GAME, 3), PHONE).with_extras()
    player.page.keyboard.type("2h")
    player.is_told("Fair hint.")
    for colour in ("Green", "Blue", "Wine", "Walnut", "Night", "Sage"):
        player.open("Settings")
        player.frame.get_by_role("group", name="Table").get_by_label(colour).check()
        player.press("Close")
        no_violations(player)


@pytest.mark.parametrize("colour", ["ffffff", "ffff00"])
def test_text_keeps_its_contrast_on_the_lightest_tables(visit, colour):
    player = visit("table=" + colour)
    expect(player["#table"]).to_have_css(
        "background-color", f"rgb(255, 255, {int(colour[4:], 16)})"
    )
    assert player.page.evaluate(CONTRAST, "#moves") >= 4.5
