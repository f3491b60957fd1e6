"""A first visit in each language, on the slow network."""

from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from bench.page_loading import SLOW_NETWORK, WATCH, Compressing, load
from builder import LOCALES
from hosts import serving

RUNS = 3


def first_visit(browser: Browser, url: str) -> dict[str, float]:
    with browser.new_context(viewport={"width": 390, "height": 844}) as context:
        context.add_init_script(WATCH)
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
        return load(page, url)


def measure(browser: Browser, site: Path) -> None:
    print(f"First visit, median of {RUNS}: cards on screen, data-ready, downloaded by then")
    with serving(site, Compressing) as server:
        for code in ["en", *sorted(path.stem for path in LOCALES.glob("*.po"))]:
            runs = [first_visit(browser, f"{server.url}?lang={code}") for _ in range(RUNS)]
            cards, ready, size = (
                median(run[name] for run in runs) / 1000 for name in ("cards", "ready", "bytes")
            )
            print(f"  {code}: {cards:.2f} s, {ready:.2f} s, {size:.1f} kB")
