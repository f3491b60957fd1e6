"""The layers, and that no imports go round in a circle."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

from builder.bundles import modules_of

ROOT = Path(__file__).parents[2]
CORE, WEB = ROOT / "src" / "yukon_core", ROOT / "web"
TOPS = [CORE, WEB / "app", WEB / "page", WEB / "screens"]

RULES = {path.stem for path in CORE.glob("*.py")} - {"habits", "hosting"}
MAY_IMPORT = {
    "hosting": set(),
    "catalogue": set(),
    "plans": set(),
    "hints": {"plans", "solver"},
    "solver": set(),
    "habits": {"hints", "plans"},
    "puzzles": {"habits", "hints", "plans"},
    "review": {"solver", "hints", "habits", "plans"},
    "cli": {"solver", "hints", "catalogue", "hosting"},
} | {name: set() for name in RULES}
BROWSER = {"js", "jsffi", "pyscript", "pyodide", "page"}


def name_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts[1:]).removesuffix(".__init__")


def imports(path):
    package = list(path.relative_to(ROOT).parts[1:-1])
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            start = package[: len(package) - node.level + 1] if node.level else []
            for alias in node.names:
                yield start + (node.module.split(".") if node.module else []) + [alias.name]


def test_a_layer_of_the_engine_imports_only_what_lies_below_it():
    for path in CORE.rglob("*.py"):
        layer, names = path.relative_to(CORE).parts[0].removesuffix(".py"), list(imports(path))
        used = {name[1] for name in names if name[0] == "yukon_core"} & MAY_IMPORT.keys()
        assert used <= MAY_IMPORT[layer] | RULES | {layer}, path
        assert not {name[0] for name in names} & {*BROWSER, "app", "screens"}, path


def test_the_game_has_no_dom_and_takes_time_and_randomness_as_arguments():
    used = {name[0] for path in WEB.glob("app/**/*.py") for name in imports(path)}
    assert "yukon_core" in used
    assert not used & {*BROWSER, "screens", "time", "random", "datetime", "os"}


def test_the_page_consults_no_rule():
    for path in [*WEB.glob("page/**/*.py"), *WEB.glob("screens/**/*.py")]:
        tree = ast.parse(path.read_text("utf-8"))
        used = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
        assert not used & {"fits_on", "takes", "home_order", "space_ranks"}, path


def test_the_page_never_loads_the_solver_and_starts_without_the_hints():
    assert not [name for name in modules_of("page.extras") if name.startswith("yukon_core.solver")]
    assert not [name for name in modules_of("page.start") if name.startswith("yukon_core.hints")]


def import_graph():
    """Imports inside functions and under TYPE_CHECKING count too."""
    paths = {name_of(path): path for top in TOPS for path in top.rglob("*.py")}
    del paths["yukon_core"]

    def module(parts):
        return ".".join(parts) if ".".join(parts) in paths else ".".join(parts[:-1])

    return {name: set(map(module, imports(path))) & paths.keys() for name, path in paths.items()}


def test_no_modules_import_each_other_in_a_circle():
    graph = import_graph()
    assert "page.extras" in graph["page.start"]
    TopologicalSorter(graph).prepare()


def test_no_folders_of_the_game_import_each_other_in_a_circle():
    folders = {}
    for name, needs in import_graph().items():
        if name.startswith("app."):
            used = {need.split(".")[1] for need in needs if need.startswith("app.")}
            folders.setdefault(name.split(".")[1], set()).update(used - {name.split(".")[1]})
    assert "storage" in folders["play"]
    TopologicalSorter(folders).prepare()
