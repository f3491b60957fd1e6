"""How long a first review takes in the page with Pyodide blocked, from the press of Review.

YUKON_GAMES=N takes only the first N of the lost games.
"""

import os
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from hosts import serving
from lost_games import YUKON, played
from player import PHONE, Player, address_of

TIME_REVIEW = """() => new Promise((resolve) => {
    const report = document.getElementById("report"), start = performance.now(), times = [];
    const turningPoint = document.getElementById("report-turning-point");
    const isSettled = (part) => part.innerText && !part.innerText.includes("Looking through");
    const look = () => {
        if (isSettled(turningPoint)) times[0] ??= performance.now() - start;
        if (times.length && isSettled(report))
            return resolve([times[0], performance.now() - start]);
        setTimeout(look, 20);
    };
    document.querySelector("dialog [data-command=review]").click();
    look();
})"""


def first_review(browser: Browser, url: str, entry: dict) -> list[float]:
    """Milliseconds until the summary has its turning point, and until it is whole."""
    with browser.new_context(viewport=dict(zip(("width", "height"), PHONE))) as context:
        context.route("**/pyodide-*/**", lambda route: route.abort())
        page = context.new_page()
        game = played(entry)
        page.goto(f"{url}?{address_of(game)}")
        player = Player(page).ready().take_up(game, None).with_extras()
        page.wait_for_selector("html[data-offline]")
        player["[data-command=coach]"].click()
        return list(page.evaluate(TIME_REVIEW))


def measure(browser: Browser, site: Path) -> None:
    entries = YUKON[: int(os.environ.get("YUKON_GAMES", len(YUKON)))]
    with serving(site) as server:
        times = [first_review(browser, server.url, entry) for entry in entries]
    print(f"A first review of {len(entries)} lost Yukon games, with Pyodide blocked")
    for what, waits in zip(("the turning point", "the whole summary"), zip(*times)):
        print(f"  {what}: median {median(waits):.0f} ms, {max(waits):.0f} ms at most")
