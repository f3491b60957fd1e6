"""Makes sentences and numbers come out in the language that language.js picked."""

import json

from yukon_core.language import Language

from .dom import boot, root, text_of, to_js, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .dom import Js

_texts: dict[str, list[str]] = {}


def speak_the_language() -> None:
    Language.write_number = lambda number: str(window.Intl.NumberFormat.new(LOCALE).format(number))
    if boot.words:
        # Its source comes with the words, so that English never loads it.
        from yukon_core.translation import Translation

        Language.current = Translation(boot.words.plurals, _texts)
        learn_sentences(boot.words)


def learn_sentences(bundle: "Js") -> None:
    if hasattr(bundle, "sentences"):
        _texts.update(json.loads(bundle.sentences))


def _locale(language: str) -> str:
    """The page's language with the ways of the browser's region, as far as `Intl` has the two."""
    if OWN_LOCALE.partition("-")[0] == language:
        return OWN_LOCALE
    region = text_of(getattr(window.Intl.Locale.new(OWN_LOCALE).maximize(), "region", None))
    tag = f"{language}-{region}"
    if region and "-" not in language and _clock(tag).locale == tag:
        return tag
    if language == "en":
        # Plain English is American. These are the world's, and Europe's with its 24 hours.
        return "en-001" if _clock(OWN_LOCALE).hour12 else "en-150"
    return language


def _clock(tag: str) -> "Js":
    return window.Intl.DateTimeFormat.new(tag, to_js({"hour": "numeric"})).resolvedOptions()


# `Intl` refuses some, such as en-US@posix.
_is_refused = boot.attempt(window.Intl, "getCanonicalLocales", window.navigator.language).error
OWN_LOCALE: str = root.lang if _is_refused else window.navigator.language
LOCALE = _locale(root.lang)
