"""The first deal, room for messages, arrows, and keys on the board."""

import pytest
from playwright.sync_api import expect

from games import won_game, yukon_game
from player import LAPTOP, PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE, address_of, holding

GAME = won_game()
FIVE = '[data-card="5H"]'

READ_BOXES = """() => [...document.querySelectorAll("#cards :is(.card, .base, p > i)")]
    .map((element) => element.getBoundingClientRect().toJSON())"""

NONE_IS_COVERED = """() => {
    const message = document.getElementById("message"), box = message.getBoundingClientRect();
    const label = ({ card }) => card[0].replace("T", "10") + "♣♦♥♠"["CDHS".indexOf(card[1])];
    return ![...document.querySelectorAll(".lane[data-card], [data-mark]")].some((each) => {
        const { mark, card } = each.dataset, { left, right, top } = each.getBoundingClientRect();
        const named = card && message.textContent.includes(label(each.dataset));
        const hid = left < box.right && right > box.left && top < box.bottom && top + 15 > box.top;
        return hid && (named || (mark && mark != "last"));
    });
}"""

HAS_OUR_FONT = """() => document.fonts.status == "loaded"
    && [...document.fonts].some((font) => font.family == "Nunito" && font.status == "loaded")"""


def boxes(player):
    player.frames_pass()
    return player.page.evaluate(READ_BOXES)


@pytest.mark.parametrize("size", [PHONE, PHONE_ON_ITS_SIDE, LAPTOP])
def test_the_first_deal_settles_a_little_for_python_and_not_at_all_for_the_font(visit, size):
    waiting = []
    player = visit("", size, routes={"**/micropython.wasm": holding(waiting)}, wait=False)
    expect(player["[data-card]"]).to_have_count(31)
    by_css = boxes(player)
    waiting[0].continue_()
    before = boxes(player.ready())
    assert before == [pytest.approx(box, abs=7) for box in by_css]
    player.page.wait_for_function(HAS_OUR_FONT)
    assert boxes(player) == before


def test_a_message_brings_the_card_that_it_names_into_sight_and_else_moves_none(visit):
    player = visit(address_of(yukon_game("long_column"), 30), PHONE, touch=True).with_extras()
    player.page.keyboard.press("Escape")
    expect(player[".more.south"]).to_have_count(1)
    low = player['[data-card="3H"]'].bounding_box()
    player.quickly(*[("touchStart", (low["x"] + 5, low["y"] + 8)), ("touchEnd",)] * 2)
    player.is_told("nowhere to go")
    player.page.wait_for_function(NONE_IS_COVERED)
    player.page.keyboard.press("Escape")
    expect(player["#message"]).to_be_hidden()

    for size in (PHONE, PHONE_ON_ITS_SIDE):
        player.resize(size)
        player["#board"].evaluate("board => board.scrollTo(0, 9999)")
        before = boxes(player)
        player.page.keyboard.type("y")
        player.is_told("nothing to redo")
        assert boxes(player) == before
        player.page.keyboard.press("Escape")
        expect(player["#message"]).to_be_hidden()
        assert boxes(player) == before
        for element in player['[data-slot="f"], #numbers i'].all():
            expect(element).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", [SMALL_PHONE, LAPTOP])
def test_a_hint_keeps_its_place_and_covers_no_card_that_it_names_or_marks(visit, size):
    player, corners = visit(address_of(won_game("alaska"), 60), size).with_extras(), set()
    for _ in range(7):
        player.page.keyboard.type("uuuuuuh")
        expect(player["html[data-hint]"]).to_have_count(1)
        player.page.wait_for_function(NONE_IS_COVERED)
        for button in player["#actions button:visible"].all()[-1:]:
            box = button.bounding_box()
            corners.add((round(box["x"] + box["width"]), round(box["y"] + box["height"])))
    assert len(corners) == 1


def test_keys_work_on_a_cyrillic_layout_say_when_they_cannot_and_end_a_drag(visit):
    player = visit("deal=617").with_extras()
    x, y = player.point(FIVE)
    player.hold((x, y))
    player.slide((x, y), player.point('[data-card="6C"]'))
    player.page.keyboard.press("Escape")
    player.release()
    expect(player["#carried > *, [aria-pressed=true]"]).to_have_count(0)
    assert player.point(FIVE) == (x, y)
    player.devtools("Input.dispatchKeyEvent", type="keyDown", key="г", code="KeyU")
    player.is_told("There is nothing to undo.")
