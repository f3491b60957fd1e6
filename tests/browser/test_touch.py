"""Touch that never surprises: drags, swipes, a resting thumb and a bouncing finger."""

import pytest
from playwright.sync_api import expect

from games import won_game, yukon_game
from player import MANNERS, PHONE, SMALL_PHONE, TABLET, address_of, card_at, ends_of
from yukon_core import Game, deal, parse_move

OPENING = deal("yukon", 617)
AFTER = OPENING.play(parse_move("6-1x5"))
FIVE, SIX = '[data-card="5H"]', '[data-card="6C"]'
ON_THE_FELT = (30, 560)

WIDE = won_game("quadruple-yukon")
LEFTWARDS = next(
    n for n, (move,) in enumerate(WIDE.turns) if 0 <= move.target < move.source - 2 < 5
)
"""A move that is made as a swipe that scrolls would be."""

WATCH_BACK = """() => {
    Object.assign(window, { prevented: [], caught: 0 });
    addEventListener("touchstart", (event) => prevented.push(event.defaultPrevented));
    window.CloseWatcher = class extends CloseWatcher {
        constructor() { super(); this.onclose = () => caught++; }
    };
}"""

# It runs after the game has heard of the tap, and before any frame.
IN_THE_GAP = """addEventListener("pointerup", () => {
    const five = document.querySelector('[data-card="5H"]');
    window.gap = [five.dataset.pile, five.getAnimations().length];
    %s;
    window.saved = { ...localStorage };
}, { once: true })"""
# The real deal is over too soon to be caught on a busy machine, so time stands still.
DEAL_AND_STOP = """() => {
    window.setTimeout = () => 0;
    document.getElementById("new").click();
    for (const each of cards.getAnimations({ subtree: true })) each.pause();
}"""
TAP_THE_THREE = """for (const type of ["pointerdown", "pointerup"])
    document.querySelector('[data-pile="6"][data-index="4"]')
        .dispatchEvent(new PointerEvent(type, { bubbles: true, pointerId: 9 }))"""


@pytest.fixture
def wide(visit):
    player = visit(address_of(WIDE, LEFTWARDS), PHONE, touch=True).with_extras()
    lead, target = ends_of(WIDE.positions[LEFTWARDS], WIDE.turns[LEFTWARDS][0])
    start = player.point(lead)
    return player, lead, start, (player.point(target)[0], start[1])


def test_a_swipe_from_a_card_scrolls_and_neither_moves_it_nor_drops_the_selected_one(wide):
    player, _, start, end = wide
    player.tap('[data-pile="8"][data-card]')
    selected = player["[aria-pressed=true]"].count()
    between = [(start[0] + (end[0] - start[0]) * step / 4, end[1]) for step in range(1, 5)]
    player.quickly(("touchStart", start), *[("touchMove", at) for at in between], ("touchEnd",))
    expect(player[".more.west"]).to_be_visible()
    player.sees(WIDE.positions[LEFTWARDS])
    assert player["[aria-pressed=true]"].count() == selected > 0


def test_scrolling_a_dialog_is_no_swipe_of_the_board_but_one_beside_a_resting_thumb_is(wide):
    player, lead, start, end = wide
    player.open("Settings")
    player.drag((200, 500), (200, 200), steps=4)
    player.page.wait_for_function("() => document.querySelector('[open] .page').scrollTop")
    player.press("Close")
    player.tap(lead)
    expect(player[lead]).to_have_attribute("aria-pressed", "true")
    expect(player["#message"]).to_be_hidden()

    player.rest_thumb(ON_THE_FELT)
    player.page.wait_for_timeout(600)
    before = player["#board"].evaluate("b => b.scrollLeft")
    player.drag(start, end, steps=4)
    scrolled = player["#board"].evaluate("b => b.scrollLeft") - before
    assert scrolled == pytest.approx(start[0] - end[0], abs=1)
    player.sees(WIDE.positions[LEFTWARDS])


def test_a_drag_lands_in_any_manner_while_a_column_lies_where_messages_go(visit):
    game = Game("yukon", 15)
    for move in ["4-f", "2-7x5", "7-4x8", "5-7x2", "6-5"]:
        game.play(parse_move(move))
    player = visit(address_of(game, 4), PHONE, touch=True).with_extras()
    for manner in MANNERS:
        player.stroke(player.point('[data-card="7H"]'), player.point('[data-card="8C"]'), manner)
        player.sees(game.position)
        player.press("Undo")


