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

# The review opens at a slip if there is one. Like a player in a hurry, this goes on to the loss.
TIME_REVIEW = """(turn) => new Promise((resolve) => {
    const messages = document.getElementById("messages"), start = performance.now(), times = [];
    const slider = document.getElementById("review-slider");
    const says = (text) => messages.innerText.includes(text);
    const look = () => {
        const judged = says(`Lost at move ${turn + 1}.`);
        if (judged || says(`Move ${turn + 1} lost the game`) || says("The next move lost the game"))
            times[0] ??= performance.now() - start;
        if (judged) return resolve([times[0], performance.now() - start]);
        if (times.length && Number(slider.value) !== turn) {
            slider.value = turn;
            slider.dispatchEvent(new Event("input"));
        }
        if (performance.now() - start > 120000) return resolve([times[0] ?? Infinity, Infinity]);
        setTimeout(look, 20);
    };
    document.querySelector("dialog [data-command=review]").click();
    look();
})"""


def first_review(browser: Browser, url: str, entry: dict) -> list[float]:
    """Milliseconds until the losing move is named, and until its cause is."""
    with browser.new_context(viewport=dict(zip(("width", "height"), PHONE))) as context:
        context.route("**/pyodide-*/**", lambda route: route.abort())
        page = context.new_page()
        page.goto(f"{url}?{address_of(played(entry), None)}")
        player = Player(page).ready().with_extras()
        page.wait_for_selector("html[data-offline]")
        player["[data-command=coach]"].click()
        return list(page.evaluate(TIME_REVIEW, entry["losing_turn"]))


def measure(browser: Browser, site: Path) -> None:
    entries = YUKON[: int(os.environ.get("YUKON_GAMES", len(YUKON)))]
    with serving(site) as server:
        times = [first_review(browser, server.url, entry) for entry in entries]
    print(f"A first review of {len(entries)} lost Yukon games, with Pyodide blocked")
    for what, waits in zip(("the losing move", "its cause"), zip(*times)):
        print(f"  {what}: median {median(waits):.0f} ms, {max(waits):.0f} ms at most")
