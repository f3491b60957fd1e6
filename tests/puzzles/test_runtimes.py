import runpy
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
SCRIPT = str(Path(__file__).with_name("transcript.py"))


def test_micropython_gives_the_same_puzzles_and_slips(capsys):
    runpy.run_path(SCRIPT)
    expected = capsys.readouterr().out
    assert all(words in expected for words in ("<Slip", "In the game", "went wrong", "no puzzle"))
    command = ["node", str(ROOT / "tests/runtimes/run.mjs"), "micropython", SCRIPT]
    assert subprocess.check_output(command, encoding="utf-8") == expected
