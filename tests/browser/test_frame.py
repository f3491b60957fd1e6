"""The header, the buttons, the messages and the dialogs round the board."""

import time
from itertools import combinations

from playwright.sync_api import expect

from devices import FILL_STORAGE, calendar_at, locale
from games import won_game
from player import (
    LAPTOP,
    PAGES,
    PHONE,
    PHONE_ON_ITS_SIDE,
    SMALL_PHONE,
    TABLET,
    address_of,
    own_game,
)
from yukon_core import catalogue

GAME = won_game()

BOXES = """(selector) => [...document.querySelectorAll(selector)]
    .filter((part) => part.offsetWidth)
    .map((part) => ({
        ...part.getBoundingClientRect().toJSON(),
        id: part.id,
        cut: part.scrollWidth > part.clientWidth + 1,
    }))"""


def boxes(player, selector):
    return player.page.evaluate(BOXES, selector)


def is_before(one, other):
    return one["right"] <= other["left"] + 1 or one["bottom"] <= other["top"] + 1


def test_the_tab_order_is_the_screens_for_either_hand(visit):
    player = visit("deal=617", PHONE).with_extras()
    for hand in ("right", "left"):
        for size in (PHONE, PHONE_ON_ITS_SIDE, TABLET, LAPTOP):
            player.resize(size)
            stops = boxes(player, "#head button, #board, #buttons button")
            for one, other in zip(stops, stops[1:]):
                assert is_before(one, other), (hand, size, one["id"], other["id"])
        player.switch("Left-handed layout")


def test_nothing_overlaps_or_is_cut_with_text_at_200_percent(visit):
    player = visit("variant=quadruple-yukon&deal=13", (360, 740)).with_extras()
    player.devtools("Page.setFontSizes", fontSizes={"standard": 32})
    expect(player["html"]).to_have_css("font-size", "32px")
    parts = boxes(player, "#head > :not(h1), #room, #buttons button")
    assert [part["id"] for part in parts if part["cut"]] == []
    assert all(part["left"] >= 0 and part["right"] <= 360 for part in parts)
    for one, other in combinations(parts, 2):
        assert is_before(one, other) or is_before(other, one), (one["id"], other["id"])
    for name in PAGES:
        player.open(name)
        parts = boxes(player, "dialog :is(.page, button, label, h2, dd, dt, #weekdays small)")
        assert [part for part in parts if part["cut"] or part["right"] > 360] == [], name
        player.press("Close")


def test_a_message_takes_the_rail_and_grows_with_the_card_size(visit):
    player = visit("deal=617", PHONE_ON_ITS_SIDE).with_extras()
    (board,) = boxes(player, "#board")
    player.press("Hint")
    player.is_told("Fair hint.")
    assert boxes(player, "#board") == [board]
    (small,) = boxes(player, "#message-title")
    assert boxes(player, "#message")[0]["right"] <= board["left"]
    player.open("Settings")
    for name in ("Larger cards", "Larger cards", "Larger cards", "Smaller cards"):
        player.press(name)
    expect(player["#zoom"]).to_have_value("120")
    assert boxes(player, "#message-title")[0]["width"] > small["width"] * 1.05


def test_a_long_message_is_whole_and_covers_neither_the_header_nor_a_foundation(visit):
    player = visit("deal=617&lang=de", first_visit=True).with_extras()
    expect(player["#do-lesson"]).to_be_visible()
    for zoom in ("100", "200"):
        player["[data-command=settings]"].dispatch_event("click")
        player["#zoom"].fill(zoom)
        player.page.keyboard.press("Escape")
        for size in ((375, 553), SMALL_PHONE, (684, 640), PHONE_ON_ITS_SIDE, (1024, 700), LAPTOP):
            player.resize(size)
            (message,) = boxes(player, "#message")
            assert player["#message"].evaluate("box => box.scrollHeight <= box.clientHeight + 1")
            for part in boxes(player, '#head > :not(h1), [data-slot="f"], #buttons'):
                assert is_before(part, message) or is_before(message, part), (zoom, size, part)


def test_a_double_tap_on_a_messages_button_does_not_press_what_replaces_it(visit):
    player = visit("deal=617", PHONE, touch=True, first_visit=True).with_extras()
    box, start = player["#do-lesson"].bounding_box(), time.time() - 1
    point = box["x"] + box["width"] - 20, box["y"] + 20
    for delay in (0, 0.5):  # Too slow for the browser to call it a double tap.
        for kind, moment in (("touchStart", 0), ("touchEnd", 0.05)):
            touch = {"touchPoints": [dict(zip("xy", point))], "timestamp": start + delay + moment}
            player.devtools("Input.dispatchTouchEvent", type=kind, **touch)
        player.frames_pass()
    expect(player["#do-study-leave"]).to_be_visible()


def test_what_is_chosen_is_dealt_and_so_is_the_daily_deal(visit):
    player = visit(scripts=[locale("en-GB"), calendar_at("2031-03-09T12:00")]).with_extras()
    expect(player["#grade"]).to_have_text("Easy")
    player["#games"].click()
    player.frame.get_by_role("radio", name="Hard").check()
    player.press("Deal a hard game of Yukon")
    expect(player["#grade"]).to_have_text("Hard")
    assert catalogue.grade_of("yukon", player.saved_game()["deal"]) == "hard"
    player.press("Daily")
    player.press("Play today’s deal")
    expect(player["#deal"]).to_have_text("Daily 9 Mar")


