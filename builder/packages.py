"""The npm packages in `web/package-lock.json`: installing them, and taking their files."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
import venv
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from . import ROOT, WEB

MODULES = WEB / "node_modules"
ESBUILD = "node_modules/esbuild/bin/esbuild"
PYSCRIPT = "@pyscript/core"
MICROPYTHON = "@micropython/micropython-webassembly-pyscript"
PYODIDE = "pyodide"
FONT = "@fontsource/nunito"
COURTS = "@letele/playing-cards"

_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
_SLOW_ASSERTION = b'assert(wasmTable.get(funcPtr)==func,"table mirror is out of date"),'
"""Emscripten's check of a table that never changes. It took a fifth of MicroPython's time."""


def install() -> None:
    lock, stamp = (WEB / "package-lock.json").read_bytes(), MODULES / ".installed-from-lock"
    if not stamp.exists() or stamp.read_bytes() != lock:
        _find("npm")
        _announce("Installing the runtimes, the font, the courts and the tools…")
        run("npm", "ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund")
        stamp.write_bytes(lock)


def install_babel() -> None:
    """A Python that lacks Babel is left as it is, and finds it beside the npm packages."""
    if find_spec("babel"):
        return
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["build-system"]["requires"]
    pin = next(need for need in needs if need.startswith("babel=="))
    folder = MODULES / f".{pin}"
    if not folder.exists():
        _announce("Installing Babel…")
        with tempfile.TemporaryDirectory() as scratch:
            # Some systems have pip only in a virtual environment.
            environment = venv.EnvBuilder(with_pip=True)
            environment.create(scratch)
            python = environment.ensure_directories(scratch).env_exec_cmd
            run(python, "-m", "pip", "install", "--target", str(folder), pin)
    sys.path.append(str(folder))


def _announce(step: str) -> None:
    print(step, file=sys.stderr, flush=True)


def run(program: str, *arguments: str, text: str = "") -> bytes:
    """Run a program in `web/`, and return its output."""
    command = [_find(program), *arguments]
    done = subprocess.run(command, cwd=WEB, input=text.encode(), capture_output=True, check=False)
    if done.returncode:
        lines = [*filter(None, map(str.strip, done.stderr.decode(errors="replace").splitlines()))]
        raise OSError(f"{program} failed: {' '.join(lines[:4])}")
    return done.stdout


def _find(program: str) -> str:
    path = shutil.which(program)
    if not path:
        raise OSError("The build needs npm, which comes with Node.js: https://nodejs.org")
    return path


def version(package: str) -> str:
    return field(package, "version")


def field(package: str, name: str) -> str:
    return str(json.loads((MODULES / package / "package.json").read_bytes())[name])


def pyscript_files() -> dict[str, bytes]:
    """The core, and the one plugin that cannot be switched off."""
    dist = MODULES / PYSCRIPT / "dist"
    paths = [dist / "core.js", *dist.glob("core-*.js"), *dist.glob("error-*.js")]
    return _runtime("pyscript", PYSCRIPT, paths)


@cache
def micropython_files() -> dict[str, bytes]:
    names = ("micropython.mjs", "micropython.wasm")
    files = _runtime("micropython", MICROPYTHON, [MODULES / MICROPYTHON / name for name in names])
    script = next(iter(files))
    before, after = files[script].split(_SLOW_ASSERTION)
    minified = run("node", ESBUILD, "--minify", "--format=esm", text=(before + after).decode())
    return files | {script: minified}


def pyodide_files() -> dict[str, bytes]:
    return _runtime("pyodide", PYODIDE, [MODULES / PYODIDE / name for name in _PYODIDE_FILES])


def _runtime(name: str, package: str, paths: list[Path]) -> dict[str, bytes]:
    """The version is in the folder's name, so that a cached copy is never stale."""
    files = {}
    for path in paths:
        content = path.read_bytes()
        if path.suffix in (".js", ".mjs"):
            content = re.sub(rb"\n//# sourceMappingURL=\S+\s*$", b"", content)
        files[f"runtime/{name}-{version(package)}/{path.name}"] = content
    return files


def shipped() -> list[str]:
    """Every package but the build's own tools, with those that they depend on."""
    locked = json.loads((WEB / "package-lock.json").read_bytes())["packages"]
    paths = [path for path, facts in locked.items() if path and not facts.get("dev")]
    return [path.removeprefix("node_modules/") for path in paths]
