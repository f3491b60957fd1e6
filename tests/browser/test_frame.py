"""The header, the buttons, the messages and the dialogs round the board."""

from itertools import combinations

from playwright.sync_api import expect

from games import won_game
from player import LAPTOP, PHONE, PHONE_ON_ITS_SIDE, address_of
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
        for size in (PHONE, PHONE_ON_ITS_SIDE, LAPTOP):
            player.resize(size)
            stops = boxes(player, "#head button, #board, #buttons button")
            for one, other in zip(stops, stops[1:]):
                assert is_before(one, other), (hand, size, one["id"], other["id"])
        player.switch("Left-handed layout")


def test_nothing_overlaps_or_is_cut_with_text_at_200_percent(visit):
    player = visit("variant=quadruple-yukon&deal=13", (360, 740)).with_extras()
    player["html"].evaluate("root => root.style.fontSize = '200%'")
    parts = boxes(player, "#head > :not(h1), #room, #buttons button")
    assert [part["id"] for part in parts if part["cut"]] == []
    assert all(part["left"] >= 0 and part["right"] <= 360 for part in parts)
    for one, other in combinations(parts, 2):
        assert is_before(one, other) or is_before(other, one), (one["id"], other["id"])
    for name in ("Settings", "Choose a game"):
        player.open(name)
        assert not any(part["cut"] for part in boxes(player, "dialog :is(.page, button, label)"))
        player.press("Close")


def test_a_message_takes_the_rail_and_grows_with_the_card_size(visit):
    player = visit("deal=617", PHONE_ON_ITS_SIDE).with_extras()
    (board,) = boxes(player, "#board")
    player.press("Hint")
    player.is_told("Fair hint.")
    assert boxes(player, "#board") == [board]
    (small,) = boxes(player, "#notice-title")
    assert boxes(player, "#notice")[0]["right"] <= board["left"]
    player.open("Settings")
    for name in ("Larger cards", "Larger cards", "Larger cards", "Smaller cards"):
        player.press(name)
    expect(player["#zoom"]).to_have_value("120")
    assert boxes(player, "#notice-title")[0]["width"] > small["width"] * 1.05


def test_what_is_chosen_is_dealt_and_the_daily_deal_is_one_press_away(visit):
    player = visit("", locale="en-GB").with_extras()
    expect(player["#grade"]).to_have_text("Easy")
    player["#games"].click()
    player.frame.get_by_label("Hard").check()
    player.press("Deal a hard game of Yukon")
    expect(player["#grade"]).to_have_text("Hard")
    assert catalogue.grade_of("yukon", player.saved_game()["deal"]) == "hard"
    player.page.clock.set_fixed_time("2031-03-09T12:00")
    player.press("Daily")
    expect(player["#deal"]).to_have_text("Daily 9 Mar")
    player.press("Daily")
    expect(player["#calendar"]).to_be_visible()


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
