"""First and later visits, beside a bare PyScript page on MicroPython."""

import gzip
import json
import shutil
from functools import cache
from http import HTTPStatus
from io import BytesIO
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from builder import packages
from hosts import serving
from yukon_core.hosting import Handler

RUNS = 5
SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1.6e6 / 8,
    "uploadThroughput": 7.5e5 / 8,
}

BARE_PAGE = """<!doctype html><link rel="icon" href="data:,">{html}
<script type="module" src="runtime/pyscript/core.js"></script>
<script type="mpy" config='{config}'>
from pyscript import document
{python}
document.documentElement.setAttribute("data-ready", "")
</script>"""

# Cards count as on screen once the frame after they enter the document has been painted.
WATCH = """window.times = {};
new MutationObserver(() => {
    if (document.documentElement?.hasAttribute("data-ready")) times.ready ??= performance.now();
    if (document.querySelector("[data-card]") && !window.drawing)
        window.drawing = requestAnimationFrame(() =>
            setTimeout(() => times.cards = performance.now()));
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-ready"] });"""

BYTES_BEFORE_READY = """() => performance.getEntries()
    .filter((entry) => entry.transferSize && entry.startTime < times.ready)
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""


_packed = cache(lambda body: gzip.compress(body, 6))


class Compressing(Handler):
    """As a static host does."""

    def send_head(self):
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file() or path.suffix in (".png", ".woff2", ".zip"):
            return super().send_head()
        body = _packed(path.read_bytes())
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return BytesIO(body)


def load(page: Page, url: str) -> dict[str, float]:
    page.goto("about:blank")
    page.wait_for_timeout(500)
    page.goto(url, wait_until="commit")
    page.wait_for_selector("html[data-ready]", state="attached")
    page.wait_for_timeout(100)
    return dict(page.evaluate("times"), bytes=page.evaluate(BYTES_BEFORE_READY))


def visits(browser: Browser, url: str, has_service_worker: bool) -> dict[str, float]:
    """A first visit on the slow network, and later ones with it and with no network."""
    with browser.new_context(viewport={"width": 390, "height": 664}) as context:
        context.add_init_script(WATCH)
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
        figures = load(page, url)

        def return_later(network: dict[str, float]) -> float:
            """Not while the visit before is still at work."""
            if has_service_worker:
                page.wait_for_selector("html[data-offline]", timeout=120_000)
            page.wait_for_timeout(1000)
            devtools.send("Network.emulateNetworkConditions", network)
            if network["offline"]:
                context.set_offline(True)
            return load(page, url)["ready"]

        figures["later"] = return_later(SLOW_NETWORK)
        figures["later, fast"] = return_later(
            SLOW_NETWORK | {"latency": 0, "downloadThroughput": -1}
        )
        if has_service_worker:
            figures["offline"] = return_later(SLOW_NETWORK | {"offline": True})
        return figures


def add_bare_page(site: Path, html: str = "", python: str = "") -> None:
    pyscript = packages.MODULES / packages.PYSCRIPT / "dist"
    shutil.copytree(pyscript, site / "runtime" / "pyscript", dirs_exist_ok=True)
    interpreter = "./" + next(iter(packages.micropython_files()))
    config = json.dumps({"interpreter": interpreter})
    (site / "bare.html").write_text(BARE_PAGE.format(config=config, html=html, python=python))


def measure(browser: Browser, site: Path) -> None:
    add_bare_page(site)
    with serving(site, Compressing) as server:
        pairs = [
            (visits(browser, server.url, True), visits(browser, server.url + "bare.html", False))
            for _ in range(RUNS)
        ]
    ours, bare = (
        {key: median(run[key] for run in runs) for key in runs[0]} for runs in zip(*pairs)
    )
    print(f"Loading at 1.6 Mbit/s and 150 ms, gzip, median of {RUNS}")
    print(f"  first visit, cards on screen  {ours['cards']:6.0f} ms")
    sizes = f"{ours['bytes'] / 1000:6.0f} kB   bare page {bare['bytes'] / 1000:5.0f} kB"
    print(f"  first visit, downloaded       {sizes}")
    for title, key, bare_key in (
        ("first visit, ready", "ready", "ready"),
        ("later visit", "later", "later"),
        ("later visit, fast network", "later, fast", "later, fast"),
        ("offline", "offline", "later"),
    ):
        ratio = ours[key] / bare[bare_key]
        print(
            f"  {title:29} {ours[key]:6.0f} ms   bare page {bare[bare_key]:5.0f} ms   ×{ratio:.2f}"
        )
