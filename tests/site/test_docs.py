import doctest
import json
import re

import pytest

from builder import ROOT
from yukon_core.table.sitting import restore

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_python_example_runs():
    result = doctest.testfile(
        str(ROOT / "docs" / "rules.md"), module_relative=False, encoding="utf-8"
    )
    assert (result.failed, result.attempted > 5) == (0, True)


def test_the_example_save_opens():
    example = re.search(
        r"```json(.*?)```", (ROOT / "docs" / "save-format.md").read_text("utf-8"), re.S
    )
    assert restore("", json.loads(example[1])).game.move_count == 1
