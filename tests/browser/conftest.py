import json
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from hosts import serving
from player import Player, launch_chromium
from warm import WarmContext

SMALL_LAPTOP = (1000, 660)
"""With no GPU, every pixel costs time."""

NO_WELCOME = "addEventListener('DOMContentLoaded', () => ((window.yukon ?? {}).firstVisit = false))"
"""A first visitor's line comes with the extras, and so at any moment of a test."""

STORE_ONCE = """if (!localStorage.length)
    for (const [name, text] of Object.entries(%s))
        localStorage.setItem(`yukon:${location.pathname}?:${name}`, text);"""

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="session")
def url(built_site):
    with serving(built_site.parents[1]) as server:
        yield server.url + "games/yukon/"


@pytest.fixture(scope="session")
def contexts(browser, url, built_site):
    wasm = next(built_site.glob("runtime/micropython-*/*.wasm"))
    return Contexts(browser, url, wasm.relative_to(built_site).as_posix())


class Contexts:
    """Makes browser contexts, and keeps the warm ones between tests."""

    def __init__(self, browser, url, wasm):
        self._browser, self._url, self._wasm = browser, url, wasm
        self._spare = {False: [], True: []}

    def new(self, size=SMALL_LAPTOP, first_visit=False, **options):
        options = {"reduced_motion": "reduce", "service_workers": "block"} | options
        context = self._browser.new_context(
            viewport=dict(zip(("width", "height"), size)), **options
        )
        context.set_default_timeout(20_000)
        if not first_visit:
            context.add_init_script(NO_WELCOME)
        return context

    def lend(self, touch):
        if self._spare[touch]:
            return self._spare[touch].pop()
        context = self.new(first_visit=True, has_touch=touch, is_mobile=touch)
        return WarmContext(context, self._url, self._wasm)

    def take_back(self, touch, warm):
        """True if it is kept."""
        if is_kept := warm.tidy():
            self._spare[touch].append(warm)
        return is_kept


class Visitor:
    """Opens the game. Any error in the console, or request to another host, fails the test.

    A visit has its own storage but a warm cache. One with a `context`, a `url` or any of
    Playwright's options for a context starts cold, which costs twice as much.
    """

    def __init__(self, contexts, url):
        self.url = url
        self.faults = []
        self.requests = []
        self.expected_faults = []
        self._contexts = contexts
        self._endings = ExitStack()

    def context(self, size=SMALL_LAPTOP, first_visit=False, **options):
        context = self._contexts.new(size, first_visit, **options)
        self._watch(context)
        self._endings.callback(context.close)
        return context

    def _watch(self, context):
        listeners = {
            "weberror": lambda error: self.faults.append(str(error.error)),
            "console": lambda line: line.type == "error" and self.faults.append(line.text),
            "request": lambda request: self.requests.append(request.url),
        }
        for event, listener in listeners.items():
            context.on(event, listener)
        return listeners

    def _warm_page(self, size, touch):
        warm = self._contexts.lend(touch)
        listeners = self._watch(warm.context)

        @self._endings.callback
        def give_back():
            if self._contexts.take_back(touch, warm):
                for event, listener in listeners.items():
                    warm.context.remove_listener(event, listener)

        return warm.new_page(size)

    def __call__(
        self,
        query="",
        size=SMALL_LAPTOP,
        *,
        touch=False,
        solver=False,
        first_visit=False,
        motion=False,
        saves=None,
        scripts=(),
        routes=None,
        context=None,
        url=None,
        wait=True,
        **options,
    ):
        """`saves` is a fake tab's storage, `scripts` run first, and `routes` take requests."""
        if context:
            page = context.new_page()
        elif url or options:
            page = self.context(size, True, has_touch=touch, is_mobile=touch, **options).new_page()
        else:
            page = self._warm_page(size, touch)
        if not first_visit:
            page.add_init_script(NO_WELCOME)
        if motion:
            page.emulate_media(reduced_motion="no-preference")
        if saves:
            page.add_init_script(STORE_ONCE % json.dumps(saves))
        for script in scripts:
            page.add_init_script(script)
        for pattern, handler in (routes or {}).items():
            page.route(pattern, handler)
        address = (url or self.url) + "?" + ("" if solver else "solver=0&") + query
        page.goto(address, wait_until="commit")
        player = Player(page, touch=touch)
        return player.ready() if wait else player

    def leave(self):
        self._endings.close()


@pytest.fixture
def visit(contexts, url):
    visitor = Visitor(contexts, url)
    yield visitor
    visitor.leave()
    hosts = {urlsplit(address).hostname for address in visitor.requests if address[:4] == "http"}
    assert hosts <= {"127.0.0.1", "localhost"}
    assert [
        f for f in visitor.faults if not any(text in f for text in visitor.expected_faults)
    ] == []
