"""Tests share warm contexts, and must not be able to tell."""

import pytest

from player import PHONE

TRACES = {
    "script": lambda page: page.context.add_init_script("window.left = 1"),
    "route": lambda page: page.context.route("**/nothing", lambda route: route.abort()),
    "clock": lambda page: page.clock.set_fixed_time("2031-03-09T12:00"),
    "second tab": lambda page: page.context.new_page(),
}


def test_a_warm_visit_has_nothing_stored_and_every_request_and_fault_is_seen(visit):
    def files():
        found = {url.partition("?")[0] for url in visit.requests if url.startswith(visit.url)}
        visit.requests.clear()
        return found

    def look(player):
        player.with_art().frame.wait_for_load_state("networkidle")
        return player.frame.evaluate("[innerWidth, screen.width, document.hasFocus()]")

    cold = look(visit("deal=617", context=visit.context(PHONE))), files()
    first = visit("deal=617").with_art()
    first.frame.evaluate("localStorage.left = sessionStorage.left = 1")
    context = first.page.context
    visit.leave()
    files()
    second = visit("deal=617", PHONE)
    assert second.page.context == context
    assert (look(second), files()) == cold
    assert second.frame.evaluate("localStorage.left ?? sessionStorage.left ?? opener") is None
    with second.page.expect_console_message():
        second.frame.evaluate("console.error('Seen')")
    assert visit.faults == ["Seen"]
    visit.faults.clear()


@pytest.mark.parametrize("trace", TRACES)
def test_a_context_that_a_test_changed_is_not_used_again(contexts, trace):
    options = {"locale": "en-GB"}
    warm = contexts.lend(options)
    page = warm.new_page(PHONE)
    assert not warm.is_spoilt
    TRACES[trace](page)
    assert not contexts.take_back(options, warm)
