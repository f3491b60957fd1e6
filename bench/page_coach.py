"""Time to a verdict and to a hint wherever the worker can run, and the page's longest task."""

import json
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser

from devices import SLOW_LIGHT_WORKER
from hosts import serving
from player import PHONE, Player

# Beyond the catalogue, so that these are deals as they come, lost ones too.
DEALS = range(1_000_001, 1_000_101)

SAVE_DATA = "Object.defineProperty(navigator.connection, 'saveData', { value: true })"
NO_WORKERS = "window.Worker = function () { throw new DOMException('Denied', 'SecurityError') }"

# From the key to the answer. The marks find that stretch in the trace, with the frame after it.
TIME_ANSWER = """() => {
    const message = document.getElementById("message");
    window.answer = new Promise((resolve) => addEventListener("keydown", ({ timeStamp }) => {
        performance.mark("asked");
        new MutationObserver((_, observer) => {
            if (message.hidden || message.dataset.tone === "busy") return;
            observer.disconnect();
            const time = performance.now() - timeStamp;
            const title = document.getElementById("message-title").textContent;
            requestAnimationFrame(() => setTimeout(() => {
                performance.mark("answered");
                resolve([title, time]);
            }));
        }).observe(message, { attributeFilter: ["data-tone"] });
    }, { once: true, capture: true }));
}"""
TRACED = ["disabled-by-default-devtools.timeline", "blink.user_timing"]


def ask(player: Player, key: str) -> tuple[str, float]:
    """The answer's title, and the milliseconds until it showed."""
    player.page.evaluate(TIME_ANSWER)
    player.page.keyboard.press(key)
    title, time = player.page.evaluate("answer")
    return title, time


def open_deal(player: Player, number: int) -> None:
    player["#games"].press("Enter")
    player["#more-deals summary"].press("Enter")
    player["#deal-number"].fill(str(number))
    player.page.keyboard.press("Enter")
    player["#board"].focus()
    player.page.wait_for_timeout(100)
    player.point("[data-card]")  # It waits until the cards are at rest.


def tasks_while_asking(trace: bytes) -> list[tuple[float, float]]:
    """Each task of the main thread between the marks, in milliseconds by the clock and of CPU."""
    events = json.loads(trace)["traceEvents"]
    marks = sorted((e for e in events if e["name"] in ("asked", "answered")), key=lambda e: e["ts"])
    stretches = [(start["ts"], end["ts"]) for start, end in zip(marks[::2], marks[1::2])]
    thread = marks[0]["pid"], marks[0]["tid"]
    return [
        (task["dur"] / 1000, task.get("tdur", 0) / 1000)
        for task in events
        if task["name"] == "RunTask" and "dur" in task and (task["pid"], task["tid"]) == thread
        if any(task["ts"] < end and task["ts"] + task["dur"] > start for start, end in stretches)
    ]


def measure(browser: Browser, site: Path, where: str, script: str) -> None:
    viewport = dict(zip(("width", "height"), PHONE))
    context = browser.new_context(viewport=viewport, reduced_motion="reduce")
    with serving(site) as server, context:
        context.add_init_script(script)
        page = context.new_page()
        page.goto(server.url)
        player = Player(page).ready().with_extras()
        ask(player, "h")
        stored = (
            "html[data-offline=solver]" if script == SLOW_LIGHT_WORKER else "html[data-offline]"
        )
        page.wait_for_selector(stored, timeout=120_000)
        verdicts, hints, tasks = [], [], []
        # A trace of all the deals would overflow its buffer.
        for first in range(0, len(DEALS), 20):
            browser.start_tracing(page=page, categories=TRACED)
            for number in DEALS[first : first + 20]:
                open_deal(player, number)
                verdicts.append(ask(player, "v"))
                hints.append(ask(player, "h"))
            tasks += tasks_while_asking(browser.stop_tracing())
    decided = sum(title != "Not sure." and time <= 2000 for title, time in verdicts)
    print(f"The coach on {where}: {len(DEALS)} Yukon deals from {DEALS[0]:,}")
    print(f"  verdict: {_spread(verdicts)}; {decided} decided within 2 s")
    print(f"  first hint after it: {_spread(hints)}")
    clock, cpu = map(max, zip(*tasks))
    print(f"  longest main-thread task meanwhile: {clock:.0f} ms, and {cpu:.0f} ms of CPU")


def _spread(answers: list[tuple[str, float]]) -> str:
    times = [time for _, time in answers]
    return f"median {median(times):.0f} ms, 9 in 10 within {quantiles(times, n=10)[-1]:.0f} ms"


def on_micropython(browser: Browser, site: Path) -> None:
    measure(browser, site, "MicroPython, in a worker", SAVE_DATA)


def on_the_page(browser: Browser, site: Path) -> None:
    measure(browser, site, "MicroPython, with no worker", NO_WORKERS)


def on_pyodide(browser: Browser, site: Path) -> None:
    measure(browser, site, "Pyodide", SLOW_LIGHT_WORKER)