def test_curved_drags_land_on_a_small_phone_and_a_pile_let_go_over_the_toolbar_goes_back(visit):
    """`python -m bench page touch` plays whole games so."""
    game = won_game()
    player = visit(address_of(game, 34), SMALL_PHONE, touch=True).with_extras()

    def drag(position, move):
        player.stroke(*map(player.point, ends_of(position, move)), "curved")

    start, end = map(player.point, ends_of(game.positions[34], game.turns[34][0]))
    player.stroke(start, (end[0], SMALL_PHONE[1] - 20), "slow")
    player.sees(game.positions[34])
    expect(player["#carried > *, [aria-pressed=true]"]).to_have_count(0)
    player.play(game, 34, 42, drag)


def test_where_columns_are_out_of_view_any_swipe_scrolls_and_the_game_says_so_once(visit):
    player = visit("variant=quadruple-yukon&deal=1", PHONE, touch=True).with_extras()
    opening, jack = deal("quadruple-yukon", 1), '[data-pile="7"][data-card="JC"]'
    for swipes, manner in enumerate((*MANNERS, "hesitant")):
        player["#board"].evaluate("board => board.scrollTo(0, 0)")
        if swipes == 3:
            player.switch("Steadier hands")
            player.tap(jack)
        x, y = player.point(jack)
        player.stroke((x, y), (x - 200, y), manner)
        player.page.wait_for_function("() => document.getElementById('board').scrollLeft > 50")
        player.sees(opening)
        expect(player["#message"]).to_be_visible(visible=not swipes)
        player.page.keyboard.press("Escape")
        player.page.wait_for_timeout(400)


def test_a_drag_from_the_side_of_the_screen_does_not_go_back(visit):
    """Escape stands in for Android's Back, which reaches a CloseWatcher in the same way."""
    player = visit("deal=617", PHONE, touch=True).with_extras()
    page, edge = player.page, (10, player.point(card_at(0, 0))[1])
    page.evaluate(WATCH_BACK)
    for start in (player.point(FIVE), edge):
        player.drag(start, (start[0], start[1] + 300))
        page.keyboard.press("Escape")
    assert page.evaluate("[prevented, caught]") == [[False, True], 0]
    player.hold(edge)
    player.slide(edge, (60, edge[1]))
    player.devtools("Input.dispatchTouchEvent", type="touchCancel", touchPoints=[])
    expect(player["#carried > *"]).to_have_count(0)
    for _ in range(2):
        page.keyboard.press("Escape")
    assert page.evaluate("caught") == 1


def test_a_thumb_that_rested_on_a_column_moves_no_card(visit):
    player = visit("variant=russian&deal=33", TABLET, touch=True).with_extras()
    two, opening = '[data-card="2D"]', deal("russian", 33)
    player.tap(two)
    player.rest(player.point(card_at(5, 9)), seconds=5)
    player.sees(opening)
    expect(player[two]).to_have_attribute("aria-pressed", "true")
    player.rest(player.point(card_at(5, 9)), seconds=1)
    expect(player["#moves"]).to_have_text("1")


def test_a_palm_that_lands_on_the_table_or_a_button_just_after_a_pen_cancels_nothing(visit):
    player = visit("deal=617&moves=3-5", PHONE, touch=True).with_extras()
    for palm in (ON_THE_FELT, (150, 630)):
        five, six = map(player.point, (FIVE, SIX))
        player.pen("mousePressed", five)
        player.drag(palm, palm, steps=0)
        for kind in ("mouseMoved", "mouseReleased"):
            player.pen(kind, six)
        expect(player["#moves"]).to_have_text("2")
        expect(player["dialog[open]"]).to_have_count(0)
        player.press("Undo")
        expect(player["#moves"]).to_have_text("1")


def test_the_overview_marks_a_target_out_of_sight_and_a_tap_on_it_goes_there(visit):
    cursor = next(n for n, (move,) in enumerate(WIDE.turns) if move.source < 7 and move.target > 12)
    player = visit(address_of(WIDE, cursor), PHONE, touch=True).with_extras()
    lead, target = ends_of(WIDE.positions[cursor], WIDE.turns[cursor][0])
    player.tap(lead)
    dot = player["#dots .target"].last.bounding_box()
    player.page.touchscreen.tap(dot["x"], dot["y"])
    expect(player[f'[data-slot="{WIDE.turns[cursor][0].target + 1}"]']).to_be_in_viewport()
    expect(player['[data-slot="f"]:visible']).to_have_count(4)
    expect(player['[data-slot="f"]'].first).to_be_in_viewport(ratio=1)
    player.tap(target)
    player.sees(WIDE.positions[cursor + 1])


