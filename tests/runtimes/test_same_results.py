import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from builder import ROOT
from games import RULE_SETS, winning_line

HERE = Path(__file__).parent
GAMES = ["{key} {deal} {moves}".format(key=key, **winning_line(key)) for key in RULE_SETS]


@cache
def transcript(*command):
    environment = os.environ | {"PYTHONPATH": str(ROOT / "src"), "PYTHONUTF8": "1"}
    arguments = [*command, str(HERE / "transcript.py"), *GAMES]
    return subprocess.check_output(arguments, env=environment, encoding="utf-8").splitlines()


@pytest.mark.parametrize("runtime", ["micropython", "pyodide"])
def test_whole_games_of_every_variant_come_out_as_on_cpython(runtime):
    expected = transcript(sys.executable)
    assert expected.count("won True") == len(GAMES)
    assert transcript("node", str(HERE / "run.mjs"), runtime) == expected
