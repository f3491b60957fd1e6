"""What a move costs, beside a build of the first release in the same run.

The two builds take turns move by move, so that a busy machine slows both alike.
"""

import io
import subprocess
import sys
import tarfile
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from bench.page_input import sit_down
from builder import ROOT
from games import won_game
from hosts import serving
from player import PHONE, Player, address_of, ends_of

RELEASE = "3415bbe"
MOVES = 30
_PRESS_MS, _AFTERMATH_MS = 60, 450
_COSTS = ("TaskDuration", "ScriptDuration", "RecalcStyleDuration")


def build_release(folder: Path) -> Path:
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder)
    subprocess.run([sys.executable, "build.py"], cwd=folder, capture_output=True, check=True)
    return folder / "site"


class Meter:
    """Counts the main thread's CPU from a finger's landing until the cards are at rest."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self.drawn: list[float] = []
        self.cpu = dict.fromkeys(_COSTS, 0.0)
        player.devtools("Performance.enable", timeDomain="threadTicks")

    def move(self, ends: tuple[str, str], slowdown: int) -> None:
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


def compare(browser: Browser, urls: list[str], variant: str, slowdown: int) -> None:
    game = won_game(variant)
    then, now = meters = [
        Meter(sit_down(browser, f"{url}?solver=0&{address_of(game)}", PHONE)) for url in urls
    ]
    for position, (move,) in zip(game.positions, game.turns[:MOVES]):
        for meter in meters:
            meter.move(ends_of(position, move), slowdown)
            meter.player.sees(position.play(move))
    drawn = median(now.drawn) / median(then.drawn)
    cpu = now.cpu["TaskDuration"] / then.cpu["TaskDuration"]
    print(f"  {variant}\n    {RELEASE}  {then}\n    now      {now}")
    print(f"    ratio    drawn {drawn:.2f} (target 0.65); CPU {cpu:.2f} (target 0.55)")
    for meter in meters:
        meter.player.page.context.close()


def measure(browser: Browser, site: Path) -> None:
    print(f"{MOVES} moves by two taps on a phone, CPU slowed four times: median / 95th percentile")
    with (
        TemporaryDirectory() as folder,
        serving(build_release(Path(folder))) as release,
        serving(site) as server,
    ):
        for variant in ("yukon", "quadruple-yukon"):
            compare(browser, [release.url, server.url], variant, slowdown=4)
