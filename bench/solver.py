"""How much the solver decides, how fast, and within what limits.

    python -m bench solver [PART...]

The parts are `boards`, `kpat`, `variants`, `survey`, `midgames`, `catalogue`, `limits`
and `pyodide`; all by default. For the last, this file runs itself under Node. Times are by the
clock, as budgets are.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from statistics import mean, median
from time import perf_counter

from yukon_core import VARIANTS, Position, deal, parse_board
from yukon_core.catalogue import NODE_BUDGET, has_catalogue, winnable_deals
from yukon_core.solver import UNKNOWN, UNWINNABLE, WINNABLE, Search, solve

DEALS = range(1, 201)
SLICE = 0.02
LONG_SEARCH = 60

# Deals that the survey left unknown, so that a search of them is a long one.
UNDECIDED = (("yukon", 886), ("alaska", 538))

Outcome = tuple[str, float]
"""A verdict and the seconds that it took."""


def boards() -> None:
    outcomes = [_timed(parse_board("\n".join(record["board"])), 2) for record in _board_records()]
    _report("200 boards, 2 s", outcomes, _count_wrong(outcomes))


def kpat() -> None:
    """KPat takes no budget, so a verdict that comes after 2 s counts as unknown."""
    program = shutil.which("kpat") or shutil.which("/usr/games/kpat")
    if not program:
        print("KPat is not installed.")
        return
    with tempfile.TemporaryDirectory() as home:
        printed = subprocess.run(
            [program, "--solve", "10", "--start", "1", "--end", "200"],
            env={**os.environ, "QT_QPA_PLATFORM": "offscreen", "HOME": home},
            capture_output=True,
            text=True,
            check=True,
        ).stdout
    verdicts = {"won": WINNABLE, "lost": UNWINNABLE, "unknown": UNKNOWN}
    outcomes = [
        (verdicts[word] if int(ms) <= 2000 else UNKNOWN, int(ms) / 1000)
        for word, ms in re.findall(r"^\d+ (\w+) \((\d+) ms\)", printed, re.MULTILINE)
    ]
    _report("KPat on them, 2 s", outcomes, _count_wrong(outcomes))


def variants() -> None:
    for variant in VARIANTS.values():
        seconds = 2 if variant.decks == 1 else 10
        outcomes = [_timed(deal(variant, number), seconds) for number in DEALS]
        _report(f"{variant.name}, {seconds} s", outcomes)


def survey() -> None:
    """From the published results, with no search."""
    from tools.winnability import surveyed

    for variant in filter(has_catalogue, VARIANTS):
        records = surveyed(variant)
        nodes = sorted(record.nodes for record in records)
        unknown = sum(record.verdict == UNKNOWN for record in records)
        row = len(nodes), nodes[len(nodes) // 2], nodes[len(nodes) * 99 // 100], unknown
        print(f"| {VARIANTS[variant].name} |", *(f"{count:,} |" for count in row))


def midgames() -> None:
    """Positions after 10 to 69 random moves, as when a player asks "can I still win?"."""
    for variant in VARIANTS.values():
        if variant.decks == 1:
            outcomes = [_timed(_after_random_play(variant.id, number), 2) for number in DEALS]
            _report(f"{variant.name} midgames, 2 s", outcomes)


def catalogue() -> None:
    """The worker always thinks for the catalogue's budget, so each deal must be won within it."""
    for variant, budget in NODE_BUDGET.items():
        results = [solve(deal(variant, n), nodes=budget) for n in winnable_deals(variant)]
        won = sum(result.verdict == WINNABLE for result in results)
        print(f"{variant}: {won:,} of {len(results):,} listed deals won within {budget:,} nodes")


def limits() -> None:
    for variant, number in UNDECIDED:
        spent = [_timed(deal(variant, number), budget)[1] / budget for budget in (0.05, 0.5, 2)]
        print(f"{variant} {number}: overruns its budget by {max(spent) - 1:.1%} at most")
        # A process of its own, so that the peak is this search's.
        command = [sys.executable, __file__, "--long-search", variant, str(number)]
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
        subprocess.run(command, env=environment, check=True)


