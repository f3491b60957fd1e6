"""How soon a tap or a drop is drawn, whether a drag drops frames, and what a long game costs."""

from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser

from bench.page_loading import WATCH
from games import endless_game, won_game
from hosts import serving
from player import LAPTOP, PHONE, Player, address_of
from yukon_core.table.sitting import Sitting

MOVES = 60

# From the release of the pointer until the main thread has finished the next frame.
TIME_INPUT = """window.delays = [];
addEventListener("pointerup", ({ timeStamp }) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => delays.push(performance.now() - timeStamp);
    channel.port2.postMessage(0);
}), true);"""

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


def sit_down(browser: Browser, url: str, size: tuple[int, int], saved: str = "") -> Player:
    context = browser.new_context(viewport={"width": size[0], "height": size[1]}, has_touch=True)
    context.add_init_script(WATCH + TIME_INPUT + saved)
    page = context.new_page()
    page.goto(url)
    player = Player(page, touch=size == PHONE).ready().with_extras()
    page.wait_for_timeout(1500)
    return player


def delays(player: Player) -> list[float]:
    player.page.wait_for_timeout(300)
    return list(player.page.evaluate("delays.splice(0)"))


def summary(times: list[float]) -> str:
    return f"median {median(times):4.0f} ms, 95% under {quantiles(times, n=20)[-1]:4.0f} ms"


def dropped_frames(player: Player) -> str:
    """Carry a column's face-up cards to and fro for three seconds."""
    x, y = player.point('[data-pile="3"][data-card]')
    player.hold((x, y))
    player.page.evaluate(TIME_FRAMES)
    for _ in range(3):
        player.slide((x, y), (x + 150, y + 90), steps=30)
        player.slide((x + 150, y + 90), (x, y), steps=30)
    times = player.page.evaluate("frameTimes")
    player.release()
    dropped = sum(round((later - earlier) * 0.06) - 1 for earlier, later in zip(times, times[1:]))
    return f"{dropped} of {len(times) + dropped} frames dropped"


def measure(browser: Browser, site: Path) -> None:
    print(f"Input to the next frame, CPU slowed four times, {MOVES} moves")
    with serving(site) as server:
        for variant, size, how in (
            ("yukon", PHONE, "move_by_taps"),
            ("yukon", PHONE, "move_by_drag"),
            ("quadruple-yukon", PHONE, "move_by_taps"),
            ("quadruple-yukon", LAPTOP, "move_by_drag"),
        ):
            game = won_game(variant)
            player = sit_down(browser, f"{server.url}?solver=0&{address_of(game)}", size)
            player.devtools("Emulation.setCPUThrottlingRate", rate=4)
            frames = f"; dragging: {dropped_frames(player)}" if how == "move_by_drag" else ""
            delays(player)
            player.play(game, stop=MOVES, how=getattr(player, how))
            kind = "drops" if frames else "taps"
            print(f"  {variant:15} {size[0]:4} px, {kind:5}  {summary(delays(player))}{frames}")
            player.page.context.close()


def measure_long_game(browser: Browser, site: Path) -> None:
    print("A long game, at full CPU speed")
    whole = endless_game(7000)
    with serving(site) as server:
        for length in (50, 5000):
            sitting = Sitting("", type(whole)(whole.variant, whole.number))
            for move in whole.moves()[:length]:
                sitting.play([move])
            key = f"yukon:/?:game:yukon:{whole.number}"
            saved = f"localStorage[{key!r}] ??= {sitting.to_text(0)!r};"
            player = sit_down(browser, f"{server.url}?solver=0&{address_of(whole)}", LAPTOP, saved)
            opened = [player.reload().with_extras().page.evaluate("times.ready") for _ in range(5)]
            player.page.wait_for_timeout(1000)
            player.play(whole, length, length + MOVES, player.move_by_drag)
            moving = summary(delays(player))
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
