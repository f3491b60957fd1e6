"""An import hook that serves the released module paths from the table of aliases."""

import sys
from collections.abc import Callable, Sequence
from functools import partial, wraps
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import FunctionType, ModuleType
from typing import Any

from ..language import Sentence
from .aliases import GATHERED, HOMES, PLAIN_TEXT, RENAMED

_PACKAGE = "yukon_core."


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        old = name.removeprefix(_PACKAGE)
        if old == name or not any(old in table for table in (HOMES, RENAMED, GATHERED)):
            return None
        if old in HOMES:
            is_package = any(other.startswith(old + ".") for other in HOMES)
            return ModuleSpec(name, _Loader(old), is_package=is_package)  # type: ignore[arg-type]
        if spec := PathFinder.find_spec(name, path):
            spec.loader = _Loader(old, spec.loader)  # type: ignore[assignment]
        return spec


class _Loader:
    """Fills a module that is gone, or adds its old names to one that still has its `source`."""

    def __init__(self, old: str, source: Any = None) -> None:
        self._old = old
        self._source = source

    def __getattr__(self, name: str) -> Any:
        return getattr(self._source, name)

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        names = vars(module)
        if self._source:
            self._source.exec_module(module)
        for home in HOMES.get(self._old, "").split():
            for name, value in vars(import_module(_PACKAGE + home)).items():
                if not name.startswith("_"):
                    names[name] = as_text(value) if self._old in PLAIN_TEXT else value
        for old, new in RENAMED.get(self._old, {}).items():
            holder, _, name = old.rpartition(".")
            owner = names[holder] if holder else module
            setattr(owner, name, getattr(owner, new))
        if self._old in GATHERED:
            names["__getattr__"] = partial(_gathered, self._old)
            names.get("__all__", []).extend(GATHERED[self._old])


def _gathered(old: str, name: str) -> Any:
    if name not in GATHERED[old]:
        raise AttributeError(f"module '{_PACKAGE}{old}' has no attribute '{name}'")
    return getattr(import_module(_PACKAGE + "released.catalogue"), name)


def as_text(value: Any) -> Any:
    """A value with `str` in place of each `Sentence` that it holds or returns."""
    if isinstance(value, Sentence):
        return str(value)
    if isinstance(value, list | tuple):
        return type(value)(map(as_text, value))
    if isinstance(value, dict):
        return {key: as_text(each) for key, each in value.items()}
    return _returning_text(value) if isinstance(value, FunctionType) else value


def _returning_text(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def plain(*arguments: Any, **named: Any) -> Any:
        return as_text(function(*arguments, **named))

    return plain
