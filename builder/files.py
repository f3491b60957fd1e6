"""Reading `web/`: filling its templates, making them small, and naming what comes out."""

import hashlib
import json
import re
from pathlib import Path

from . import DIALOGS, WEB, packages
from .cache import shared
from .markup import translated

Files = dict[str, bytes]
"""A site's files by address."""

OLDEST_BROWSERS = {"safari": "15.4", "chrome": "104", "firefox": "114"}
"""PyScript needs this Safari, the cards' `translate` this Chrome, and the worker this Firefox."""
_TARGET = ",".join(browser + version for browser, version in OLDEST_BROWSERS.items())


def add(files: Files, name: str, content: str | bytes) -> str:
    """Add a file under a name that changes with its content, and return its address."""
    data = content.encode() if isinstance(content, str) else content
    stem, _, ending = name.rpartition(".")
    address = f"app/{stem}-{fingerprint(data)}.{ending}"
    files[address] = data
    return address


def folder_of(files: Files) -> str:
    return next(iter(files)).rpartition("/")[0]


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]


def to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def read(name: str | Path) -> str:
    return (WEB / name).read_text("utf-8")


def html(name: str | Path, **parts: str) -> str:
    """A template in the language in use, with each `{{part}}` filled in."""
    unindented = translated(re.sub(r"\n\s+", "\n", read(name)))
    return re.sub(r"\{\{(\w+)\}\}", lambda found: parts[found[1]], unindented)


def dialogs() -> str:
    return "".join(map(html, DIALOGS))


def styles(*names: str | Path) -> str:
    """The files as one small sheet."""
    imports = "".join(f'@import "./{(WEB / name).relative_to(WEB).as_posix()}";' for name in names)
    return _esbuild(imports, "--loader=css", "--bundle", "--log-override:css-syntax-error=error")


def script(name: str, **site: object) -> str:
    """A script with its `site` object filled in."""
    return javascript(read(name).replace("/*{{site}}*/ {}", to_json(site)), name)


def javascript(source: str, name: str, target: str = _TARGET) -> str:
    """Made small, and rewritten for the oldest browsers that we support."""
    return _esbuild(source, f"--sourcefile={name}", target=target)


@shared
def _esbuild(source: str, *options: str, target: str = _TARGET) -> str:
    always = ("--minify", f"--target={target}", "--charset=utf8", "--log-level=error")
    output = packages.run("node", packages.ESBUILD, *always, *options, text=source)
    return output.decode().rstrip()
