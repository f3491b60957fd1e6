"""Whether a drag drops frames, and what a long game costs."""

from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser

from app.storage.saved_game import SavedGame
from bench.page_loading import WATCH
from games import endless_game
from hosts import serving
from player import LAPTOP, PHONE, Player, address_of

MOVES = 40

# From the release of the pointer to the start of the next frame, and to the first task after it.
# Capturing puts that task ahead of the work that the game leaves until the frame is drawn.
TIME_INPUT = """window.delays = [];
addEventListener("pointerup", ({ timeStamp }) => requestAnimationFrame(() => {
    const begun = performance.now() - timeStamp, channel = new MessageChannel();
    channel.port1.onmessage = () => delays.push([begun, performance.now() - timeStamp]);
    channel.port2.postMessage(0);
}), { capture: true });"""

TIME_FRAMES = """() => {
    window.frameTimes = [];
    const tick = (time) => { frameTimes.push(time); requestAnimationFrame(tick); };
    requestAnimationFrame(tick);
}"""

UNDO_AND_REDO = """async () => {
    for (let press = 0; press < 1000; press++) {
        document.getElementById(press < 500 ? "undo" : "redo").click();
        await new Promise((wake) => setTimeout(wake));
    }
}"""


def open_page(browser: Browser, url: str, size: tuple[int, int], script: str = "") -> Player:
    context = browser.new_context(viewport={"width": size[0], "height": size[1]}, has_touch=True)
    context.add_init_script(TIME_INPUT + script)
    page = context.new_page()
    page.goto(url)
    return UnhurriedPlayer(page, touch=size == PHONE).ready()


def sit_down(browser: Browser, url: str, size: tuple[int, int], script: str = "") -> Player:
    player = open_page(browser, url, size, script).with_extras()
    player.page.wait_for_timeout(1500)
    return player


class UnhurriedPlayer(Player):
    """Pauses as a person does, so that no input queues behind the test's own scripts."""

    def tap(self, selector: str) -> None:
        self.hold(self.point(selector))
        self.release()

    def release(self) -> None:
        self.page.wait_for_timeout(100)
        super().release()
        self.page.wait_for_timeout(150)


def delays(player: Player) -> str:
    """Median and 95th percentile since the last call."""
    times = player.page.evaluate("delays.splice(0)")
    begun, drawn = (
        f"{median(kind):3.0f} / {quantiles(kind, n=20)[-1]:3.0f} ms" for kind in zip(*times)
    )
    return f"frame begun {begun}, drawn {drawn}"


def dropped_frames(player: Player) -> str:
    """Carry a column's face-up cards to and fro. Where a finger would scroll, a pen does."""
    x, y = player.point('[data-pile="3"][data-card]')
    by_pen = player["#cards[data-across]"].count() > 0

    def slide(start: tuple[float, float], end: tuple[float, float], steps: int) -> None:
        for step in range(1, steps + 1):
            point = [a + (b - a) * step / steps for a, b in zip(start, end)]
            player.pen("mouseMoved", point) if by_pen else player.slide(point, point, steps=1)

    player.devtools("Emulation.setCPUThrottlingRate", rate=4)
    player.pen("mousePressed", (x, y)) if by_pen else player.hold((x, y))
    slide((x, y), (x + 30, y + 18), steps=2)
    player.page.wait_for_timeout(300)
    player.page.evaluate(TIME_FRAMES)
    for _ in range(3):
        slide((x + 30, y + 18), (x + 180, y + 108), steps=30)
        slide((x + 180, y + 108), (x + 30, y + 18), steps=30)
    times = player.page.evaluate("frameTimes")
    carried = player["#carried > *"].count()
    dropped = sum(round((later - earlier) * 0.06) - 1 for earlier, later in zip(times, times[1:]))
    return f"{carried} cards carried, {dropped} of {len(times) + dropped} frames dropped"


def measure_dragging(browser: Browser, site: Path) -> None:
    print("Dragging, CPU slowed four times")
    with serving(site) as server:
        for variant in ("yukon", "quadruple-yukon"):
            for size in (PHONE, LAPTOP):
                player = sit_down(browser, f"{server.url}?solver=0&variant={variant}&deal=13", size)
                print(f"  {variant:15} {size[0]:4} px: {dropped_frames(player)}")
                player.page.context.close()


def measure_long_game(browser: Browser, site: Path) -> None:
    print("A long game, at full CPU speed")
    whole = endless_game(7000)
    with serving(site) as server:
        for length in (50, 5000):
            saved = SavedGame("", type(whole)(whole.variant, whole.number))
            for move in whole.moves()[:length]:
                saved.play([move])
            key = f"yukon:/?:play:yukon:{whole.number}"
            script = f"{WATCH}localStorage[{key!r}] ??= {saved.to_text(0)!r};"
            player = sit_down(browser, f"{server.url}?solver=0&{address_of(whole)}", LAPTOP, script)
            opened = [player.reload().with_extras().page.evaluate("times.ready") for _ in range(5)]
            player.page.wait_for_timeout(1000)
            player.play(whole, length, length + MOVES, player.move_by_drag)
            moving = delays(player)
            print(f"  {length:4} moves: ready in {median(opened):4.0f} ms; a move: {moving}")
        sizes = []
        for _ in range(4):
            player.page.evaluate(UNDO_AND_REDO)
            sizes.append(player.page.evaluate("Module.HEAPU8.length") / 1e6)
        print(
            "  Python's memory after each 1,000 more undos and redos:",
            *(f"{s:.0f} MB" for s in sizes),
        )
        player.page.context.close()
