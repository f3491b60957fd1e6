"""What the build takes out of Python, CSS and JavaScript, and what it must leave."""

import pytest

from builder import bundles, files


def test_python_loses_all_that_is_only_for_its_readers():
    source = """'''Gone.'''
from collections.abc import Gone
from app.types import Gone
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Gone
def twice(number: Gone) -> "Gone":  # Gone.
    check_type(number)
    return number * 2
"""
    small, checked = bundles.minified(source), []
    exec(small, names := {"check_type": checked.append})
    assert (names["twice"](number=4), checked) == (8, [4])
    assert "Gone" not in small
    assert "TYPE_CHECKING" not in small


def test_a_script_is_rewritten_for_old_browsers_and_keeps_its_strings():
    script = files.javascript("// gone\nclass A { static { say(`a\n  // b`); } }", "a.js")
    assert "static" not in script
    assert "gone" not in script
    assert "a\n  // b" in script


def test_a_broken_script_stops_the_build_with_its_line():
    with pytest.raises(OSError, match=r"a\.js:2"):
        files.javascript("\nlet = = 1", "a.js")
