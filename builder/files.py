"""Reading `web/`, filling its templates, and naming what comes out."""

import hashlib
import json
import re

from yukon_core.hosting.folder import digest as digest

from . import WEB, minify
from .languages.markup import translated

Files = dict[str, bytes]
"""A site's files by address."""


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


def read(name: str) -> str:
    return (WEB / name).read_text("utf-8")


def html(name: str, **parts: str) -> str:
    """A template in the language in use, with each `{{part}}` filled in."""
    unindented = translated(re.sub(r"\n\s+", "\n", read(name)))
    return re.sub(r"\{\{(\w+)\}\}", lambda found: parts[found[1]], unindented)


def dialogs() -> str:
    return "".join(html(f"dialogs/{path.name}") for path in sorted(WEB.glob("dialogs/*.html")))


def styles(*names: str) -> str:
    return minify.stylesheet([f"styles/{name}.css" for name in names])


def script(name: str, **site: object) -> str:
    """A script with its `site` object filled in."""
    return minify.javascript(read(name).replace("/*{{site}}*/ {}", to_json(site)), name)
