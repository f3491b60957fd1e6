"""A player at a real browser, who knows only what the page shows. The benchmarks use it too."""

import json
import math
import time
from collections import Counter

from playwright.sync_api import expect

from check import find_chromium
from fakes import tab_with
from yukon_core import HOME, Move
from yukon_core.cards import code
from yukon_core.hints import safe_moves

PHONE, PHONE_ON_ITS_SIDE, TABLET, LAPTOP = (390, 664), (844, 340), (820, 1100), (1366, 650)
SMALL_PHONE = 360, 640
"""These are the sizes that a browser's own bars leave."""
MANNERS = ("slow", "hesitant", "curved")
PAGES = (
    "Choose a game",
    "Daily deal",
    "Practice",
    "Records",
    "Settings",
    "Share",
    "Help",
    "Install, back up",
)
"""The dialogs that the menu opens."""

# In place of Playwright's list, which denies cross-site frames their storage. The browser's own
# interface is in it because that would start two more renderers for every test.
FEATURES_OFF = """Translate OptimizationHints MediaRouter HttpsUpgrades WebUIOmniboxPopup
WebUIOmniboxAimPopup WebUIOmniboxFullPopup PreloadTopChromeWebUI InitialWebUI WebUIReloadButton
SpareRendererForSitePerProcess"""

# As one text, since Playwright is slow to pass many values.
READ_CARDS = """() => JSON.stringify([...document.querySelectorAll("[data-pile]")]
    .map(({ dataset }) => [dataset.pile, Number(dataset.index), dataset.card ?? ""]))"""

# A point of an element's top strip, once it has come to rest and been scrolled into view.
FIND_POINT = """async (selector) => {
    const element = document.querySelector(selector), board = document.getElementById("board");
    const moving = () => board.getAnimations({ subtree: true }).map((each) => each.finished);
    await Promise.allSettled(moving());
    const frame = board.getBoundingClientRect();
    // The releases that an update starts from have no such box.
    const message = document.getElementById("messages")?.getBoundingClientRect() ?? {};
    const point = () => {
        const { x, y, width } = element.getBoundingClientRect();
        return [x + width / 2, y + 11];
    };
    const [x, y] = point();
    const bottom = (message.left < x && x < message.right ? message.top : frame.bottom) - 8;
    const homes = parseInt(board.firstElementChild.style.getPropertyValue("--top")) || 0;
    if (board.contains(element) && !element.closest("#homes"))
        if (x < frame.left || x > frame.right || y < frame.top + homes || y > bottom)
            board.scrollBy(x - frame.x - frame.width / 2, y - frame.y - frame.height / 2);
    return point();
}"""

READ_PICTURE = """async (element, part) => {
    const src = getComputedStyle(element, part).backgroundImage.split('"')[1];
    await Object.assign(new Image(), { src }).decode();
    return src;
}"""


STORE = """(saves) => {
    for (const name in saves) localStorage.setItem(yukon.prefix + name, saves[name]);
}"""


def launch_chromium(playwright):
    switch = "--disable-features=" + ",".join(FEATURES_OFF.split())
    return playwright.chromium.launch(executable_path=find_chromium(), args=[switch])


def holding(requests):
    """A route whose requests wait in this list until the test lets them go."""
    return lambda route: requests.append(route)


def failing(route):
    route.abort()


def cards_of(position):
    """What the page should show, in the form of `Player.cards`."""
    variant = position.variant
    cards = [
        (str(pile + 1), index, code(card) if index >= position.hidden[pile] else "")
        for pile, column in enumerate(position.columns)
        for index, card in enumerate(column)
    ]
    for foundation, height in enumerate(position.foundations):
        suit = foundation // variant.decks
        cards += [("f", order, code(variant.home_card(suit, order))) for order in range(height)]
    return Counter(cards)


def address_of(game, moves=0):
    """A known game's deal, with so many of its moves made. None means all."""
    line = ".".join(map(str, game.moves()[:moves]))
    return f"variant={game.variant.id}&deal={game.number}" + (f"&moves={line}" if line else "")


def own_game(game, moves):
    """Saves with so many of a known game's moves made. A link's would count for nothing."""
    return tab_with(game, moves).storage


def card_at(pile, index):
    return f'[data-pile="{pile + 1}"][data-index="{index}"]'


def goes_at_one_tap(position, move):
    return Move(move.source, HOME, move.count) in safe_moves(position)


def ends_of(position, move):
    """Selectors for the card that a move picks up, and for what it lands on."""
    lead = card_at(move.source, len(position.columns[move.source]) - move.count)
    if move.target == HOME:
        return lead, '[data-slot="f"]'
    size = len(position.columns[move.target])
    return lead, card_at(move.target, size - 1) if size else f'[data-slot="{move.target + 1}"]'


