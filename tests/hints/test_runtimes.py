import runpy
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SCRIPT = str(Path(__file__).with_name("transcript.py"))


@pytest.mark.parametrize("runtime", ["micropython", "pyodide"])
def test_the_browser_gives_the_same_advice(runtime, capsys):
    runpy.run_path(SCRIPT)
    expected = capsys.readouterr().out
    assert "<Hint" in expected
    assert "block the very cards" in expected
    command = ["node", str(ROOT / "tests/runtimes/run.mjs"), runtime, SCRIPT]
    assert subprocess.check_output(command, encoding="utf-8") == expected
