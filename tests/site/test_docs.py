import doctest
import json
import re

from builder import ROOT
from yukon_core.table.saves.saved_game import replayed
from yukon_core.table.saves.transcript import Transcript

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_links_lead_somewhere_and_every_page_is_linked():
    linked = {
        (page.parent / link).resolve()
        for page in PAGES
        for link in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8"))
    }
    assert [path for path in linked if not path.exists()] == []
    assert set(PAGES[1:]) - linked == set()


def test_the_python_example_runs():
    result = doctest.testfile(
        str(ROOT / "docs" / "python.md"), module_relative=False, encoding="utf-8"
    )
    assert (result.failed, result.attempted > 5) == (0, True)


def test_the_example_save_opens():
    example = re.search(
        r"```json(.*?)```", (ROOT / "docs" / "save-format.md").read_text("utf-8"), re.S
    )
    assert replayed(Transcript("", json.loads(example[1]))).game.move_count == 1
