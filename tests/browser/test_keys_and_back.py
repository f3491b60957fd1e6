"""The keyboard's focus, and the browser's Back."""

from playwright.sync_api import expect

from games import won_game
from player import PHONE, Player, address_of

GAME = won_game()

AS_ON_ANDROID = """const focus = HTMLElement.prototype.focus;
HTMLElement.prototype.focus = function () { focus.call(this); };"""


def test_a_win_by_key_is_celebrated_and_keys_work_on_after_the_win_panel(visit):
    player = visit(address_of(GAME, -1), PHONE, motion=True).with_extras()
    keyboard = player.page.keyboard
    keyboard.type(f"{GAME.turns[-1][0].source + 1}f")
    player.has_won()
    player.page.wait_for_function(
        "() => document.querySelector('[data-card=QC]').getAnimations().length"
    )
    for key, then in (("u", "y"), ("n", "u")):
        keyboard.press("Shift")
        player.button("Next deal").focus()
        keyboard.press(key)
        expect(player["html[data-won]"]).to_have_count(0)
        expect(player["#board"]).to_be_focused()
        keyboard.press(then)
        player.has_won()


def test_back_closes_a_question_a_dialog_and_a_study_and_then_leaves(visit):
    page = visit.context().new_page()
    player = Player(page)

    def back():
        page.wait_for_function("() => history.state.endsWith('covered')")
        page.evaluate("history.back()")

    page.goto(f"{visit.url}?solver=0&{address_of(GAME)}")
    player.ready().with_extras().play(GAME, stop=1).open("Records")
    player.press("Reset these records…")
    back()
    expect(player["dialog[open]"]).to_have_id("records-dialog")
    back()
    expect(player["dialog[open]"]).to_have_count(0)
    player.open("Records")
    player.press(f"Review: deal {GAME.number}")
    expect(player["html[data-review]"]).to_have_count(1)
    back()
    expect(player["html[data-study]"]).to_have_count(0)

    player["#games"].click()
    page.wait_for_function("() => history.state.endsWith('covered')")
    player.press("Deal a game of Yukon")
    page.wait_for_function("() => !history.state.endsWith('covered')")
    dealt = player.cards()
    player.press("Menu")
    page.wait_for_function("() => history.state.endsWith('covered')")
    assert player.reload().with_extras().cards() == dealt
    page.wait_for_function("() => !history.state.endsWith('covered')")
    assert player.reload().cards() == dealt
    page.go_back()
    assert page.url == "about:blank"


def test_each_back_closes_one_thing_and_adds_no_entry_that_chrome_would_skip(visit):
    player = visit(address_of(GAME)).with_extras().play(GAME, stop=1)
    page = player.page
    player.open("Records")
    player.press(f"Review: deal {GAME.number}")
    player.open("Records")
    player.press("Reset these records…")
    page.wait_for_function("() => history.state.split('covered').length === 4")
    page.evaluate("() => { history.pushState = () => (window.pushed = true) }")
    for left in (2, 1, 0):
        page.evaluate("history.back()")
        expect(player["dialog[open], html[data-study]"]).to_have_count(left)
    player.sees(GAME.positions[1])
    assert not page.evaluate("window.pushed || history.state.includes('covered')")


def test_an_embed_adds_no_history_and_no_tap_scrolls_its_host(visit):
    context = visit.context(PHONE, has_touch=True, is_mobile=True)
    context.add_init_script(AS_ON_ANDROID)
    frame = f'<iframe src="{visit.url}?embed=1&solver=0&deal=617" width=370 height=600></iframe>'
    host = f'<meta name=viewport content="width=device-width"><p style="height:380px"></p>{frame}'
    context.route("**/host", lambda route: route.fulfill(body=host, content_type="text/html"))
    page = context.new_page()
    page.goto(visit.url + "host")
    player = Player(page, page.frames[1], touch=True).ready().with_extras()
    entries = page.evaluate("history.length")
    player.tap('[data-card="6C"]')
    expect(player["[aria-pressed=true]"]).to_have_count(1)
    player.frames_pass()
    assert page.evaluate("scrollY") == 0
    player.tap("#menu")
    expect(player["dialog[open]"]).to_have_count(1)
    player.frames_pass()
    assert page.evaluate("history.length") == entries
