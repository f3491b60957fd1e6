"""Gathers every message from the source, with what a translator needs to know about it."""

import ast
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import IO

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

from yukon_core import VARIANTS

from .. import ROOT, WEB
from . import markup

_PYTHON = ("src/yukon_core", "web/page", "builder")
_ENGLISH_ONLY = ("static", "embed-example.html")
_FUNCTIONS = {"_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_NOTES_BY_CONTEXT = {
    "toolbar": "Under an icon, six abreast on a phone: about 6 letters, and no word over 8.",
    "key": "As it is printed on a keyboard.",
    "variant": "A game's name. It heads a phone's screen, in about 16 letters.",
    "rank": "Spoken in a card's name, and written in phrases such as 'a red King'. "
    "Give it a gender, and each form that a sentence asks of a card.",
}

Call = tuple[int, str, tuple[object, ...], list[str]]
"""Its line, its function, its arguments and the notes for translators."""


def extract() -> Catalog:
    template = Catalog(project="Yukon Solitaire", header_comment="# Yukon Solitaire.", fuzzy=False)

    def add(message: str | tuple[str, ...], context: str | None, path: Path, *notes: str) -> None:
        place = path.relative_to(ROOT).as_posix(), None
        notes += tuple(filter(None, [_NOTES_BY_CONTEXT.get(context or "")]))
        template.add(message, locations=[place], auto_comments=notes, context=context or None)  # type: ignore[list-item]

    for variant in VARIANTS.values():
        add(variant.title.one, variant.title.context, ROOT / "src/yukon_core/variants.py")
    for path in python_files():
        for _line, message, notes, context in extract_from_file(_calls, path, _FUNCTIONS):  # type: ignore[arg-type]
            add(message, context, path, *notes)
    for path in _in_use([*WEB.glob("*.html"), *WEB.glob("dialogs/*.html")]):
        for sentence in markup.messages(path.read_text("utf-8")):
            add(sentence.one, sentence.context, path)
    return template


def python_files() -> list[Path]:
    return _in_use([path for folder in _PYTHON for path in (ROOT / folder).rglob("*.py")])


def _in_use(paths: list[Path]) -> list[Path]:
    return sorted(p for p in paths if not set(_ENGLISH_ONLY) & set(p.relative_to(ROOT).parts))


def _calls(
    file: IO[bytes], functions: Collection[str], _tags: object, options: object
) -> Iterator[Call]:
    """Our method for Babel, whose own misses a call inside a list inside another call.

    The notes are the name of the function or constant, and a `# Translators:` line above the call.
    """
    source = file.read().decode()
    lines = source.split("\n")
    for owner in ast.parse(source).body:
        name = getattr(owner, "name", "") or ast.unparse(owner).partition(" ")[0]
        calls = [node for node in ast.walk(owner) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            if (function := ast.unparse(call.func)) in functions:
                texts = tuple(getattr(argument, "value", None) for argument in call.args)
                note = lines[call.lineno - 2].partition("# Translators: ")[2]
                notes = [name.strip("_:").replace("_", " ").lower(), note]
                yield call.lineno, function, texts, list(filter(None, notes))