def test_a_resting_thumb_blocks_no_tap_no_button_and_no_drag(visit):
    player = visit("deal=617", PHONE, touch=True).with_extras()
    five, six, undo = map(player.point, (FIVE, SIX, "#undo"))
    player.rest_thumb(ON_THE_FELT)
    for point in (five, six):
        player.drag(point, point, steps=0)
    player.sees(AFTER)
    player.drag(undo, undo, steps=0)
    expect(player["#moves"]).to_have_text("0")
    player.drag(five, six, steps=4)
    player.sees(AFTER)


def test_a_bouncing_finger_plays_no_hint_and_opens_nothing_under_the_menu(visit):
    player = visit("deal=617", (390, 960), touch=True).with_extras()
    player.press("Hint")
    player.is_told("Fair hint.")
    player.quickly(*[("touchStart", player.point("#hint")), ("touchEnd",)] * 2)
    expect(player["#moves"]).to_have_text("1")
    player.quickly(*[("touchStart", player.point("#menu")), ("touchEnd",)] * 2)
    expect(player["dialog[open]"]).to_have_id("menu-dialog")
    expect(player["html[data-hint]"]).to_have_count(0)
    player.quickly(*[("touchStart", player.point(SIX)), ("touchEnd",)] * 2)
    expect(player["dialog[open]"]).to_have_count(0)
    expect(player[SIX]).not_to_have_attribute("aria-pressed", "true")


def test_a_wobbly_tap_counts_and_a_double_tap_sends_unless_hands_are_steadied(visit):
    player = visit("deal=617", PHONE, touch=True)
    for selector in (FIVE, SIX):
        x, y = player.point(selector)
        player.drag((x, y), (x + 9, y + 12))
    player.takes_back(AFTER, OPENING)
    player.quickly(*[("touchStart", player.point(FIVE)), ("touchEnd",)] * 2)
    player.takes_back(AFTER, OPENING)

    player.switch("Steadier hands")
    player.quickly(*[("touchStart", player.point(FIVE)), ("touchEnd",)] * 2)
    expect(player[FIVE]).to_have_attribute("aria-pressed", "true")
    x, y = player.point(SIX)
    player.drag((x, y), (x + 8, y + 30))
    player.sees(AFTER)


def test_nothing_is_lost_between_a_moves_first_frame_and_the_move(visit):
    player = visit("deal=617", PHONE, touch=True, motion=True).with_extras()

    def move_and_then(script):
        player.tap(FIVE)
        expect(player[FIVE]).to_have_attribute("data-gliding", "true")
        player.page.evaluate(IN_THE_GAP % script)
        player.tap(SIX)
        assert player.page.evaluate("gap") == ["6", 1]

    move_and_then("dispatchEvent(new Event('pagehide'))")
    assert "6-1x5" in str(player.page.evaluate("saved"))
    player.press("Undo")
    move_and_then("document.getElementById('undo').click()")
    player.sees(OPENING)
    assert player.point(FIVE)[0] == player.point('[data-slot="6"]')[0]
    move_and_then(TAP_THE_THREE)
    player.sees(AFTER)
    expect(player['[data-card="3H"]']).to_have_attribute("aria-pressed", "true")


def test_a_move_glides_and_all_catches_up_and_a_tap_ends_a_deal_and_takes_its_card(visit):
    player = visit("deal=617", PHONE, touch=True, motion=True).with_extras()
    second_card = card_at(1, 1)
    point = player.point(second_card)
    player.tap(FIVE)
    player.tap(SIX)
    expect(player["#moves"]).to_have_text("1")
    expect(player[FIVE]).to_have_accessible_name("5 of hearts, column 1, 4 cards on it")
    expect(player["#position"]).to_contain_text("6 of clubs, 5 of hearts")
    expect(player["[data-gliding], [data-turned]"]).to_have_count(0)
    assert player.point(FIVE)[0] == player.point('[data-slot="1"]')[0]

    player.page.evaluate(DEAL_AND_STOP)
    assert player[second_card].bounding_box()["y"] > point[1] + 200
    player.page.touchscreen.tap(*point)
    expect(player[second_card]).to_have_attribute("aria-pressed", "true")
    assert player.page.evaluate("cards.getAnimations({ subtree: true }).length") == 0


def test_a_tap_on_the_arrow_below_scrolls_and_keeps_the_card_that_is_held(visit):
    player = visit(address_of(yukon_game("long_column"), 30), PHONE, touch=True).with_extras()
    player.page.keyboard.press("Escape")
    player.tap(held := '[data-card="3H"]')
    player["#board"].evaluate("board => board.scrollTo(0, 0)")
    arrow = player[".more.south"].first.bounding_box()
    player.page.touchscreen.tap(arrow["x"] + 15, arrow["y"] + 7)
    player.page.wait_for_function("() => board.scrollTop > 0")
    expect(player[held]).to_have_attribute("aria-pressed", "true")
