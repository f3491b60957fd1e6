"""pytest says nothing when it is told to leave out what is not there."""

import re

import pytest

from builder import ROOT
from check import NOT_QUICK


def test_all_that_the_quick_check_leaves_out_exists():
    for path, _, test in (part.partition("::") for part in NOT_QUICK):
        assert (ROOT / path).exists(), path
        assert not test or f"def {test}" in (ROOT / path).read_text("utf-8"), test


@pytest.mark.parametrize("sign", [r"\bbuilt_site\b", r"\brun\.mjs\b"])
def test_no_quick_test_builds_the_site_or_starts_a_runtime(sign):
    slow = [
        path.relative_to(ROOT).as_posix()
        for path in ROOT.glob("tests/*/test_*.py")
        if re.search(sign, path.read_text("utf-8"))
    ]
    assert slow
    left_out = (*NOT_QUICK, "tests/other_browsers")
    assert [name for name in slow if not name.startswith(left_out)] == []
