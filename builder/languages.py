"""From the English source to a template for translators, and from their `.po` files to the site.

As a command, it refreshes the template, merges it into the `.po` files, and says what each lacks.
"""

import argparse
import ast
import gettext
import io
import re
import sys
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import IO

from babel import Locale, UnknownLocaleError, get_locale_identifier, parse_locale
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import PoFileError, read_po, write_po
from babel.numbers import format_decimal

from yukon_core import VARIANTS
from yukon_core.language import Language
from yukon_core.translation import FORM_SEPARATOR, Translation, alternatives, key_of

from . import LOCALES, PYTHON_WITH_SENTENCES, ROOT, WEB, markup

TEMPLATE = LOCALES / "yukon.pot"

_ENGLISH_ONLY = ("static", "embed-example.html")
_HTML = ("*.html", "screens/**/*.html", "guide/*.html")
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

_PLACE = re.compile(r"\{(\w+)(?::(\w+)|\?([^{}]*))?\}")
"""A place's name, and the form that it asks for or the words that agree with it."""

_OF_NO_USE = re.compile(r'^(#~?\||"PO-Revision-Date:|"POT-Creation-Date:).*', re.MULTILINE)
"""A message's former English, and the dates. Tools write them in ways that Babel refuses."""


def extract() -> Catalog:
    """Every message in the source, with what a translator needs to know about it."""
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
    for path in _in_use([path for pattern in _HTML for path in WEB.glob(pattern)]):
        for sentence in markup.messages(path.read_text("utf-8")):
            add(sentence.one, sentence.context, path)
    return template


def python_files() -> list[Path]:
    return _in_use(
        [path for folder in PYTHON_WITH_SENTENCES for path in (ROOT / folder).rglob("*.py")]
    )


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


def python_messages(first_modules: Iterable[Path]) -> tuple[set[str], set[str]]:
    """The keys of all that the browser's Python says, and of what these modules say."""
    first = set(first_modules)
    used, used_at_start = set(), set()
    for message in extract():
        paths = {ROOT / name for name, _line in message.locations}
        if any(path.suffix == ".py" and ROOT / "builder" not in path.parents for path in paths):
            used.add(key(message))
        if paths & first:
            used_at_start.add(key(message))
    return used, used_at_start


def read(path: Path) -> Catalog:
    try:
        text = _OF_NO_USE.sub("", path.read_text("utf-8-sig"))
        locale = Locale.parse(path.stem) if path.suffix == ".po" else None
        return read_po(io.StringIO(text), locale, abort_invalid=True)
    except (PoFileError, UnknownLocaleError, ValueError) as error:
        raise ValueError(f"{path.name} cannot be read: {error}") from None


def write(path: Path, catalogue: Catalog) -> None:
    # A new date would change every file on every run.
    catalogue.creation_date = datetime(2026, 12, 25, 21, 6, tzinfo=UTC)
    catalogue.charset = "utf-8"
    for message in catalogue:
        # Babel guesses these, and then editors refuse our forms and genders.
        message.flags -= {"python-format", "python-brace-format"}
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_previous=True)


def by_tag(folder: Path) -> dict[str, Path]:
    return {path.stem.replace("_", "-"): path for path in sorted(folder.glob("*.po"))}


def own_name(tag: str) -> str:
    name = Locale.parse(tag, sep="-").get_display_name() or tag
    return name[0].upper() + name[1:]


def texts_of(value: object) -> list[str]:
    """Babel keeps a message's text alone, and its plurals in a tuple."""
    return list(value) if isinstance(value, tuple | list) else [str(value or "")]


def key(message: Message) -> str:
    return key_of(message.context or "", texts_of(message.id)[0])


def is_translated(message: Message | None) -> bool:
    return bool(message and message.id and not message.fuzzy and all(texts_of(message.string)))


