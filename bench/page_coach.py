"""Time to a verdict and to a hint in the browser, and the page's longest task meanwhile."""

from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from bench.page_input import sit_down
from hosts import serving
from player import LAPTOP, Player

# Beyond the catalogue, so that these are deals as they come, lost ones too.
DEALS = range(1_000_001, 1_000_101)

# From the key to the answer. A timer that wants to run every 4 ms finds the longest task.
TIME_ANSWER = """() => {
    const notice = document.getElementById("notice"), title = notice.querySelector("b");
    window.answer = new Promise((resolve) => addEventListener("keydown", ({ timeStamp }) => {
        let last = timeStamp, longest = 0;
        const timer = setInterval(() => {
            const now = performance.now();
            longest = Math.max(longest, now - last);
            last = now;
            if (notice.hidden || notice.dataset.tone === "busy") return;
            clearInterval(timer);
            resolve({ title: title.textContent, time: now - timeStamp, longest });
        }, 4);
    }, { once: true }));
}"""


def ask(player: Player, key: str) -> dict[str, float | str]:
    player["#board"].focus()
    player.page.evaluate(TIME_ANSWER)
    player.page.keyboard.press(key)
    return dict(player.page.evaluate("answer"))


def open_deal(player: Player, number: int) -> None:
    player["#games"].click()
    player["#deal-number"].fill(str(number))
    player.page.keyboard.press("Enter")
    player.page.wait_for_timeout(850)


def measure(browser: Browser, site: Path) -> None:
    with serving(site) as server:
        player = sit_down(browser, server.url, LAPTOP)
        player.page.wait_for_selector("html[data-offline=solver]", timeout=120_000)
        verdicts, hints = [], []
        for number in DEALS:
            open_deal(player, number)
            verdicts.append(ask(player, "v"))
            hints.append(ask(player, "h"))
        player.page.context.close()
    decided = sum(each["title"] != "Not sure." and each["time"] <= 2000 for each in verdicts)
    to_verdict, to_hint = (median(each["time"] for each in kind) for kind in (verdicts, hints))
    longest = max(each["longest"] for each in verdicts + hints)
    print(f"The coach, on {len(DEALS)} Yukon deals from {DEALS[0]:,}")
    print(f"  verdict: median {to_verdict:.0f} ms, {decided} decided within 2 s")
    print(f"  first hint after it: median {to_hint:.0f} ms")
    print(f"  longest main-thread task meanwhile: {longest:.0f} ms")
