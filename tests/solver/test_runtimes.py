import os
import subprocess
import sys
from pathlib import Path

import pytest

from builder import ROOT
from games import RULE_SETS
from solver.samples import board, midgame
from yukon_core import VARIANTS, deal, format_board

SCRIPT = str(Path(__file__).with_name("transcript.py"))
CASES = [
    *((deal(key, 3), 20_000) for key in RULE_SETS if VARIANTS[key].decks == 1),
    (midgame("quadruple-yukon", 1), 20_000),  # The widest masks.
    (midgame("alaska", 11), 20_000),  # Only the exhaustive search proves it lost.
    (board(151), 20_000),  # Undecided after many descents, with shaken priorities.
    (board(172), 10),  # Traps are forgotten.
]


def transcript(*command):
    cases = [f"{position.variant.id} {most} {format_board(position)}" for position, most in CASES]
    environment = os.environ | {"PYTHONPATH": str(ROOT / "src")}
    return subprocess.check_output([*command, SCRIPT, *cases], env=environment, text=True)


@pytest.fixture(scope="module")
def on_cpython():
    return transcript(sys.executable)


@pytest.mark.parametrize("runtime", ["micropython", "pyodide"])
def test_verdicts_lines_and_node_counts_are_as_on_cpython(runtime, on_cpython):
    assert {"winnable", "unwinnable", "unknown"} <= set(on_cpython.split())
    assert transcript("node", str(ROOT / "tests/runtimes/run.mjs"), runtime) == on_cpython
