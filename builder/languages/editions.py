"""What the site holds of each language but English. Only its own visitors fetch it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from babel import Locale
from babel.numbers import format_decimal

from yukon_core.language import Language
from yukon_core.translation import Translation

from .. import ROOT, bundles, offline
from ..files import Files, add, dialogs, html, to_json
from ..help import help_parts
from ..page import page_in_language
from . import catalogues, template


class Editions:
    """By language tag: `files`, and in `listed` each one's own name and first file."""

    def __init__(self, folder: Path, icons: dict[int, str]) -> None:
        self.files: dict[str, Files] = {}
        self.listed: dict[str, dict[str, str]] = {}
        self._icons = icons
        self._at_start = bundles.modules_of("page.app")
        self._used, self._used_at_start = _python_messages(self._at_start.values())
        for path in sorted(folder.glob("*.po")):
            translation, locale = catalogues.compiled(path), Locale.parse(path.stem)
            tag = path.stem.replace("_", "-")
            with speaking(translation, locale):
                start = self._add(tag, translation)
            self.listed[tag] = {"name": catalogues.own_name(locale), "start": start}

    def _add(self, tag: str, translation: Translation) -> str:
        """In the stages of the English site: the start, the extras and the help."""

        def sentences(keys: set[str]) -> str:
            return to_json({key: text for key, text in translation.texts.items() if key in keys})

        files = self.files[tag] = offline.manifests(self._icons, tag)
        late = {"dialogs": dialogs(), "sentences": sentences(self._used - self._used_at_start)}
        needed = bundles.modules_of("yukon_core.translation")
        start = page_in_language() | {
            "files": bundles.sources({n: p for n, p in needed.items() if n not in self._at_start}),
            "plurals": translation.plurals,
            "sentences": sentences(self._used_at_start),
            "extras": add(files, f"{tag}/extras.json", to_json(late)),
            "help": add(files, f"{tag}/help.html", html("help.html", **help_parts())),
        }
        return add(files, f"{tag}/start.json", to_json(start))


@contextmanager
def speaking(translation: Translation, locale: Locale) -> Iterator[None]:
    """Meanwhile every sentence, number and HTML template comes out in this language."""
    english = Language.current, Language.write_number
    Language.current, Language.write_number = translation, partial(format_decimal, locale=locale)
    try:
        yield
    finally:
        Language.current, Language.write_number = english


def _python_messages(first_modules: Iterable[Path]) -> tuple[set[str], set[str]]:
    """The keys of all that the browser's Python says, and of what these modules say."""
    first = set(first_modules)
    used, used_at_start = set(), set()
    for message in template.extract():
        paths = {ROOT / name for name, _line in message.locations}
        if any(path.suffix == ".py" and ROOT / "builder" not in path.parents for path in paths):
            used.add(catalogues.key(message))
        if paths & first:
            used_at_start.add(catalogues.key(message))
    return used, used_at_start
