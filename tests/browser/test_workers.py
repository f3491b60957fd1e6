"""Where the worker runs: on MicroPython at once, on Pyodide later, or else on the page."""

import pytest
from playwright.sync_api import expect

import devices
from devices import SAVE_DATA, SLOW_LIGHT_WORKER
from games import won_game
from player import address_of, failing, holding

PATIENCE = 90_000
IPAD = devices.navigator(userAgent=devices.SAFARI, maxTouchPoints=5)

# Notes each worker's answers, as the page hears them.
COUNT_ANSWERS = """window.answers = []; window.ready = [];
window.Worker = class extends Worker {
    constructor(address, options) {
        super(address, options);
        this.addEventListener("message", ({ data }) => {
            if (JSON.parse(data).answer) answers.push(options.name);
            if (JSON.parse(data).ready) ready.push(options.name);
        });
    }
}"""

SKIPPING_CLOCK = """{
    const now = performance.now.bind(performance);
    performance.now = () => now() + (window.skipped ?? 0);
}"""

HOLD_QUESTIONS = """() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (text) { window.goOn = () => post.call(this, text); };
}"""

# The page's timers go off before the worker has had time to say anything.
COME_BACK_A_MINUTE_LATER = """() => {
    window.skipped = 60_000;
    setTimeout(goOn, 1500);
}"""


def follow_hints(player, most):
    """Every hint is a winning one, and no position comes twice."""
    seen = []
    player["#board"].focus()
    while len(seen) < most and not player["html[data-won]"].count():
        cards = player.cards()
        assert cards not in seen
        seen.append(cards)
        player.page.keyboard.press("h")
        player.frame.wait_for_function("() => document.documentElement.dataset.hint === 'winning'")
        player.page.keyboard.press("h")


def pyodide_requests(visit):
    return [address for address in visit.requests if "/pyodide-" in address]


def test_the_art_waits_a_while_for_a_first_visitors_coach(visit):
    waiting = []
    player = visit(solver=True, first_visit=True, routes={"**/solver-*": holding(waiting)})
    expect(player["#do-lesson"]).to_be_visible(timeout=20_000)
    assert not player['link[href*="/art-"]'].count()
    player.with_art()
    waiting[0].continue_()


def test_an_embed_fetches_no_coach_unasked(visit):
    visit("embed=1", solver=True).with_art()
    assert not [each for each in visit.requests if "/solver-" in each]


def test_a_first_visitor_gets_winning_hints_with_pyodide_blocked(visit):
    visit.expected_faults = ["Failed to"]
    routes = {"**/pyodide-*/**": failing}
    player = visit(solver=True, first_visit=True, scripts=[SLOW_LIGHT_WORKER], routes=routes)
    with player.page.expect_request("**/pyodide-*/**"):
        follow_hints(player, most=1)
    follow_hints(player, most=6)


def test_pyodide_is_fetched_after_a_slow_answer_and_takes_over(visit):
    context = visit.context(service_workers="allow")
    context.add_init_script(COUNT_ANSWERS)
    context.add_init_script(SLOW_LIGHT_WORKER + "; window.pretendedSeconds = 1")
    player = visit(address_of(won_game()), solver=True, context=context)
    player.frame.wait_for_selector("html[data-offline]")
    follow_hints(player, most=1)
    assert player.page.evaluate("started") == ["micropython"]
    player.page.evaluate("pretendedSeconds = 3")
    follow_hints(player, most=1)
    player.frame.wait_for_selector("html[data-offline=solver]", timeout=PATIENCE)
    follow_hints(player, most=4)
    answers = player.page.evaluate("answers")
    assert (answers[0], answers[-1]) == ("micropython", "pyodide")


@pytest.mark.parametrize("device", [SAVE_DATA, IPAD], ids=["save data", "iPad"])
def test_pyodide_is_not_fetched_however_slow_the_answer(visit, device):
    player = visit(solver=True, scripts=[SLOW_LIGHT_WORKER, device])
    player.press("Hint")
    player.is_told("Winning hint.")
    assert player.page.evaluate("started") == ["micropython"]
    player.press("Menu")
    expect(player.button("Help")).to_be_visible()
    expect(player.button("Full screen")).to_have_count(int(device != IPAD))


def test_a_worker_that_was_suspended_with_the_page_is_not_taken_for_hung(visit):
    player = visit(solver=True, scripts=[COUNT_ANSWERS, SKIPPING_CLOCK, SAVE_DATA])
    player.page.wait_for_function("() => ready.length")
    player.page.evaluate(HOLD_QUESTIONS)
    player.press("Hint")
    player.is_told("Thinking")
    player.page.evaluate(COME_BACK_A_MINUTE_LATER)
    player.is_told("Winning hint.")


def test_a_solver_that_cannot_be_fetched_is_told_and_hints_stay_fair(visit):
    visit.expected_faults = ["Failed to"]
    player = visit(solver=True, routes={"**/solver-*.json": failing, "**/pyodide-*/**": failing})
    player.press("Hint")
    player.is_told("Only fair hints for now.")
    player.is_told("Fair hint.")
