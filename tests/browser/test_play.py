"""Playing by mouse, touch and pen."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from builder.site import build
from games import finish, won_game
from hosts import serving
from player import PHONE, PHONE_ON_ITS_SIDE, address_of, card_at, ends_of, own_game
from yukon_core import HOME, deal, format_board, parse_move
from yukon_core.endings import way_home

GAME = won_game()
OPENING = deal("yukon", 617)
AFTER = OPENING.play(parse_move("6-1x5"))
FIVE, SIX, JACK = '[data-card="5H"]', '[data-card="6C"]', '[data-card="JH"]'
LAST_COLUMN = '[data-pile="7"][data-card]'

NOTE_SETTING_OFF = """(card) => {
    const left = () => card.getBoundingClientRect().x + card.getBoundingClientRect().width / 2;
    const before = left();
    addEventListener("pointerup", () => {
        window.noted = [before, left(), card.getAnimations()[0].effect.getTiming().duration];
    }, { once: true });
}"""

# The real turn and glide are over too soon to be caught on a busy machine.
STOP_HALF_TURNED = """(card) => {
    card.dataset.turned = "1";
    const turn = card.getAnimations().find((each) => each.animationName === "turn");
    turn.pause();
    turn.currentTime = 100;
}"""
STOP_FAR_FROM_ITS_PLACE = """(card) => void card.animate(
    { transform: "translate(-300px, 50px)", zIndex: 9999 }, { fill: "forwards" })"""

# Heights only: the board's width changes a little when the font arrives.
READ_LOOKS = """() => [...document.querySelectorAll(".lane")]
    .map((element) => `${Math.round(element.getBoundingClientRect().y)} ${element.ariaLabel}`)
    .sort()"""


def middle_of(box):
    return box["x"] + box["width"] / 2


def test_a_game_is_won_by_dragging_and_clicking(visit):
    player = visit(address_of(GAME))
    player.play(GAME, stop=36, how=player.move_by_drag).play(GAME, 36).has_won()
    expect(player["#victory"]).to_contain_text(f"You won! Yukon, deal {GAME.number}")
    expect(player["#wins"]).to_have_text("1")
    player.press("Undo")
    expect(player["html[data-won]"]).to_have_count(0)


def test_auto_play_is_offered_just_in_time_and_finishes_a_game_of_two_decks(visit):
    game = won_game("double-yukon")
    offered_at = next(n for n, position in enumerate(game.positions) if finish(way_home(position)))
    player = visit(address_of(game, offered_at - 3), PHONE, touch=True)
    player.play(game, offered_at - 3, offered_at - 1)
    expect(player.button("Auto Play")).to_have_count(0)
    player.play(game, offered_at - 1, offered_at).press("Auto Play")
    player.has_won()
    player.sees(game.position)


def test_a_game_outlasts_restart_new_game_a_reload_and_a_bad_address(visit):
    player = visit(address_of(GAME)).play(GAME, stop=4)
    player.press("Undo")
    expect(player["#time"]).not_to_have_text("0:00")
    player.go("variant=<img src=x>").is_told("“<img src=x>”")
    player.sees(GAME.positions[3])
    assert player["#time"].inner_text() != "0:00"
    player.press("Redo")
    player.press("Restart")
    player.takes_back(GAME.positions[0], GAME.positions[4])
    player.press("New game")
    expect(player["#deal"]).not_to_have_text(f"Deal {GAME.number}")
    dealt = player.cards()
    assert player.reload().cards() == dealt
    player.press("Undo")
    player.sees(GAME.positions[4])


def test_a_group_is_carried_as_one_and_a_near_miss_lands(visit):
    player = visit("deal=617", PHONE, touch=True, motion=True)
    start, (x, y) = player.point(FIVE), player.point(SIX)
    player.hold(start)
    player.slide(start, (x + 20, y + 150), steps=4)
    expect(player[SIX]).to_have_attribute("data-mark", "target")
    lefts = {player[card_at(5, index)].bounding_box()["x"] for index in range(5, 10)}
    assert len(lefts) == 1
    assert lefts.pop() < 200
    player[FIVE].evaluate(NOTE_SETTING_OFF)
    player.release()
    player.sees(AFTER)
    assert player.frame.evaluate("noted")[2] > 0
    expect(player[FIVE]).to_have_attribute("data-mark", "last")


def test_a_dropped_card_settles_from_where_it_was_let_go(visit):
    player = visit(address_of(GAME), motion=True)
    assert [move.target == HOME for move in GAME.moves()[:2]] == [True, False]
    for position, move in zip(GAME.positions, GAME.moves()[:2]):
        lead, target = ends_of(position, move)
        start, (x, y) = player.point(lead), player.point(target)
        player.hold(start)
        player.slide(start, (x + 20, y + 30))
        player[lead].evaluate(NOTE_SETTING_OFF)
        player.release()
        let_go, set_off, milliseconds = player.frame.evaluate("noted")
        assert set_off == pytest.approx(let_go, abs=1)
        assert milliseconds > 0
        player.sees(position.play(move))


def test_a_card_caught_while_it_glides_or_turns_stays_under_the_pointer(visit):
    player = visit("deal=617", motion=True).with_extras()
    x, y = player.point(FIVE)
    player[FIVE].evaluate(STOP_FAR_FROM_ITS_PLACE)
    player.hold((x - 300, y + 50))
    player[FIVE].evaluate("(card) => card.getAnimations()[0].cancel()")
    player.slide((x - 300, y + 50), (x - 340, y + 50))
    carried = player[FIVE].bounding_box()
    assert abs(middle_of(carried) - (x - 340)) <= carried["width"] / 2
    player.page.keyboard.press("Escape")
    player.release()

    (x, y), lying = player.point(FIVE), player[FIVE].bounding_box()
    player[FIVE].evaluate(STOP_HALF_TURNED)
    player.hold((x, y))
    player.slide((x, y), (x - 300, y))
    assert middle_of(player[FIVE].bounding_box()) == pytest.approx(middle_of(lying) - 300, abs=1)


def test_carried_cards_follow_a_turned_screen_and_escape_puts_them_back(visit):
    player = visit("deal=617", PHONE).with_extras()
    x, y = player.point(FIVE)
    player.hold((x, y))
    player.slide((x, y), (x - 100, y + 40))
    player.resize(PHONE_ON_ITS_SIDE)
    player.slide((x - 100, y + 40), (300, 150))
    carried = player[FIVE].bounding_box()
    assert abs(middle_of(carried) - 300) < carried["width"] / 2
    player.page.keyboard.press("Escape")
    player.release()
    assert middle_of(player[FIVE].bounding_box()) > 450
    assert player.page.evaluate("document.getAnimations().length") == 0


def test_gliding_cards_come_to_rest_where_a_reload_lays_them(visit):
    player = visit(address_of(GAME), PHONE_ON_ITS_SIDE, motion=True)
    player.play(GAME, stop=4, how=player.move_by_drag)
    player.drag(player.point(LAST_COLUMN), (400, 5))  # Refused, so it slides back.
    assert looks_at_rest(player) == looks_at_rest(player.reload())


def looks_at_rest(player):
    expect(player["#cards [data-turned]"]).to_have_count(0)
    player.point(LAST_COLUMN)
    player["#board"].evaluate("board => board.scrollTo(0, 0)")
    return player.frame.evaluate(READ_LOOKS)


def test_a_carried_card_stays_under_the_pointer_when_the_wheel_scrolls(visit):
    player = visit("variant=quadruple-yukon&deal=1", PHONE)
    card = '[data-pile="3"][data-card]'
    x, y = player.point(card)
    player.hold((x, y))
    player.slide((x, y), (x + 40, y))
    before = player[card].first.bounding_box()
    player.page.mouse.wheel(120, 0)
    player.frame.wait_for_function("() => document.getElementById('board').scrollLeft === 120")
    player.frame.evaluate("() => new Promise(requestAnimationFrame)")
    assert player[card].first.bounding_box() == pytest.approx(before, abs=1)


def test_a_refused_drag_slides_back_and_says_why_and_a_pen_drags_too(visit):
    player = visit("deal=617")
    before = player[FIVE].bounding_box()
    player.drag(player.point(FIVE), player.point(JACK))
    player.is_told("The 5♥ goes on a black 6, not on the J♥.")
    expect(player["#announcer"]).to_contain_text("not on the Jack of hearts")
    player.sees(OPENING)
    assert player[FIVE].bounding_box() == before
    start, end = player.point(FIVE), player.point(SIX)
    for kind, point in (("mousePressed", start), ("mouseMoved", end), ("mouseReleased", end)):
        player.pen(kind, point)
    player.sees(AFTER)


def test_a_click_may_wobble_or_just_miss_a_second_lets_go_and_a_double_one_sends(visit):
    player = visit("deal=617")
    for selector in (FIVE, SIX):
        x, y = player.point(selector)
        player.hold((x, y))
        player.page.wait_for_timeout(400)
        player.slide((x, y), (x + 9, y + 12))
        player.release()
    player.takes_back(AFTER, OPENING)

    six = player[SIX].bounding_box()
    for below, position in ((60, OPENING), (15, AFTER)):
        player.tap(FIVE)
        player.page.mouse.click(middle_of(six), six["y"] + six["height"] + below)
        player.sees(position)
        expect(player["[aria-pressed=true]"]).to_have_count(0)
    player.takes_back(AFTER, OPENING)

    player.tap(FIVE)
    player.tap(FIVE)
    expect(player["[data-mark=target], [aria-pressed=true]"]).to_have_count(0)
    player.page.mouse.dblclick(*player.point(FIVE))
    player.sees(AFTER)


def test_variants_numbers_and_unfinished_games_are_chosen(visit):
    player = visit(saves=own_game(GAME, 2))
    player["#games"].click()
    player["#more-deals summary"].click()
    player["#deal-number"].fill("abc")
    player.press("Play that deal of Yukon")
    expect(player["#games-dialog .said"]).to_contain_text("There is no deal “abc”")
    player["#deal-number"].fill("617")
    player.page.keyboard.press("Enter")
    player.sees(OPENING)
    player["#games"].click()
    double_yukon = player["#variants label"].filter(has_text="Double Yukon")
    expect(double_yukon).to_be_hidden()
    player["#variants"].get_by_text("More games").click()
    double_yukon.click()
    player.press("Deal a game of Double Yukon")
    assert player.cards().total() == 104
    player["#games"].click()
    expect(player["#first-games label"].last).to_contain_text("Double Yukon")
    player["#unfinished"].get_by_text(f"Yukon, deal {GAME.number}").click()
    player.sees(GAME.positions[2])


def test_nothing_in_the_page_tells_what_a_face_down_card_is(visit):
    player = visit("deal=1")
    backs, read = player["[data-pile]:not([data-card])"], "all => all.map(card => card.outerHTML)"
    assert len(first := backs.evaluate_all(read)) == 21
    player.go("deal=2")
    assert backs.evaluate_all(read) == first


def test_the_page_runs_on_pyodide_too(visit, tmp_path):
    build(tmp_path, "pyodide")
    with serving(tmp_path) as server:
        player = visit(address_of(GAME), url=server.url, wait=False).ready(90_000)
        player.play(GAME, stop=2).play(GAME, 2, 4, player.move_by_drag)
        player.press("Hint")
        player.is_told("Fair hint.")
        player.switch("High contrast")
        player.open("Records")
        expect(player["#recent"]).to_contain_text(str(GAME.number))
        player.page.keyboard.press("Escape")
        player.tap(ends_of(GAME.positions[4], GAME.turns[4][0])[0])
        assert player.saved_game()["cursor"] == 4
    assert not [address for address in visit.requests if "micropython" in address]


def test_typed_text_stays_and_a_board_keeps_its_variant_and_its_guess_through_share(visit):
    text = "# variant: russian\n" + format_board(won_game("russian").positions[20], secret=True)
    player = visit("deal=617")
    player.open("Choose a game")
    player["#more-deals summary"].click()
    player["#deal-number"].fill("12")
    player["#board-text"].fill(text)
    for leave in (player.page.go_back, lambda: player.page.mouse.click(2, 2)):
        leave()
        expect(player["#games-dialog"]).to_be_hidden()
        player.open("Choose a game")
        expect(player["#deal-chosen"]).to_have_text("Play that board as Russian")
    player["input[value=hard]"].check()
    expect(player["#deal-chosen"]).not_to_contain_text("board")
    expect(player["#deal-number"]).to_have_value("12")
    player["#board-text"].click()
    player.press("Play that board as Russian")
    player.is_told("they are guessed")
    player.reload().open("Share")
    player.press("More ways to share")
    player["[data-argument=whole]"].click()
    shared = player["#shared-text"].input_value()
    assert shared.startswith("# variant: russian\n# guessed: ")


def test_a_board_is_played_from_an_address_or_a_file_and_a_bad_one_is_refused(visit):
    game = won_game("russian")
    position = game.positions[20]
    player = visit("variant=russian&board=" + quote(format_board(position, secret=True)))
    player.is_told("dealt at random")
    player.open("Choose a game")
    player["#more-deals summary"].click()
    player["#board-text"].fill(format_board(position, secret=True) + " 1X")
    player.press("Play that board as Russian")
    expect(player["#games-dialog .said"]).to_contain_text("“1X” is not a card")
    text = "My board\r\n" + format_board(position).replace("H", "♥").lower()
    file = {"name": "board.txt", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    player["#board-file"].set_input_files(file)
    player.is_told("counts in no record")
    player.play(game, start=20, stop=21)
