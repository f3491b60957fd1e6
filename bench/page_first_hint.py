"""How long a first visitor on a slow link waits for a winning hint, pressed 2 s after ready.

The server is what is slow. The browser's own throttling would leave out the workers' downloads.
"""

import threading
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from bench.page_loading import RUNS, SLOW_NETWORK, Compressing
from hosts import serving
from player import PHONE

_PACKET = 3000

# The wait counts from when the press was due, so a page too busy to hear it gains nothing.
PRESS_HINT = """window.times = {};
new MutationObserver(() => {
    const { ready, hint } = document.documentElement.dataset;
    if (hint) times[hint] ??= performance.now();
    if (ready === undefined || times.pressed) return;
    times.pressed = performance.now() + 2000;
    setTimeout(() => document.getElementById("hint").click(), 2000);
}).observe(document, { subtree: true, attributeFilter: ["data-ready", "data-hint"] });"""


class SlowHandler(Compressing):
    """Every reply is late, and all share one line."""

    line = threading.Lock()
    free_at = 0.0

    def do_GET(self) -> None:  # noqa: N802
        time.sleep(SLOW_NETWORK["latency"] / 1000)
        super().do_GET()

    def copyfile(self, source, outputfile) -> None:
        while packet := source.read(_PACKET):
            with self.line:
                begins = max(SlowHandler.free_at, time.monotonic())
                arrives = begins + len(packet) / SLOW_NETWORK["downloadThroughput"]
                SlowHandler.free_at = arrives
            time.sleep(max(0, arrives - time.monotonic()))
            outputfile.write(packet)


def first_visit(browser: Browser, url: str) -> float:
    with browser.new_context(viewport=dict(zip(("width", "height"), PHONE))) as context:
        context.add_init_script(PRESS_HINT)
        page = context.new_page()
        page.goto(url, wait_until="commit")
        page.wait_for_selector("html[data-hint=winning]")
        return float(page.evaluate("times.winning - times.pressed"))


def measure(browser: Browser, site: Path) -> None:
    with serving(site, SlowHandler) as server:
        waits = [first_visit(browser, server.url) for _ in range(RUNS)]
    print(f"Hint pressed 2 s after data-ready, on {RUNS} first visits at 1.6 Mbit/s and 150 ms")
    print(f"  a winning hint: median {median(waits):.0f} ms, {max(waits):.0f} ms at most")
