"""Every card can be read and reached, on every screen."""

import pytest
from playwright.sync_api import expect

from games import won_game, yukon_game
from lost_games import lost_game
from player import (
    LAPTOP,
    PHONE,
    PHONE_ON_ITS_SIDE,
    SMALL_PHONE,
    TABLET,
    address_of,
    card_at,
    ends_of,
)

SIZES = [(320, 568), PHONE, PHONE_ON_ITS_SIDE, (568, 320), TABLET, LAPTOP, (2560, 1440)]
BUTTONS = ("Undo", "Redo", "Hint", "Restart", "New game", "Menu")

# For each face-up card: its width, its rank's height, and the strip that shows, which must hold the
# rank and answer to a finger once it is scrolled into view.
MEASURE = """() => [...document.querySelectorAll(".lane[data-card]")].map((card) => {
    card.scrollIntoView({ block: "center", inline: "center" });
    const box = card.getBoundingClientRect(), { pile, index } = card.dataset;
    const next = document.querySelector(`[data-pile="${pile}"][data-index="${+index + 1}"]`);
    const strip = next ? next.getBoundingClientRect().top - box.top : box.height;
    const rank = parseFloat(getComputedStyle(card).backgroundSize.split(" ")[1]);
    const reached = document.elementFromPoint(box.x + box.width / 2, box.y + rank) === card;
    return { width: box.width, rank, strip, reached };
})"""


def least(cards, measure):
    return min(card[measure] for card in cards)


def overflow(player):
    return player["#board"].evaluate(
        "b => [b.scrollWidth - b.clientWidth, b.scrollHeight - b.clientHeight]"
    )


def test_restart_and_undo_bring_the_cards_into_view_and_an_arrow_points_up(visit):
    game = yukon_game("long_column")
    player = visit(address_of(game, 30), PHONE, touch=True).with_extras()
    board = player["#board"]
    player.page.keyboard.press("Escape")
    board.evaluate("board => board.scrollTo(0, 9999)")
    expect(player[".more.north"].first).to_be_visible()
    player.press("Restart")
    assert board.evaluate("board => board.scrollTop") == 0
    expect(player[".more.north"]).to_have_count(0)
    player.press("Undo")
    board.evaluate("board => board.scrollTo(0, 9999)")
    player.press("Undo")
    back = player[ends_of(game.positions[-2], game.turns[-1][0])[0]]
    assert player['[data-slot="f"]'].first.bounding_box()["y"] + 60 < back.bounding_box()["y"] < 570


def test_the_deal_is_large_on_a_phone_and_fits_every_screen_with_its_buttons_in_reach(visit):
    game = won_game()
    player = visit(address_of(game), PHONE, touch=True).with_extras()
    cards = player.page.evaluate(MEASURE)
    assert least(cards, "width") >= 50
    assert least(cards, "rank") >= 18
    assert least(cards, "strip") >= 30
    boxes = {name: player.button(name).bounding_box() for name in BUTTONS[:-1]}
    assert all(box["y"] > 590 for box in boxes.values())
    assert abs(boxes["Undo"]["x"] - boxes["Restart"]["x"]) > 150

    player.play(game, stop=1).press("Undo")
    for width, height in SIZES:
        player.resize((width, height))
        assert overflow(player) == [0, 0], (width, height)
        for name in BUTTONS:
            box = player.button(name).bounding_box()
            assert min(box["width"], box["height"]) >= 44
            assert 0 <= box["x"] <= width - box["width"]
            assert 0 <= box["y"] <= height - box["height"]
        player.play(game, stop=1).press("Undo")


@pytest.mark.parametrize(
    "game", [yukon_game("long_column"), won_game("quadruple-yukon")], ids=["30 cards", "16 columns"]
)
def test_crowded_boards_stay_readable_and_reachable(visit, game):
    player = visit(address_of(game, 30), PHONE, touch=True)
    for width, height in SIZES:
        player.resize((width, height))
        cards = player.page.evaluate(MEASURE)
        assert least(cards, "reached"), (width, height)
        assert least(cards, "rank") >= 13, (width, height)
        assert all(card["strip"] >= card["rank"] * 1.25 for card in cards)


def test_a_dead_end_leaves_the_ways_out_at_hand_and_an_arrow_to_the_cards_that_it_hides(visit):
    player = visit(address_of(lost_game(700021), None), SMALL_PHONE, touch=True).with_extras()
    player.is_told("Dead end.")
    for name in ("Undo", "Restart", "New game"):
        expect(player.button(name)).to_be_enabled()
    arrow, message = player[".more.south"].first.bounding_box(), player["#message"].bounding_box()
    assert message["y"] - 40 < arrow["y"] + arrow["height"] <= message["y"] + 1


def test_a_drag_scrolls_along_to_a_column_out_of_sight(visit):
    game = won_game("quadruple-yukon")
    cursor = next(n for n, (move,) in enumerate(game.turns) if move.source < 7 and move.target > 12)
    player = visit(address_of(game, cursor), PHONE)
    lead, target = ends_of(game.positions[cursor], game.turns[cursor][0])
    start = player.point(lead)
    player.hold(start)
    player.slide(start, (385, start[1]))
    expect(player['[data-slot="16"]']).to_be_in_viewport(ratio=1)
    player.slide((385, start[1]), (player[target].bounding_box()["x"] + 20, start[1]))
    player.release()
    player.sees(game.positions[cursor + 1])


def test_card_size_runs_from_75_to_200_percent_and_pinch_stays_on(visit):
    player = visit("deal=617", PHONE, touch=True)
    card = player[card_at(0, 0)]

    def rank():
        player.frames_pass()
        return float(card.evaluate("c => getComputedStyle(c).backgroundSize").split()[1][:-3])

    usual = rank()
    player.open("Settings")
    player["#zoom"].focus()
    for key, zoom in (("Home", 0.75), ("End", 2)):
        player.page.keyboard.press(key)
        assert rank() == pytest.approx(usual * zoom, abs=1.5)
    player.reload()
    assert rank() == pytest.approx(usual * 2, abs=1.5)
    assert least(player.page.evaluate(MEASURE), "reached")
    expect(player["#cards"]).to_have_css("touch-action", "manipulation")
    assert "scal" not in player["meta[name=viewport]"].get_attribute("content").replace(
        "initial-scale", ""
    )


def test_no_arrow_lies_on_a_card_that_was_scrolled_back_into_view(visit):
    player = visit(address_of(yukon_game("long_column"), 30), (320, 420)).with_extras()
    player.page.keyboard.press("5")
    end = player.page.wait_for_function("() => board.scrollTop").json_value()
    for _ in range(20):
        player.page.keyboard.press("ArrowUp")
    player.page.wait_for_timeout(200)
    assert 0 < player["#board"].evaluate("board => board.scrollTop") < end
    arrow, card = player[".more.north"].first.bounding_box(), player["[data-mark~=cursor]"]
    assert card.bounding_box()["y"] >= arrow["y"] + arrow["height"] - 1
