"""The cascade at a win, and the notes on the way there."""

from playwright.sync_api import expect

from games import won_game
from player import LAPTOP, PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE, TABLET, address_of

GAME = won_game()

LEAPS = "document.getAnimations().filter((each) => each.effect.getTiming().iterations > 1)"

# At moments a minute on: the cards that are in the air, and those that the panel hides.
IN_THE_AIR = f"""() => {{
    document.getElementById("victory").getAnimations().forEach((each) => each.finish());
    const panel = document.getElementById("victory").getBoundingClientRect();
    let flying = 0, hidden = 0;
    for (const leap of {LEAPS}) {{
        const places = new Set();
        for (let time = 60000; time < 63000; time += 100) {{
            leap.currentTime = time;
            const {{ left, top, right, bottom }} = leap.effect.target.getBoundingClientRect();
            places.add(top);
            hidden += left < panel.right - 1 && right > panel.left + 1
                && top < panel.bottom - 1 && bottom > panel.top + 1;
        }}
        flying += places.size > 10;
    }}
    return [flying, hidden];
}}"""

HEAR_NOTES = """window.notes = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function () {
    notes.push(this.frequency.value);
    start.call(this);
};"""


def test_the_cascade_goes_on_clear_of_the_panel_until_a_tap_a_key_or_another_tab(visit):
    player = visit(address_of(GAME, -1), PHONE, motion=True).with_art()
    page = player.play(GAME, -1).page
    for size in (SMALL_PHONE, PHONE_ON_ITS_SIDE, TABLET, LAPTOP, PHONE):
        page.wait_for_function(f"() => window.before = {LEAPS}[0]")
        player.resize(size)
        page.wait_for_function(f"() => {LEAPS}[0] && {LEAPS}[0] !== before")
        assert page.evaluate(IN_THE_AIR) == [12, 0], size
    for end in (
        lambda: page.mouse.click(5, 200),
        lambda: page.keyboard.press("Shift"),
        lambda: page.evaluate("document.dispatchEvent(new Event('visibilitychange'))"),
    ):
        page.wait_for_function(f"() => {LEAPS}.length")
        end()
        assert page.evaluate(f"{LEAPS}.length") == 0
        expect(player["#victory"]).to_be_visible()
        player.press("Undo")
        player.press("Redo")


def test_with_reduced_motion_a_win_and_a_deal_are_still(visit):
    player = visit(address_of(GAME, -1)).with_extras().play(GAME, -1)
    expect(player["#victory"]).to_be_visible()
    player.frames_pass()
    assert player.page.evaluate("document.getAnimations().length") == 0
    player.press("Next deal")
    expect(player["#moves"]).to_have_text("0")
    assert player.page.evaluate("document.getAnimations().length") == 0


def test_the_note_rises_along_a_foundation_and_undo_has_none(visit):
    player = visit(address_of(GAME, -9), scripts=[HEAR_NOTES]).with_extras()
    for heard, turn in enumerate(range(-9, -4)):
        player.play(GAME, turn, turn + 1).page.wait_for_function(f"() => notes.length > {heard}")
    player.press("Undo")
    player.frames_pass()
    jack, *queens = player.page.evaluate("notes")
    assert queens == [queens[0]] * 4
    assert queens[0] > jack


def test_the_cascade_outlasts_a_slow_tap_of_habit_but_not_a_review_by_voice(visit):
    player = visit(address_of(GAME, -1), PHONE, touch=True, reduced_motion="no-preference")
    home = player.with_extras().point('[data-slot="f"]')
    player.page.evaluate("addEventListener('pointerup', (event) => window.won ??= event.timeStamp)")
    page = player.play(GAME, -1).page
    page.wait_for_function(f"() => {LEAPS}.length")
    won = page.evaluate("performance.timeOrigin + won") / 1000
    touch = {"touchPoints": [{"x": home[0], "y": home[1]}], "timestamp": won + 2.5}
    for kind in ("touchStart", "touchEnd"):
        player.devtools("Input.dispatchTouchEvent", type=kind, **touch)
    assert page.evaluate(f"{LEAPS}.length") == 12
    player["#review-win"].dispatch_event("click")
    expect(player["html[data-study]"]).to_have_count(1)
    page.wait_for_timeout(200)
    assert page.evaluate(f"{LEAPS}.length") == 0
