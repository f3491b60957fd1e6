"""How lost games are judged, how many mistakes get a reason, and how long a review takes.

The parts are `blame`, then `pyodide` and `variants` for the times of Yukon and of the rest, all by
default, `light` for one-deck times with Pyodide blocked, and `words`, which prints 20 reviews.
"""

import subprocess
from pathlib import Path
from statistics import median

from games import winning_line
from lost_games import OTHER_VARIANTS, YUKON, played
from yukon_core import VARIANTS
from yukon_core.review import BAD_LUCK, MISTAKE, RISK, review
from yukon_core.review.moments import is_plain

HERE = Path(__file__).parent
SECONDS = 3


def blame() -> None:
    for name, entries in (("Yukon", YUKON), ("other variants", OTHER_VARIANTS)):
        losses = [loss for entry in entries if (loss := review(played(entry)).loss)]
        print(f"{name}: {len(entries)} lost games, losing turn proved in {len(losses)}")
        for kind in (MISTAKE, RISK, BAD_LUCK):
            reasons = [loss.claims for loss in losses if loss.judgement.blame == kind]
            concrete = sum(map(is_plain, reasons))
            print(
                f"  {kind:8} {len(reasons):3} ({len(reasons) / len(losses):.0%}),"
                f" with a concrete reason {concrete:3} ({concrete / len(reasons):.0%})",
                flush=True,
            )


def under_node(runtime: str, script: str, entries: list[dict]) -> str:
    games = [f"{e.get('variant', 'yukon')} {e['deal']} {e['moves']}" for e in entries]
    command = ["node", HERE.parent / "tests/runtimes/run.mjs", runtime, HERE / script]
    return subprocess.check_output([*command, *games], encoding="utf-8")


def light() -> None:
    one_deck = [key for key, variant in VARIANTS.items() if variant.decks == 1]
    for name, entries in (
        ("won", [winning_line(key) | {"variant": key} for key in one_deck]),
        ("lost, Yukon", YUKON),
        ("lost, others", [entry for entry in OTHER_VARIANTS if entry["variant"] in one_deck]),
    ):
        rows = [under_node("micropython", "review_light.py", [entry]).split() for entry in entries]
        page, worker, done, named = ([float(cell) for cell in column] for column in zip(*rows))
        print(
            f"{len(rows)} {name}: worker median {median(worker):.1f} s, longest {max(worker):.1f};"
            f" page median {median(page):.1f} s, longest {max(page):.1f};"
            f" turning point in {sum(named):.0f}, all found in {sum(done):.0f}",
            flush=True,
        )


def timed(runtime: str, name: str, entries: list[dict]) -> None:
    lines = under_node(runtime, "review_one.py", entries).splitlines()
    times = [float(line.split()[0]) for line in lines]
    print(
        f"{name} on {runtime}: losing move and cause within {SECONDS} CPU s in"
        f" {sum(time <= SECONDS for time in times)} of {len(times)};"
        f" median {median(times):.2f} s, longest {max(times):.1f} s",
        flush=True,
    )


def words() -> None:
    for entry in YUKON[:14] + OTHER_VARIANTS[:60:10]:
        loss = review(played(entry)).loss
        reason = loss.reason or ""
        print(
            entry["deal"],
            loss.played,
            loss.finding,
            loss.evidence,
            f"\n  {reason}\n  {loss.advice}",
        )


PARTS = {
    "blame": blame,
    "pyodide": lambda: timed("pyodide", "Yukon", YUKON),
    "variants": lambda: timed("pyodide", "other variants", OTHER_VARIANTS[::3]),
    "light": light,
    "words": words,
}


def main(parts: list[str]) -> None:
    for part in parts or ("blame", "pyodide", "variants"):
        PARTS[part]()
