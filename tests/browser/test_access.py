"""Without a mouse, without sight."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from games import won_game
from player import PAGES, PHONE, address_of, own_game
from yukon_core import HOME

GAME = won_game()

RUN_AXE = """async (options) => (await axe.run(options)).violations
    .flatMap(({ nodes }) => nodes.map((node) => `${node.target}: ${node.failureSummary}`))"""

SWITCH_CONTRAST = "html => html.toggleAttribute('data-high-contrast')"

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


def no_violations(player, only_contrast=False):
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate(Axe().axe_script)
    options = {"resultTypes": ["violations"], "preload": False}
    options |= {"runOnly": ["color-contrast"]} if only_contrast else {}
    assert player.page.evaluate(RUN_AXE, options) == []


def by_keys(player):
    def make(_, move):
        keys = [str(move.source + 1)] + ["ArrowUp"] * (move.count - 1)
        if move.target == HOME:
            keys += ["f"]
        else:
            step = move.target - move.source
            keys += ["Enter"] + ["ArrowRight" if step > 0 else "ArrowLeft"] * abs(step) + ["Space"]
        for key in keys:
            player.page.keyboard.press(key)

    return make


def test_a_game_is_won_by_keys_alone_and_each_step_is_announced(visit):
    player = visit(saves=own_game(GAME, -2)).with_extras()
    player.play(GAME, -2, -1, by_keys(player))
    expect(player["#announcer"]).to_contain_text(re.compile("from column.* Auto Play can finish"))
    player.play(GAME, -1, None, by_keys(player))
    player.has_won()
    expect(player["#announcer"]).to_contain_text("You won!")
    player.page.keyboard.press("Control+z")
    player.sees(GAME.positions[-2])
    for key in ("y", "Tab", "Enter"):
        player.page.keyboard.press(key)
    expect(player["#moves"]).to_have_text("0")
    expect(player["#board"]).to_be_focused()


def test_a_screen_reader_gets_names_and_one_live_region_and_its_clicks_play(visit):
    player = visit("deal=617").with_extras()
    expect(player["[aria-live]"]).to_have_count(1)
    expect(player["#board [tabindex]"]).to_have_count(0)
    for name in ("5 of hearts, column 6, 4 cards on it", "6 of clubs, column 1"):
        player.button(name).dispatch_event("click")
    expect(player["#moves"]).to_have_text("1")
    player.page.keyboard.type("u6")
    player.page.keyboard.press("Home")
    active = player["#" + player["#board"].get_attribute("aria-activedescendant")]
    expect(active).to_have_accessible_name("5 of hearts, column 6, 4 cards on it")
    player.page.keyboard.type("b")
    expect(player["#announcer"]).to_contain_text("Turned up the 3 of hearts in column 6.")
    expect(player["#position"]).to_contain_text("Column 64 face down, 3 of hearts.")
    player.page.keyboard.type("h")
    expect(player["#announcer"]).to_contain_text("Fair hint.")


def test_keys_move_piles_but_dialogs_hold_the_focus_mute_them_and_return_it(visit):
    player = visit(address_of(GAME)).with_extras()
    player.play(GAME, stop=3, how=by_keys(player))
    player.button("Menu").focus()
    player.page.keyboard.press("Enter")
    player.press("Share")
    for _ in range(8):
        player.page.keyboard.press("Tab")
        expect(player["#game :focus"]).to_have_count(0)
    player.page.keyboard.type("un")
    player.page.keyboard.press("Escape")
    expect(player.button("Menu")).to_be_focused()
    player.sees(GAME.positions[3])
    player.page.keyboard.type("?")
    expect(player["#help-keys table"]).to_be_in_viewport()


def test_axe_finds_nothing_in_any_dialog_with_high_contrast_or_without(visit):
    player = visit("", PHONE, saves=own_game(GAME, -1)).play(GAME, -1)
    player.switch("High contrast")

    def check():
        no_violations(player, only_contrast=True)
        player["html"].evaluate(SWITCH_CONTRAST)
        no_violations(player)
        player["html"].evaluate(SWITCH_CONTRAST)

    expect(player["html[data-high-contrast]"]).to_have_count(1)
    check()
    player.press("Menu")
    expect(player.button("Help")).to_be_visible()
    check()
    player.press("Close")
    for name in PAGES:
        player.open(name)
        if name == "Help":
            expect(player["#help-keys"]).to_be_visible()
            player["details"].evaluate_all("all => all.forEach(each => each.open = true)")
        check()
        if name == "Records":
            player.press("Reset these records…")
            check()
            player.press("No, keep")
        player.press("Close")


def test_text_on_the_board_keeps_its_contrast_in_any_table_colour(visit):
    player = visit(address_of(GAME, 3) + "&table=ffffff", PHONE).with_extras()
    expect(player["#table"]).to_have_css("background-color", "rgb(255, 255, 255)")
    assert player.page.evaluate(CONTRAST, "#moves") >= 4.5
    player.page.keyboard.type("2h")
    player.is_told("Fair hint.")
    no_violations(player)
    tables, seen = player.frame.get_by_role("group", name="Table", include_hidden=True), set()
    for colour in ("Green", "Blue", "Wine", "Walnut", "Night", "Sage"):
        tables.get_by_label(colour).evaluate("swatch => swatch.click()")
        no_violations(player, only_contrast=True)
        seen.add(player["#table"].evaluate("table => getComputedStyle(table).backgroundColor"))
    assert len(seen) == 6
    player.open("Settings")
    player.frame.get_by_label("Any colour").fill("#ffff00")
    expect(player["#table"]).to_have_css("background-color", "rgb(255, 255, 0)")
    assert player.page.evaluate(CONTRAST, "#moves") >= 4.5
