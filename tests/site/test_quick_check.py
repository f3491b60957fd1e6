"""pytest says nothing when it is told to leave out what is not there."""

import re

from builder import ROOT
from check import NOT_QUICK


def test_all_that_the_quick_check_leaves_out_exists():
    for path, _, test in (part.partition("::") for part in NOT_QUICK):
        assert (ROOT / path).exists(), path
        assert not test or f"def {test}" in (ROOT / path).read_text("utf-8"), test


def test_no_quick_test_builds_the_site():
    building = [
        path.relative_to(ROOT).as_posix()
        for path in ROOT.glob("tests/*/test_*.py")
        if re.search(r"\bbuilt_site\b", path.read_text("utf-8"))
    ]
    assert building
    left_out = (*NOT_QUICK, "tests/other_browsers")
    assert [name for name in building if not name.startswith(left_out)] == []