def test_tab_enters_a_group_that_was_just_opened_and_a_page_shows_that_it_goes_on(visit):
    player = visit("deal=617", PHONE).with_extras()
    player["#games"].click()
    for group in ("#more-games", "#more-deals"):
        player[f"{group} summary"].press("Enter")
        player.page.keyboard.press("Tab")
        expect(player[f"{group} input"].first).to_be_focused()
    expect(player["dialog[data-more]"]).to_have_count(1)
    player["#games-dialog .page"].evaluate("page => page.scrollTo(0, 9999)")
    expect(player["dialog[data-more]"]).to_have_count(0)


def test_column_numbers_show_only_while_a_message_or_the_keyboard_uses_them(visit):
    player = visit("deal=617", PHONE).with_extras()
    number = player["#numbers i"].first
    expect(number).to_be_hidden()
    player["[data-command=nudge]"].first.dispatch_event("click")
    player.is_told("in column 6")
    expect(number).to_be_visible()
    player["#message p"].click()
    expect(number).to_be_hidden()
    player["#board"].press("ArrowRight")
    expect(number).to_be_visible()


def test_under_help_the_clock_stops_and_the_live_region_stays(visit):
    context = visit.context()
    context.clock.install()
    player = visit(address_of(GAME), context=context).with_extras().play(GAME, stop=1)
    player.open("Help")
    expect(player["body > #announcer"]).to_have_count(1)
    stopped = player["#time"].text_content()
    context.clock.run_for(4000)
    assert player["#time"].text_content() == stopped
    player.press("Close")
    context.clock.run_for(2000)
    expect(player["#time"]).not_to_have_text(stopped)


def test_a_double_click_opens_a_dialog_and_does_nothing_in_it(visit):
    player = visit("deal=617", PHONE).with_extras()
    player.button("Menu").dblclick()
    expect(player["dialog[open]"]).to_have_id("menu-dialog")
    player.button("Settings").dblclick()
    expect(player["dialog[open]"]).to_have_id("settings-dialog")
    assert not any(key.endswith("preferences") for key in player.stored())
    player.button("Larger cards").dblclick()
    expect(player["#zoom"]).to_have_value("120")


def test_copies_of_one_deal_are_told_apart(visit):
    player = visit(address_of(GAME), locale="en-GB", timezone_id="UTC").play(GAME, stop=1)
    player.page.clock.set_fixed_time("2031-03-09T12:05Z")
    player.go(address_of(GAME, 2)).go("deal=617")
    player["#games"].click()
    expect(player["#unfinished [data-command=take-up]"]).to_contain_text(
        ["Yukon, deal 4 From a link · 9 Mar, 12:05 2 moves", "Yukon, deal 4 Your own game · "]
    )
    player.press("Discard Yukon, deal 4 (From a link · 9 Mar, 12:05)")
    player.press("Discard it")
    player.frame.get_by_text("Your own game").click()
    player.sees(GAME.positions[1])


def test_the_win_panel_leaves_the_foundations_in_sight_and_shares_the_result(visit):
    player = visit(saves=own_game(GAME, -1), permissions=["clipboard-read", "clipboard-write"])
    player.with_extras().play(GAME, -1)
    for size in (PHONE, PHONE_ON_ITS_SIDE, TABLET, LAPTOP):
        player.resize(size)
        (panel,) = boxes(player, "#victory")
        for home in boxes(player, '[data-slot="f"]'):
            assert is_before(panel, home) or is_before(home, panel), size
    player.press("Share result")
    expect(player["#share-dialog .said"]).to_have_text("Copied.")
    assert not boxes(player, "#shared-text")[0]["cut"]
    boast = player.page.evaluate("navigator.clipboard.readText()")
    assert boast.startswith("Yukon, deal 4 · Medium\nI won in 88 moves and 0:")
    assert boast.endswith(f"Your turn: {visit.url}?variant=yukon&deal=4")


def test_a_storage_warning_can_be_read_and_pressed_beside_the_win_panel(visit):
    player = visit(address_of(GAME, -1), PHONE).with_extras()
    player.page.evaluate(FILL_STORAGE)
    expect(player.play(GAME, -1)["#victory"]).to_be_visible()
    for size in (LAPTOP, PHONE_ON_ITS_SIDE, SMALL_PHONE):
        player.resize(size)
        panel, warning = boxes(player, "#victory") + boxes(player, "#warning")
        assert is_before(panel, warning), size
        expect(player["#warning"]).to_be_in_viewport(ratio=1)
    player.press("OK")
    expect(player["#warning"]).to_be_hidden()


def test_a_browsers_own_colours_leave_the_cards_and_the_swatches_alone(visit):
    player = visit("deal=617", PHONE, color_scheme="dark").with_extras()
    ranks = player['[data-card="8D"]'].bounding_box() | {"height": 25}
    as_drawn = player.page.screenshot(clip=ranks)
    player.devtools("Emulation.setAutoDarkModeOverride", enabled=True)
    assert player.page.screenshot(clip=ranks) == as_drawn
    player.open("Settings")

    def colours():
        return player[".card, .base, input.swatch[type=radio]"].evaluate_all(
            "all => all.map(each => getComputedStyle(each).background)"
        )

    usual = colours()
    player.page.emulate_media(forced_colors="active")
    assert colours() == usual