def pyodide() -> None:
    _slices("CPython")
    runner = Path(__file__).parents[1] / "tests/runtimes/run.mjs"
    subprocess.run(["node", runner, "pyodide", __file__], check=True)


def _long_search(variant: str, number: str) -> None:
    import resource  # Neither Windows nor Pyodide has it.

    result = solve(deal(variant, int(number)), LONG_SEARCH)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e3)
    print(
        f"  in up to {LONG_SEARCH} s: {result.verdict}, {result.nodes:,} nodes, {megabytes:.0f} MB"
    )


def _slices(runtime: str) -> None:
    """Search a mixed bag in slices. Every runtime must print the same nodes and moves."""
    times, nodes, moves = [], 0, 0
    for variant, number in (*UNDECIDED, *((name, n) for name in VARIANTS for n in (1, 2, 3))):
        search = Search(deal(variant, number))
        result = search.run(nodes=0)
        while result.verdict == UNKNOWN and result.nodes < 20_000:
            began = perf_counter()
            result = search.run(SLICE, 20_000 - result.nodes)
            times.append(1000 * (perf_counter() - began))
        nodes, moves = nodes + result.nodes, moves + len(result.moves)
    print(
        f"{runtime}: {nodes:,} nodes and {moves:,} moves, at {1000 * nodes / sum(times):,.0f} nodes"
        f" a second; slices of {1000 * SLICE:.0f} ms took {median(times):.1f} ms"
        f" in the median and {max(times):.1f} ms at most"
    )


def _timed(position: Position, seconds: float) -> Outcome:
    began = perf_counter()
    result = solve(position, seconds)
    spent = perf_counter() - began
    for move in result.moves:
        position = position.play(move)
    assert position.won == (result.verdict == WINNABLE)
    return result.verdict, spent


def _after_random_play(variant: str, number: int) -> Position:
    position, random = deal(variant, number), Random(number)
    for _ in range(random.randrange(10, 70)):
        if moves := position.moves():
            position = position.play(random.choice(moves))
    return position


def _board_records() -> list[dict[str, str]]:
    path = Path(__file__).parents[1] / "tests/data/yukon-boards.json"
    records: list[dict[str, str]] = json.loads(path.read_text(encoding="utf-8"))
    return records


def _count_wrong(outcomes: list[Outcome]) -> str:
    pairs = zip(outcomes, _board_records(), strict=True)
    wrong = [
        record["kpat_deal"]
        for (verdict, _), record in pairs
        if verdict == UNWINNABLE and record.get("winning_line")
    ]
    return f"   wrongly lost: {wrong or 'none'}"


def _report(title: str, outcomes: list[Outcome], note: str = "") -> None:
    counts = Counter(verdict for verdict, _ in outcomes)
    times = [1000 * seconds for _, seconds in outcomes]
    print(
        f"{title:32} won {counts[WINNABLE]:3}  lost {counts[UNWINNABLE]:3}"
        f"  unknown {counts[UNKNOWN]:3}   ms: median {median(times):5.1f}, mean {mean(times):5.1f}"
        f"{note}"
    )


PARTS = {
    part.__name__: part
    for part in (boards, kpat, variants, survey, midgames, catalogue, limits, pyodide)
}


def main(parts: list[str] | None = None) -> None:
    if unknown := [part for part in parts or () if part not in PARTS]:
        sys.exit(f"There is no part {unknown[0]}. Choose from {', '.join(PARTS)}.")
    for part in parts or PARTS:
        PARTS[part]()
        sys.stdout.flush()


if sys.platform == "emscripten":
    _slices("Pyodide")
elif __name__ == "__main__":
    if sys.argv[1:2] == ["--long-search"]:
        _long_search(*sys.argv[2:])
    else:
        main(sys.argv[1:])
