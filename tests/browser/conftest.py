from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from hosts import serving
from player import Player, launch_chromium

SMALL_LAPTOP = (1000, 660)
"""With no GPU, every pixel costs time."""

NO_WELCOME = "addEventListener('DOMContentLoaded', () => ((window.yukon ?? {}).firstVisit = false))"
"""A first visitor's line comes with the extras, and so at any moment of a test."""

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="session")
def url(built_site):
    with serving(built_site.parents[1]) as server:
        yield server.url + "games/yukon/"


class Visitor:
    """Opens the game. Any error in the console, or request to another host, fails the test."""

    def __init__(self, browser, url):
        self.browser = browser
        self.url = url
        self.contexts = []
        self.faults = []
        self.requests = []
        self.expected_faults = []

    def context(self, size=SMALL_LAPTOP, first_visit=False, **options):
        options = {"reduced_motion": "reduce", "service_workers": "block"} | options
        context = self.browser.new_context(viewport=dict(zip(("width", "height"), size)), **options)
        context.set_default_timeout(20_000)
        if not first_visit:
            context.add_init_script(NO_WELCOME)
        context.on("weberror", lambda error: self.faults.append(str(error.error)))
        context.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        context.on("request", lambda request: self.requests.append(request.url))
        self.contexts.append(context)
        return context

    def __call__(
        self,
        query="",
        size=SMALL_LAPTOP,
        *,
        touch=False,
        solver=False,
        context=None,
        url=None,
        wait=True,
        **options,
    ):
        context = context or self.context(size, has_touch=touch, is_mobile=touch, **options)
        page = context.new_page()
        address = (url or self.url) + "?" + ("" if solver else "solver=0&") + query
        page.goto(address, wait_until="commit")
        player = Player(page, touch=touch)
        return player.ready() if wait else player


@pytest.fixture
def visit(browser, url):
    visitor = Visitor(browser, url)
    yield visitor
    for context in visitor.contexts:
        context.close()
    hosts = {urlsplit(address).hostname for address in visitor.requests if address[:4] == "http"}
    assert hosts <= {"127.0.0.1", "localhost"}
    assert [
        f for f in visitor.faults if not any(text in f for text in visitor.expected_faults)
    ] == []
