"""Gathers every message from the source, with what a translator needs to know about it."""

import ast
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

from yukon_core import VARIANTS

from .. import ROOT, WEB
from . import markup

_PYTHON = ("src/yukon_core", "web/page", "builder")
_ENGLISH_ONLY = ("released", "static", "embed-example.html")
_FUNCTIONS = {"_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_NOTES_BY_CONTEXT = {
    "toolbar": "Under an icon, six abreast on a phone: no word over 8 letters, at most two words.",
    "key": "As it is printed on a keyboard.",
    "variant": "A game's name. It heads a phone's screen, in about 16 letters.",
    "rank": "Spoken in a card's name, and written in phrases such as 'a red King'. "
    "Give it a gender, and each form that a sentence asks of a card.",
}


def extract() -> Catalog:
    template = Catalog(project="Yukon Solitaire", header_comment="# Yukon Solitaire.", fuzzy=False)

    def add(message: str | tuple[str, ...], context: str | None, path: Path, *notes: str) -> None:
        place = path.relative_to(ROOT).as_posix(), None
        notes += tuple(filter(None, [_NOTES_BY_CONTEXT.get(context or "")]))
        template.add(message, locations=[place], auto_comments=notes, context=context or None)  # type: ignore[list-item]

    for variant in VARIANTS.values():
        add(variant.title.one, variant.title.context, ROOT / "src/yukon_core/variants.py")
    for path in python_files():
        owners = dict(_owners(path))
        found = extract_from_file("python", path, _FUNCTIONS, ["Translators:"], None, True)
        for line, message, notes, context in found:
            add(message, context, path, owners[line], *notes)
    for path in _in_use([*WEB.glob("*.html"), *WEB.glob("dialogs/*.html")]):
        for sentence in markup.messages(path.read_text("utf-8")):
            add(sentence.one, sentence.context, path)
    return template


def python_files() -> list[Path]:
    return _in_use([path for folder in _PYTHON for path in (ROOT / folder).rglob("*.py")])


def _in_use(paths: list[Path]) -> list[Path]:
    return sorted(p for p in paths if not set(_ENGLISH_ONLY) & set(p.relative_to(ROOT).parts))


def _owners(path: Path) -> Iterator[tuple[int, str]]:
    """For each line, the name of the function or constant that it belongs to."""
    for node in ast.parse(path.read_text("utf-8")).body:
        name = getattr(node, "name", "") or ast.unparse(node).partition(" ")[0].rstrip(":")
        for line in range(node.lineno, (node.end_lineno or 0) + 1):
            yield line, name.strip("_").replace("_", " ").lower()
