"""The browser's Pythons print what CPython prints."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from builder import ROOT
from games import RULE_SETS, winning_line
from solver.samples import board, midgame
from yukon_core import VARIANTS, deal, format_board

pytestmark = pytest.mark.slow

HERE = Path(__file__).parent


def printed_alike(script, *arguments, runtimes=("micropython", "pyodide")):
    environment = os.environ | {"PYTHONUTF8": "1"}
    environment["PYTHONPATH"] = os.pathsep.join(str(ROOT / top) for top in ("src", "web"))

    def printed(*python):
        command = [*python, HERE / script, *arguments]
        return subprocess.check_output(command, env=environment, encoding="utf-8")

    expected = printed(sys.executable)
    for runtime in runtimes:
        assert printed("node", HERE / "run.mjs", runtime).splitlines() == expected.splitlines()
    return expected


def test_whole_games_of_every_set_of_rules():
    """The browser tests play on Pyodide, which is CPython too."""
    games = ["{key} {deal} {moves}".format(key=key, **winning_line(key)) for key in RULE_SETS]
    printed = printed_alike("print_games.py", *games, runtimes=["micropython"])
    assert printed.count("won True") == len(games)


def test_hints():
    printed = printed_alike("print_hints.py", *RULE_SETS)
    assert "<Hint" in printed
    assert "block the very cards" in printed


def test_puzzles_and_slips():
    printed = printed_alike("print_puzzles.py", runtimes=["micropython"])
    assert all(words in printed for words in ("<Slip", "In the game", "went wrong", "no puzzle"))


def test_verdicts_lines_and_node_counts():
    cases = [
        *((deal(key, 3), 20_000) for key in RULE_SETS if VARIANTS[key].decks == 1),
        (midgame("quadruple-yukon", 1), 20_000),  # The widest masks.
        (midgame("alaska", 11), 20_000),  # Only the exhaustive search proves it lost.
        (board(151), 20_000),  # Undecided after many descents, with shaken priorities.
        (board(172), 10),  # Traps are forgotten.
    ]
    boards = [f"{start.variant.id} {most} {format_board(start)}" for start, most in cases]
    printed = printed_alike("print_searches.py", *boards)
    assert {"winnable", "unwinnable", "unknown"} <= set(printed.split())
