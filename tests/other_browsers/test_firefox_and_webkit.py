"""Games, drags, a puzzle and hints in Firefox and WebKit. Run by `check.py --other-browsers`."""

import json
import shutil
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from games import won_game
from hosts import serving
from player import FIND_POINT, READ_CARDS, Player, address_of
from yukon_core.puzzles import puzzles

GAME = won_game()


class FirefoxPlayer(Player):
    def visit(self, address):
        self.page.goto(address)

    def click(self, selector):
        self[selector].click()

    def preview(self):
        return Player(self.page, self["iframe"].element_handle().content_frame())


class WebKitPlayer(Player):
    """Playwright cannot drive the system's WebKit, so this player's hands are Selenium's."""

    def __init__(self, driver):
        self.driver, self.touch = driver, False

    def frames_pass(self):
        for _ in range(2):
            self.driver.execute_async_script("requestAnimationFrame(arguments[0])")

    def _wait_for(self, selector):
        wait = WebDriverWait(self.driver, 90, poll_frequency=0.05)
        return wait.until(lambda driver: driver.find_element("css selector", selector))

    def ready(self):
        self._wait_for("html[data-ready]")
        return self

    def visit(self, address):
        self.driver.get(address)

    def reload(self):
        self.driver.refresh()
        return self.ready()

    def cards(self):
        cards = json.loads(self.driver.execute_script(f"return ({READ_CARDS})()"))
        return Counter(map(tuple, cards))

    def point(self, selector):
        return self.driver.execute_script(f"return ({FIND_POINT})(arguments[0])", selector)

    def tap(self, selector):
        self.hold(self.point(selector))
        self.release()

    def _mouse(self, gesture):
        chain = ActionChains(self.driver, duration=0)
        gesture(chain.w3c_actions.pointer_action)
        chain.perform()

    def hold(self, point):
        self._mouse(lambda mouse: mouse.move_to_location(*point).pointer_down())

    def slide(self, start, end, steps=1):
        self._mouse(lambda mouse: mouse.move_to_location(*end))

    def release(self):
        self._mouse(lambda mouse: mouse.pointer_up())

    def press(self, name):
        self.driver.find_element("xpath", f'//button[normalize-space() = "{name}"]').click()

    def click(self, selector):
        self._wait_for(selector).click()

    def preview(self):
        self.driver.switch_to.frame(self._wait_for("iframe"))
        return self

    def is_told(self, text, timeout=15_000):
        WebDriverWait(self.driver, timeout / 1000).until(
            lambda _: text in self._wait_for("#game").text
        )

    def has_won(self):
        self._wait_for("html[data-won]")


@pytest.fixture(scope="module")
def url(built_site):
    with serving(built_site) as server:
        yield server.url


@pytest.fixture
def firefox(url):
    with sync_playwright() as playwright:
        path = shutil.which("firefox-esr")
        page = playwright.firefox.launch(channel="moz-firefox", executable_path=path).new_page()
        page.goto(f"{url}?{address_of(GAME)}")
        yield FirefoxPlayer(page)


@pytest.fixture
def webkit(url):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    with webdriver.WebKitGTK(options=options, service=service) as driver:
        driver.set_window_size(1100, 900)
        driver.get(f"{url}?{address_of(GAME)}")
        yield WebKitPlayer(driver)


@pytest.mark.parametrize("browser", ["firefox", "webkit"])
def test_a_game_a_reload_and_a_solver_hint(browser, request):
    player = request.getfixturevalue(browser).ready()
    player.play(GAME, stop=5).reload().sees(GAME.positions[5])
    player.press("Coach")
    player.click("dialog[open] [data-command=judge]")
    player.is_told("Yes.", 120_000)
    player.press("Hint")
    player.is_told("Winning hint.")
    player.play(GAME, 5, how=player.move_by_drag).has_won()


@pytest.mark.parametrize("browser", ["firefox", "webkit"])
def test_a_carried_card_follows_the_pointer_and_slides_back(browser, request):
    player = request.getfixturevalue(browser).ready()
    card = '[data-pile="1"]'
    x, y = player.point(card)
    player.hold((x, y))
    player.slide((x, y), (x + 30, y + 200))
    # A lifted card is a little larger, which raises its top.
    assert player.point(card) == pytest.approx((x + 30, y + 196), abs=4)
    player.release()
    assert player.point(card) == pytest.approx((x, y), abs=2)


@pytest.mark.parametrize("browser", ["firefox", "webkit"])
def test_the_policy_lets_the_embed_builder_show_its_preview(browser, request):
    player = request.getfixturevalue(browser).ready()
    player.press("Menu")
    for command in ("share", "more-ways", "embed"):
        player.click(f"dialog[open] [data-command={command}]")
    assert player.preview().ready().cards().total() == 52


@pytest.mark.parametrize("browser", ["firefox", "webkit"])
def test_a_change_of_language_keeps_the_game_and_the_calendar_opens(browser, request):
    player = request.getfixturevalue(browser).ready().play(GAME, stop=2)
    player.press("Menu")
    player.click("dialog[open] [data-command=settings]")
    player.click("#languages [lang=de]")
    player.click("html[lang=de][data-ready] #hint")
    player.is_told("Noch einmal „Tipp“", 120_000)
    player.sees(GAME.positions[2])
    player.press("Menü")
    player.click("dialog[open] [data-command=daily]")
    player.click("#calendar [aria-current]")


@pytest.mark.parametrize("browser", ["firefox", "webkit"])
def test_a_puzzle_is_opened_by_its_link_and_solved_by_drags(browser, url, request):
    player, puzzle = request.getfixturevalue(browser).ready(), puzzles("yukon")[0]
    player.visit(f"{url}?puzzle={puzzle.id}")
    position = puzzle.position
    player.ready().sees(position)
    for move in puzzle.solution:
        player.move_by_drag(position, move)
        position = position.play(move)
    player.is_told("Solved.")


def test_webkit_plays_in_a_sandboxed_frame(webkit, url, tmp_path):
    frame = f'<iframe src="{url}?embed=1&{address_of(GAME)}" sandbox="allow-scripts" style="{{}}">'
    style = "position:fixed;inset:0;width:800px;height:700px;border:0"
    (tmp_path / "index.html").write_text(frame.format(style) + "</iframe>")
    with serving(tmp_path) as host:
        webkit.driver.get(host.url)
        webkit.driver.switch_to.frame(0)
        webkit.ready().is_told("cannot be saved")
        webkit.play(GAME, stop=2).press("Hint")
        webkit.is_told("Winning hint.", 60_000)
