"""The translators' `.po` files: reading, writing, checking and compiling them."""

import gettext
import io
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po, write_po

from yukon_core.translation import FORM_SEPARATOR, Translation, alternatives, key_of

_PLACE = re.compile(r"\{(\w+)(?::(\w+)|\?([^{}]*))?\}")
"""A place's name, and the form that it asks for or the words that agree with it."""

_OF_NO_USE = re.compile(r'^(#~?\||"PO-Revision-Date:|"POT-Creation-Date:).*', re.MULTILINE)
"""A message's former English, and the dates. Tools write them in ways that Babel refuses."""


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


def own_name(locale: Locale) -> str:
    name = locale.get_display_name() or str(locale)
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
