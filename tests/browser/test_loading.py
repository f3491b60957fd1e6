"""The first moments."""

import pytest
from playwright.sync_api import expect

from builder.page import first_deals
from games import won_game
from player import PHONE, address_of, holding, own_game
from yukon_core import catalogue, deal

GAME = won_game()

AS_SAFARI_15 = """for (const [owner, names] of [
    [window, "requestIdleCallback scheduler OffscreenCanvas CompressionStream"],
    [AbortSignal, "timeout any"],
    [Promise, "withResolvers try"],
    [Object, "groupBy"],
    [URL, "parse canParse"],
    [Array.prototype, "toSorted toReversed toSpliced with"],
    [Navigator.prototype, "userActivation connection"],
    [Document.prototype, "fullscreenEnabled fullscreenElement"],
    [Element.prototype, "checkVisibility requestFullscreen"],
]) for (const name of names.split(" ")) delete owner[name];"""
PYTHON = "**/micropython.wasm"
LATE_FILES = ("/art-", "/help-", "/font-", "/court-", "/back-", "/felt-")


@pytest.mark.parametrize("how", ["move_by_taps", "move_by_drag"])
def test_a_first_visitor_sees_an_easy_deal_before_python_and_no_early_move_is_lost(visit, how):
    number = first_deals()["yukon"]
    assert catalogue.grade_of("yukon", number) == "easy"
    opening, waiting = deal("yukon", number), []
    player = visit("", PHONE, routes={PYTHON: holding(waiting)}, wait=False)
    expect(player["[data-card]"]).to_have_count(31)
    player.sees(opening)
    getattr(player, how)(opening, opening.moves()[0])
    expect(player["html[data-ready]"]).to_have_count(0)
    waiting[0].continue_()
    player.ready().sees(opening.play(opening.moves()[0]))


@pytest.mark.parametrize("query", ["deal=617", "variant=russian", "returning"])
def test_nobody_else_sees_the_first_deal(visit, query):
    saves = own_game(GAME, 1) if query == "returning" else None
    player = visit(query, saves=saves, routes={PYTHON: holding([])}, wait=False)
    player.page.wait_for_load_state("domcontentloaded")
    assert not player.cards()


def test_the_game_is_playable_before_any_extra_arrives_and_what_was_asked_follows(visit):
    waiting = []
    player = visit(address_of(GAME), routes={"**/extras-*": holding(waiting)}).play(GAME, stop=2)
    assert not [url for url in visit.requests if any(x in url for x in LATE_FILES)]
    player.press("Hint")
    player.is_told("One moment")
    waiting[0].continue_()
    player.is_told("Fair hint.")
    assert player.page.workers == []


def test_a_failed_load_says_so_and_retry_mends_it(visit):
    visit.expected_faults = [""]
    broken = ["micropython.wasm", "start-", "core.js", "extras-", "nothing"]

    def serve(route):
        route.fulfill(status=503) if "/" + broken[0] in route.request.url else route.continue_()

    def retry():
        del broken[0]
        with player.page.expect_navigation(wait_until="commit"):
            player.press("Retry")

    player = visit(routes={"**/{app,runtime}/**": serve}, wait=False)
    for _ in range(3):
        expect(player["#trouble-failed"]).to_be_visible()
        retry()
    player.ready().press("Hint")
    player.is_told("could not be fetched")
    retry()
    player.ready().with_extras()


def test_a_stalled_load_says_so(visit):
    context = visit.context()
    context.clock.install()
    player = visit(context=context, routes={PYTHON: holding([])}, wait=False)
    expect(player["[data-card]"]).to_have_count(31)
    context.clock.fast_forward(20_000)
    expect(player["#trouble-slow"]).to_be_visible()
    expect(player.button("Retry")).to_be_visible()


@pytest.mark.parametrize("missing", ["WebAssembly", "structuredClone"])
def test_a_browser_that_cannot_run_the_game_is_told_so_and_offered_no_retry(visit, missing):
    player = visit(scripts=[f"delete window.{missing}"], wait=False)
    expect(player.page.get_by_text("Safari 15.4")).to_be_visible()
    expect(player.page.get_by_role("button")).to_have_count(0)


def test_the_game_plays_without_what_safari_15_lacks(visit):
    player = visit(address_of(GAME), scripts=[AS_SAFARI_15]).play(GAME, stop=1)
    player.press("Hint")
    player.is_told("Fair hint.")
    assert "'unsafe-eval'" in player["meta[http-equiv]"].get_attribute("content")
    player.press("Menu")
    expect(player.button("Help")).to_be_visible()
    expect(player.button("Full screen")).to_have_count(0)
    player.press("Settings")


def test_the_policy_refuses_injected_script(visit):
    visit.expected_faults = ["Content Security Policy"]
    player = visit()
    assert "'unsafe-eval'" not in player["meta[http-equiv]"].get_attribute("content")
    inject = "document.head.appendChild(document.createElement('script')).text = 'window.ran = 1'"
    assert player.page.evaluate(f"() => {{ {inject}; return window.ran; }}") is None
