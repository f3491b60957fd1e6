"""The package starts without the parts that a bundle leaves out, but hides no fault in them."""

import shutil
import subprocess
import sys

import pytest

from builder import ROOT

FAULTS = {"import absent_library": "absent_library", "from os import absent_name": "absent_name"}


@pytest.fixture
def package(tmp_path):
    skipped = shutil.ignore_patterns("static", "__pycache__")
    return shutil.copytree(ROOT / "src" / "yukon_core", tmp_path / "yukon_core", ignore=skipped)


def last_line(package, program):
    command = [sys.executable, "-ESBc", program]
    done = subprocess.run(command, cwd=package.parent, capture_output=True, text=True)
    return (done.stdout + done.stderr).splitlines()[-1]


def test_it_starts_without_the_notation_and_the_released_paths(package):
    shutil.rmtree(package / "released")
    program = "import yukon_core; print(hasattr(yukon_core, 'parse_board'))"
    assert last_line(package, program) == "True"
    (package / "notation.py").unlink()
    assert last_line(package, program) == "False"


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("module", ["notation", "released/finder", "released/words"])
def test_a_fault_in_a_part_that_is_there_is_raised(package, module, fault):
    (package / f"{module}.py").write_text(fault)
    assert FAULTS[fault] in last_line(package, "from yukon_core import words")


def test_half_of_the_released_paths_is_a_fault(package):
    (package / "released" / "aliases.py").unlink()
    assert "released.aliases" in last_line(package, "import yukon_core; print('Started')")
