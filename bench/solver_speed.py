"""The solver's CPU time on the 200 boards, beside the first release's.

The two take turns board by board, each in a process of its own, so that load slows both alike.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

RELEASE = "3415bbe"
ROOT = Path(__file__).parents[1]
NODES = 20_000
ROUNDS = 3

SOLVE_EACH_LINE = f"""
import json, sys, time
from yukon_core import parse_board
from yukon_core.solver import solve

for line in sys.stdin:
    position, began = parse_board(json.loads(line)), time.process_time()
    result = solve(position, nodes={NODES})
    print(json.dumps([time.process_time() - began, result.verdict, result.nodes]), flush=True)
"""


def start(root: Path) -> "subprocess.Popen[str]":
    return subprocess.Popen(
        [sys.executable, "-c", SOLVE_EACH_LINE],
        env=os.environ | {"PYTHONPATH": str(root / "src")},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def solve_with(process: "subprocess.Popen[str]", board: str) -> list:
    """The seconds, the verdict and the nodes."""
    print(json.dumps(board), file=process.stdin, flush=True)
    return json.loads(process.stdout.readline())


def compare(boards: list[str]) -> None:
    archive = subprocess.check_output(["git", "archive", RELEASE, "src"], cwd=ROOT)
    with TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        with start(Path(folder)) as release, start(ROOT) as present:
            pairs = []
            for board in boards:
                rounds = [
                    [solve_with(each, board) for each in (release, present)] for _ in range(ROUNDS)
                ]
                pairs.append([min(runs) for runs in zip(*rounds)])
    total = sum(now[0] for _, now in pairs) / sum(then[0] for then, _ in pairs)
    typical = median(now[0] / then[0] for then, now in pairs)
    same = sum(then[1:] == now[1:] for then, now in pairs)
    print(f"Beside {RELEASE}, up to {NODES:,} nodes a board, the least CPU time of {ROUNDS} runs")
    print(f"  ×{total:.2f} in all, ×{typical:.2f} on the median board")
    print(f"  the same verdict and node count on {same} of {len(boards)}")
