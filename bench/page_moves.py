"""What a move costs, beside a bare PyScript page on which two taps slide a card.

The two pages take turns move by move, so that a busy machine slows both alike.
"""

from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser

from bench.page_input import open_page, sit_down
from bench.page_loading import add_bare_page
from games import won_game
from hosts import serving
from player import PHONE, Player, address_of, ends_of, goes_at_one_tap
from yukon_core import HOME

MOVES = 30
_PRESS_MS, _AFTERMATH_MS = 60, 450
_COSTS = ("TaskDuration", "ScriptDuration", "RecalcStyleDuration")

_BARE_HTML = """<meta name="viewport" content="width=device-width"><style>
div { width: 52px; height: 74px; margin: 40px; border: 1px solid; transition: translate .2s }
</style><main id="board"><div id="card"></div><div id="target"></div></main><p id="messages">"""
_BARE_PYTHON = """
card, target = (document.getElementById(name) for name in ("card", "target"))
def select(event):
    card.style.outline = "solid"
def move(event):
    card.style.outline = ""
    card.style.translate = "" if card.style.translate else "200px"
card.onpointerup, target.onpointerup = select, move
"""


class Meter:
    """Counts the main thread's CPU from a finger's landing until the cards are at rest."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self.drawn: list[float] = []
        self.cpu = dict.fromkeys(_COSTS, 0.0)
        player.devtools("Performance.enable", timeDomain="threadTicks")

    def move(self, ends: tuple[str, ...], slowdown: int) -> None:
        player = self.player
        for selector in ends:
            point = player.point(selector)
            player.page.wait_for_timeout(_PRESS_MS)
            player.devtools("Emulation.setCPUThrottlingRate", rate=slowdown)
            before = self._read()
            player.hold(point)
            player.page.wait_for_timeout(_PRESS_MS)
            Player.release(player)
            player.page.wait_for_timeout(_AFTERMATH_MS)
            for name, seconds in self._read().items():
                self.cpu[name] += (seconds - before[name]) * 1000 / MOVES
            # A slowed page keeps a core busy even while it waits for its turn.
            player.devtools("Emulation.setCPUThrottlingRate", rate=1)
        self.drawn.append(player.page.evaluate("delays.splice(0).pop()[1]"))

    def _read(self) -> dict[str, float]:
        metrics = self.player.devtools("Performance.getMetrics")["metrics"]
        return {each["name"]: each["value"] for each in metrics if each["name"] in _COSTS}

    def __str__(self) -> str:
        total, script, style = self.cpu.values()
        drawn = f"{median(self.drawn):3.0f} / {quantiles(self.drawn, n=20)[-1]:3.0f} ms"
        return f"drawn {drawn}; CPU {total:4.0f} ms (script {script:3.0f}, style {style:3.0f})"


def compare(browser: Browser, url: str, variant: str, slowdown: int) -> None:
    game = won_game(variant)
    bare = Meter(open_page(browser, f"{url}bare.html", PHONE))
    ours = Meter(sit_down(browser, f"{url}?solver=0&{address_of(game)}", PHONE))
    for position, (move,) in zip(game.positions, game.turns[:MOVES]):
        bare.move(("#card", "#target"), slowdown)
        if not goes_at_one_tap(position, move):
            ours.move(ends_of(position, move), slowdown)
        elif move.target == HOME:
            ours.move(ends_of(position, move)[:1], slowdown)
        else:
            ours.player.move_by_drag(position, move)
        ours.player.sees(position.play(move))
    drawn = median(ours.drawn) / median(bare.drawn)
    cpu = ours.cpu["TaskDuration"] / bare.cpu["TaskDuration"]
    print(f"  {variant}\n    bare page  {bare}\n    the game   {ours}")
    print(f"    ratio      drawn {drawn:.2f}; CPU {cpu:.2f}")
    for meter in (bare, ours):
        meter.player.page.context.close()


def measure(browser: Browser, site: Path) -> None:
    print(f"{MOVES} moves by taps on a phone, CPU slowed four times: median / 95th percentile")
    add_bare_page(site, _BARE_HTML, _BARE_PYTHON)
    with serving(site) as server:
        for variant in ("yukon", "quadruple-yukon"):
            compare(browser, server.url, variant, slowdown=4)
