import doctest
import inspect
import json
import re
from importlib import import_module

from app.storage.saved_game import Transcript, replayed
from builder import ROOT

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").rglob("*.md"))]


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


def table_in_python_md(heading):
    """For each row, the quoted names of each cell."""
    text = (ROOT / "docs" / "python.md").read_text("utf-8")
    rows = text.partition(f"| {heading} |")[2].partition("\n\n")[0].splitlines()[2:]
    assert rows
    return [[re.findall(r"`([\w.]+)`", cell) for cell in row.split("|")[1:]] for row in rows]


def public_names():
    listed, module = {}, None
    for first, names, *_ in table_in_python_md("module"):
        module = import_module(first[0]) if first else module
        listed.setdefault(module, []).extend(names)
    return listed


def test_the_public_names_exist_and_are_all_that_their_modules_export():
    for module, names in public_names().items():
        assert [name for name in names if not hasattr(module, name)] == []
        assert sorted(names) == sorted(getattr(module, "__all__", names))


def test_every_public_class_has_the_members_that_are_listed():
    values = {name: getattr(m, name) for m, names in public_names().items() for name in names}
    listed = {name: members for (name,), members, _ in table_in_python_md("class")}
    classes = {name for name, value in values.items() if inspect.isclass(value)}
    assert classes - listed.keys() == {"IllegalMove", "Handler"}
    for name, members in listed.items():
        fields = inspect.get_annotations(values[name])
        if others := set(members) - {*dir(values[name]), *fields}:
            source = inspect.getsource(values[name])
            assert others <= set(re.findall(r"self\.(\w+)(?=[^=\n]* = )", source)), name


def test_the_example_save_opens():
    example = re.search(
        r"```json(.*?)```", (ROOT / "docs/contributing/save-format.md").read_text("utf-8"), re.S
    )
    assert replayed(Transcript("", json.loads(example[1]))).game.move_count == 1
