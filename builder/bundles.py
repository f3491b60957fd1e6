"""The Python that the browser loads: which modules each stage needs, minified for the download."""

import ast
import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import python_minifier

from yukon_core import VARIANTS
from yukon_core.catalogue import data

from . import IMPORT_ROOTS
from .cache import shared

_FOR_ANNOTATIONS = re.compile(r"(?m)^from (typing|collections\.abc|\w*\.+types) import .*")
"""The browser gets no annotations, and so no import of what only they use."""


def modules_of(entry: str) -> dict[str, Path]:
    """Our modules that `entry` imports at its top level, each after those that it needs."""
    found: dict[str, Path] = {}
    begun: set[str] = set()

    def visit(name: str) -> None:
        if name not in begun and (path := _find(name)):
            begun.add(name)
            visit(name.rpartition(".")[0])
            for imported in _imports(name, path):
                visit(imported)
            found[name] = path
            if name == data.__name__:  # It imports them by name, when they are wanted.
                for variant_id in VARIANTS:
                    visit(data.module_name(variant_id))

    visit(entry)
    return found


def sources(modules: dict[str, Path]) -> dict[str, str]:
    """By their path in the browser's file system."""
    files = {}
    for name, path in modules.items():
        ending = "/__init__.py" if path.name == "__init__.py" else ".py"
        files[name.replace(".", "/") + ending] = minified(path.read_text("utf-8"))
    return files


@cache
@shared
def minified(source: str) -> str:
    """Hoisted literals would make the download larger, since gzip does that job better."""
    source = _FOR_ANNOTATIONS.sub("", source).replace("TYPE_CHECKING = False\n", "")
    source = source.replace("if TYPE_CHECKING:", "if False:")
    return python_minifier.minify(
        source, remove_annotations=True, remove_literal_statements=True, hoist_literals=False
    )


def _find(name: str) -> Path | None:
    bases = [root.joinpath(*name.split(".")) for root in IMPORT_ROOTS if name]
    paths = [path for base in bases for path in (base / "__init__.py", base.with_suffix(".py"))]
    return next((path for path in paths if path.is_file() and _is_spelt_so(path)), None)


def _is_spelt_so(path: Path) -> bool:
    """Where the file system ignores case, the class `Search` would pass for `search.py`."""
    named = path.parent if path.name == "__init__.py" else path
    return named.name in os.listdir(named.parent)


def _imports(name: str, path: Path) -> Iterator[str]:
    package = name.split(".") if path.name == "__init__.py" else name.split(".")[:-1]
    for node in _import_lines(path.read_text("utf-8")):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        else:
            start = package[: len(package) - node.level + 1] if node.level else []
            module = ".".join(start + ([node.module] if node.module else []))
            yield module
            yield from (f"{module}.{alias.name}" for alias in node.names)


@cache
def _import_lines(source: str) -> list[ast.Import | ast.ImportFrom]:
    lines = ast.parse(_FOR_ANNOTATIONS.sub("", source)).body
    return [line for line in lines if isinstance(line, ast.Import | ast.ImportFrom)]