def compiled(path: Path) -> Translation:
    """What is missing or marked as fuzzy is left out, and so stays English."""
    catalogue = read(path)
    if found := list(faults(catalogue)):
        raise ValueError(f"{path.name} has faults:\n  " + "\n  ".join(found))
    texts = {key(each): texts_of(each.string) for each in catalogue if is_translated(each)}
    plural = gettext.c2py(catalogue.plural_expr)
    return Translation("".join(str(plural(count)) for count in range(200)), texts)


def faults(catalogue: Catalog) -> Iterator[str]:
    messages = list(filter(is_translated, catalogue))
    offers = [alternatives(text, FORM_SEPARATOR) for m in messages for text in texts_of(m.string)]
    forms = {name for offer in offers for name in offer} - {"gender"}
    genders = {offer.get("gender", "") for offer in offers} | {""}
    for message in messages:
        english = texts_of(message.id)
        for text in texts_of(message.string):
            for name, words in alternatives(text, FORM_SEPARATOR).items():
                if name != "gender":
                    found = _faults_of_one(english, name, words, forms, genders)
                    yield from (f"“{english[0]}”: {fault}" for fault in found)


def _faults_of_one(
    english: list[str], name: str, words: str, forms: set[str], genders: set[str]
) -> Iterator[str]:
    if not re.fullmatch(r"\w*", name):
        yield f"a form must begin with its name and =, unlike “{name}”"
        return
    places = _PLACE.findall(words)
    one, many = ({place[0] for place in _PLACE.findall(english[n])} for n in (0, -1))
    shown = {place for place, _form, choices in places if not choices}
    # A plural may spell its number out, and leave out what one of the English plurals does.
    for place in sorted((one & many) - shown - ({"count"} if len(english) > 1 else set())):
        yield f"the place {{{place}}} is missing"
    for place, form, choices in places:
        if place not in one | many:
            yield f"there is no place {{{place}}}"
        if form not in forms:
            yield f"no translation offers the form “{form}”"
        for gender in sorted(alternatives(choices, "/").keys() - genders):
            yield f"no translation has the gender “{gender}”"
    if re.search("[{}]", _PLACE.sub("", words)):
        yield "a brace is not part of a place"
    if re.findall(r"[\[\]]", words) != re.findall(r"[\[\]]", english[0]):
        yield "the [brackets] are not those of the English"


@contextmanager
def speaking(translation: Translation, locale: Locale) -> Iterator[None]:
    """Meanwhile every sentence, number and HTML template comes out in this language."""
    english = Language.current, Language.write_number
    Language.current, Language.write_number = translation, partial(format_decimal, locale=locale)
    try:
        yield
    finally:
        Language.current, Language.write_number = english


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m builder.languages", description=__doc__)
    parser.add_argument(
        "code", nargs="?", help="work on this language alone, such as it or pt-BR, or start it"
    )
    code = parser.parse_args(arguments).code
    try:
        if not code:
            write(TEMPLATE, extract())
        codes = [_file_stem(code)] if code else [p.stem for p in sorted(LOCALES.glob("*.po"))]
        found = [fault for each in codes for fault in _merge(each)]
        return 1 if found else 0
    except (ValueError, UnknownLocaleError) as error:
        print(error, file=sys.stderr)
        return 2


def _file_stem(code: str) -> str:
    """`pt_BR` for `pt-br`. `Locale.parse` would turn `zh_TW` into `zh_Hant_TW`."""
    return get_locale_identifier(parse_locale(code.replace("-", "_")))


def _merge(code: str) -> list[str]:
    """Returns the faults that it printed."""
    path = LOCALES / f"{code}.po"
    catalogue = read(path) if path.exists() else _new_catalogue(code)
    catalogue.update(read(TEMPLATE))
    write(path, catalogue)
    done, found = sum(map(is_translated, catalogue)), list(faults(catalogue))
    print(f"{path.name}: {done} of {len(catalogue)} translated", *found, sep="\n  ")
    return found


def _new_catalogue(code: str) -> Catalog:
    return Catalog(
        code,
        project="Yukon Solitaire",
        header_comment=f"# Yukon Solitaire in {Locale.parse(code).english_name}.",
        last_translator="",
        language_team=code,
        fuzzy=False,
    )


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
