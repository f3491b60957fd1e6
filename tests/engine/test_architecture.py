"""The layers, and that no imports go round in a circle."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from builder.bundles import modules_of

ROOT = Path(__file__).parents[2]
CORE = ROOT / "src" / "yukon_core"

RULES = {path.stem for path in CORE.glob("*.py")} - {"hosting"}
MAY_IMPORT = {
    "hosting": set(),
    "catalogue": set(),
    "plans": set(),
    "hints": {"plans"},
    "solver": {"hints"},
    "habits": {"plans", "hints"},
    "puzzles": {"plans", "hints", "habits"},
    "review": {"plans", "solver", "hints", "habits"},
    "protocol": set(),
    "adviser": {"plans", "protocol", "solver", "hints", "catalogue", "review", "habits"},
    "table": {"plans", "protocol", "hints", "catalogue", "habits", "puzzles"},
    "cli": {"solver", "hints", "catalogue", "hosting"},
} | {name: set() for name in RULES}
BROWSER = {"js", "jsffi", "pyscript", "pyodide", "page"}


def imports(path):
    package = list(path.relative_to(ROOT).parts[1:-1])
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            start = package[: len(package) - node.level + 1] if node.level else []
            for alias in node.names:
                yield start + (node.module.split(".") if node.module else []) + [alias.name]


@pytest.mark.parametrize("layer", sorted(MAY_IMPORT))
def test_a_layer_imports_only_what_lies_below_it(layer):
    paths = [*CORE.glob(f"{layer}.py"), *CORE.glob(f"{layer}/**/*.py")]
    names = [name for path in paths for name in imports(path)]
    used = {name[1] for name in names if name[0] == "yukon_core"} & MAY_IMPORT.keys()
    assert paths
    assert used <= MAY_IMPORT[layer] | RULES | {layer}
    assert not {name[0] for name in names} & BROWSER


def test_every_layer_is_listed():
    assert {
        path.relative_to(CORE).parts[0].removesuffix(".py") for path in CORE.rglob("*.py")
    } == set(MAY_IMPORT)


def test_the_table_takes_time_and_randomness_as_arguments():
    used = {name[0] for path in CORE.glob("table/**/*.py") for name in imports(path)}
    assert not used & {"time", "random", "datetime", "os"}


def test_the_page_consults_no_rule():
    for path in (ROOT / "web" / "page").rglob("*.py"):
        tree = ast.parse(path.read_text("utf-8"))
        used = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
        assert not used & {"fits_on", "takes", "home_order", "space_ranks"}, path


def test_the_page_never_loads_the_solver_and_starts_without_the_hints():
    assert not [name for name in modules_of("page.extras") if name.startswith("yukon_core.solver")]
    assert not [name for name in modules_of("page.app") if name.startswith("yukon_core.hints")]


PLAY_LAYER = [CORE / "table", ROOT / "web" / "page"]


def name_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts[1:]).removesuffix(".__init__")


def import_graph():
    """Imports inside functions and under TYPE_CHECKING count too."""
    paths = {name_of(path): path for top in (CORE, PLAY_LAYER[1]) for path in top.rglob("*.py")}
    del paths["yukon_core"]

    def module(parts):
        return ".".join(parts) if ".".join(parts) in paths else ".".join(parts[:-1])

    return {name: set(map(module, imports(path))) & paths.keys() for name, path in paths.items()}


def test_no_modules_import_each_other_in_a_circle():
    graph = import_graph()
    assert "page.extras" in graph["page.extras_loader"]
    TopologicalSorter(graph).prepare()


def test_no_subjects_of_the_table_import_each_other_in_a_circle():
    subjects = {}
    for name, needs in import_graph().items():
        if name.startswith("yukon_core.table."):
            used = {need.split(".")[2] for need in needs if need.startswith("yukon_core.table.")}
            subjects.setdefault(name.split(".")[2], set()).update(used - {name.split(".")[2]})
    assert "saves" in subjects["play"]
    TopologicalSorter(subjects).prepare()