class Player:
    """`frame` is where the game is: the page itself, or an iframe of it."""

    def __init__(self, page, frame=None, touch=False):
        self.page = page
        self.frame = frame or page.main_frame
        self.touch = touch
        self._devtools = self._touch = None

    def __getitem__(self, selector):
        return self.frame.locator(selector)

    def ready(self, timeout=30_000):
        self.frame.wait_for_selector("html[data-ready]", timeout=timeout)
        return self

    def with_extras(self):
        self.frame.wait_for_selector('link[href*="/art-"]', state="attached")
        return self

    def with_art(self):
        self.frame.wait_for_function("""() => document.querySelector('[href*="/art-"]')?.sheet""")
        return self

    def picture(self, selector, part=None):
        """The address of an element's picture, which the browser must be able to read."""
        return self[selector].first.evaluate(READ_PICTURE, part)

    def go(self, query):
        """Another address in the same tab."""
        self.page.goto(f"{self.page.url.partition('?')[0]}?solver=0&{query}")
        return self.ready()

    def take_up(self, game, moves):
        self.page.evaluate(STORE, own_game(game, moves))
        return self.reload()

    def reload(self):
        self.page.reload()
        return self.ready()

    def frames_pass(self):
        for _ in range(2):
            self.frame.evaluate("() => new Promise(requestAnimationFrame)")

    def resize(self, size):
        """The cards are laid out anew in the next frame."""
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.frames_pass()

    def cards(self):
        return Counter(map(tuple, json.loads(self.frame.evaluate(READ_CARDS))))

    def sees(self, position):
        """The page may take a frame to follow a tap."""
        if self.cards() != cards_of(position):
            self.frames_pass()
            assert self.cards() == cards_of(position)

    def is_told(self, text, timeout=15_000):
        expect(self["#messages"]).to_contain_text(text, use_inner_text=True, timeout=timeout)

    def has_won(self):
        expect(self["html[data-won]"]).to_have_count(1)

    def button(self, name):
        return self.frame.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def takes_back(self, after, before):
        """The move was made, and Undo leaves the page ready for the next way of making it."""
        self.sees(after)
        self.press("Undo")
        self.sees(before)

    def open(self, name):
        self.press("Menu")
        self["#menu-dialog"].get_by_role("button", name=name).click()

    def switch(self, label):
        self.open("Settings")
        self.frame.get_by_label(label).click()
        self.press("Close")

    def stored(self):
        return self.frame.evaluate("({ ...localStorage })")

    def saved_game(self):
        stored = self.stored()
        key = next(key for key in stored if key.endswith(":bookmarks"))
        name = json.loads(stored[key])["order"][0]
        return json.loads(stored[key.removesuffix("bookmarks") + name])

    def point(self, selector):
        x, y = self.frame.evaluate(FIND_POINT, selector)
        if self.frame.parent_frame:
            box = self.frame.frame_element().bounding_box()
            return x + box["x"], y + box["y"]
        return x, y

    def tap(self, selector):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*self.point(selector))

    def devtools(self, command, **parameters):
        self._devtools = self._devtools or self.page.context.new_cdp_session(self.page)
        return self._devtools.send(command, parameters)

    def _finger(self, kind, *points, **options):
        """A finger lifts where it last was."""
        self._touch = {"x": points[0][0], "y": points[0][1], "id": 0} if points else self._touch
        self.devtools("Input.dispatchTouchEvent", type=kind, touchPoints=[self._touch], **options)

    def rest_thumb(self, point):
        thumb = {"x": point[0], "y": point[1], "id": 1}
        self.devtools("Input.dispatchTouchEvent", type="touchStart", touchPoints=[thumb])

    def quickly(self, *touches):
        """Touches 40 ms apart by their time stamps, however slow the machine."""
        start = time.time()
        for step, (kind, *points) in enumerate(touches):
            self._finger(kind, *points, timestamp=start + step * 0.04)

    def hold(self, point):
        if self.touch:
            self._finger("touchStart", point)
        else:
            self.page.mouse.move(*point)
            self.page.mouse.down()

    def slide(self, start, end, steps=2):
        for step in range(1, steps + 1):
            point = [a + (b - a) * step / steps for a, b in zip(start, end)]
            self._finger("touchMove", point) if self.touch else self.page.mouse.move(*point)

    def release(self):
        self._finger("touchEnd") if self.touch else self.page.mouse.up()

    def drag(self, start, end, steps=2):
        self.hold(start)
        self.slide(start, end, steps)
        self.release()

    def stroke(self, start, end, manner):
        """A finger's drag in one of the `MANNERS`."""
        (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
        length = max(1, math.hypot(across, down))
        self.hold(start)
        if manner == "hesitant":
            self._finger("touchMove", (x + 2, y + 1))
            self.page.wait_for_timeout(400)
        for along in (0.03, 0.08, 0.2, 0.5, 0.8, 1):
            bow = 45 * math.sin(math.pi * along**0.6) / length if manner == "curved" else 0
            at = x + across * along + down * bow, y + down * along - across * bow
            self._finger("touchMove", at)
            if manner == "slow":
                self.page.wait_for_timeout(70)
        self.release()

    def rest(self, point, seconds):
        """A finger lies still for so long, by its time stamps."""
        self._finger("touchStart", point, timestamp=time.time() - seconds)
        self._finger("touchEnd", timestamp=time.time())

    def pen(self, kind, point):
        buttons = {"button": "left", "buttons": int(kind != "mouseReleased"), "clickCount": 1}
        at = {"x": point[0], "y": point[1], "pointerType": "pen"}
        self.devtools("Input.dispatchMouseEvent", type=kind, **at, **buttons)

    def move_by_taps(self, position, move):
        """A safe card goes home at the first tap, so only a drag takes it elsewhere.

        A finger taps the foundation all the same, or its next tap might make a double one.
        """
        lead, target = ends_of(position, move)
        is_safe = goes_at_one_tap(position, move)
        if is_safe and move.target != HOME:
            self.move_by_drag(position, move)
            return
        self.tap(lead)
        if not is_safe or (self.touch and not position.play(move).won):
            self.tap(target)

    def move_by_drag(self, position, move):
        """Finding the target may scroll the board, so the card is taken hold of first."""
        lead, target = ends_of(position, move)
        self.hold(start := self.point(lead))
        self.slide(start, self.point(target))
        self.release()

    def play(self, game, start=0, stop=None, how=None):
        """Play a known game's moves, checking the board after each."""
        for cursor in range(game.cursor)[start:stop]:
            (how or self.move_by_taps)(game.positions[cursor], game.turns[cursor][0])
            self.sees(game.positions[cursor + 1])
        return self
