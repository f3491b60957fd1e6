"""The template and the translators' files."""

import ast
import gettext
import re

import pytest
from babel.messages import Catalog

from builder import LOCALES, languages
from builder.languages import TEMPLATE
from yukon_core.language import ngettext

FILES = sorted(LOCALES.glob("*.po"))
REFRESH = "Run .venv/bin/python -m builder.languages, and translate what is new."


def messages_of(catalogue):
    return {(each.context, *languages.texts_of(each.id)) for each in catalogue if each.id}


def written(folder, code, *entries):
    catalogue = Catalog(code, fuzzy=False)
    for english, text, *flags in entries:
        catalogue.add(english, text, flags=flags)
    languages.write(folder / f"{code}.po", catalogue)
    return folder / f"{code}.po"


@pytest.mark.translations
def test_the_template_is_not_stale():
    assert messages_of(languages.read(TEMPLATE)) == messages_of(languages.extract()), REFRESH


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
@pytest.mark.translations
def test_a_language_is_whole_and_has_no_fault(path):
    catalogue = languages.read(path)
    translated = messages_of(filter(languages.is_translated, catalogue))
    assert translated == messages_of(languages.read(TEMPLATE)), REFRESH
    assert list(languages.faults(catalogue)) == []


def test_each_sentence_in_the_source_is_a_literal_and_is_given_its_places():
    calls = [
        (path.name, node)
        for path in languages.python_files()
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("_", "ngettext", "pgettext")
    ]
    assert len(calls) > 400
    for name, call in calls:
        is_plural = call.func.id == "ngettext"
        texts = [ast.literal_eval(text) for text in call.args[: 2 if is_plural else None]]
        places = set(re.findall(r"\{(\w+)\}", "".join(texts))) - ({"count"} if is_plural else set())
        is_a_joint = name == "language.py" and not call.keywords
        assert is_a_joint or places == {keyword.arg for keyword in call.keywords}, (name, texts)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Lege [sie] ab.", "the place {card} is missing"),
        ("Lege [{card}] auf {karte}.", "there is no place {karte}"),
        ("Lege [{card?die}] ab.", "the place {card} is missing"),
        ("Lege [{card:akk}] ab.", "no translation offers the form “akk”"),
        ("Lege {card?die/m=den} [{card}] ab.", "no translation has the gender “m”"),
        ("Lege [{card}] ab.}", "a brace is not part of a place"),
        ("Lege {card} ab.", "the [brackets] are not those of the English"),
        ("Lege [{card}] ab. | du=Leg [sie] ab.", "the place {card} is missing"),
        ("Lege [{card}] ab. | Leg sie ab.", "a form must begin with its name"),
    ],
)
def test_a_fault_stops_the_build_and_is_named(tmp_path, text, fault):
    with pytest.raises(ValueError, match=rf"(?s)de\.po.*Send.*{re.escape(fault)}"):
        languages.compiled(written(tmp_path, "de", ("Send [{card}] home.", text)))


@pytest.mark.parametrize(
    ("name", "content"), [("klingonese.po", ""), ("de.po", 'msgid "a"\nmsgstring "b"\n')]
)
def test_a_file_that_cannot_be_read_is_named(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    with pytest.raises(ValueError, match=f"{name} cannot be read"):
        languages.compiled(tmp_path / name)


AS_TOOLS_SAVE_IT = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "seconds": lambda text: text.replace("YEAR-MO-DA HO:MI+ZONE", "2026-03-09 12:30:59+0100"),
    "ISO date": lambda text: re.sub(r"(?<=Creation-Date: )[^\\]+", "2026-03-09T12:30:59Z", text),
    "former English": lambda text: text.replace('msgid "Yes"', '#| msgid "Aye"\nmsgid "Yes"'),
    "obsolete": lambda text: text + '#, fuzzy\n#~| msgid "Nay"\n#~ msgid "No"\n#~ msgstr "Nö"\n',
}


@pytest.mark.parametrize("way", AS_TOOLS_SAVE_IT)
def test_a_file_as_a_tool_saves_it_reads_like_a_clean_one(tmp_path, way):
    path = written(tmp_path, "de", ("Yes", "Gewiß"))
    clean = path.read_bytes()
    path.write_bytes(AS_TOOLS_SAVE_IT[way](clean.decode()).encode())
    assert path.read_bytes() != clean
    languages.write(path, languages.read(path))
    assert path.read_bytes() == clean


@pytest.mark.parametrize(
    ("code", "name"), [("pt-BR", "pt_BR.po"), ("zh_tw", "zh_TW.po"), ("it", "it.po")]
)
def test_a_language_is_started_under_gettext_s_name_for_it(tmp_path, monkeypatch, code, name):
    monkeypatch.setattr(languages, "LOCALES", tmp_path)
    assert languages.main([code]) == 0
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_what_is_empty_or_fuzzy_is_left_out(tmp_path):
    entries = ("Yes", "Ja"), ("No", ""), ("Soon", "{bald}", "fuzzy"), (("a", "b"), ("ein", ""))
    assert languages.compiled(written(tmp_path, "de", *entries)).texts == {"Yes": ["Ja"]}


@pytest.mark.parametrize("code", ["fr", "ja", "pl", "ru", "ar"])
def test_every_count_takes_the_plural_that_gettext_gives_it(tmp_path, code):
    rule = Catalog(code)
    names = tuple(map(str, range(rule.num_plurals)))
    translation = languages.compiled(written(tmp_path, code, (("one", "many"), names)))
    plural = gettext.c2py(rule.plural_expr)
    for count in range(1300):
        assert translation.fill_in(ngettext("one", "many", count), False) == [names[plural(count)]]
