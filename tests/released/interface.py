"""The public interface of the `yukon_core` on the path. Run it on a release to pin that release.

The arguments name the packages to leave out.
"""

import ast
import importlib
import inspect
import json
import sys
from pathlib import Path


def parameters(function):
    """Each parameter as its kind, its name and any default that is a plain value."""
    found = []
    for each in inspect.signature(function).parameters.values():
        plain = isinstance(each.default, str | int | float | tuple | None)
        default = "" if each.default is each.empty else repr(each.default) if plain else "..."
        found.append([each.kind.name, each.name, default])
    return found


def declared(body):
    for node in body:
        targets = getattr(node, "targets", [getattr(node, "target", None)])
        names = [n.id for t in targets if t for n in ast.walk(t) if isinstance(n, ast.Name)]
        for name in [node.name] if hasattr(node, "name") else names:
            if name == "__init__" or (not name.startswith("_") and name != "TYPE_CHECKING"):
                yield name, node


def interface(package, internal=()):
    """By `module:name`: the parameters of what can be called, and None for the rest."""
    found = {}
    for path in sorted(package.rglob("*.py")):
        parts = path.relative_to(package.parent).with_suffix("").parts
        if parts[1] in internal:
            continue
        name = ".".join(parts).removesuffix(".__init__")
        module = importlib.import_module(name)
        found |= {f"{name}:{each}": None for each in getattr(module, "__all__", ["__name__"])}
        for outer, node in declared(ast.parse(path.read_text("utf-8")).body):
            value = getattr(module, outer)
            found[f"{name}:{outer}"] = parameters(value) if inspect.isfunction(value) else None
            for inner, member in declared(node.body) if isinstance(node, ast.ClassDef) else ():
                if isinstance(member, ast.FunctionDef):
                    method = getattr(value, inner)
                    is_method = inspect.isroutine(method)
                    found[f"{name}:{outer}.{inner}"] = parameters(method) if is_method else None
    return found


if __name__ == "__main__":
    import yukon_core

    rows = interface(Path(yukon_core.__file__).parent, sys.argv[1:]).items()
    sys.stdout.write(
        "{\n" + ",\n".join(f"{json.dumps(k)}: {json.dumps(v)}" for k, v in rows) + "\n}\n"
    )
