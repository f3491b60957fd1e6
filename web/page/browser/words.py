"""Sentences, numbers and dates, in the language that language.js picked."""

import json

from app.days import day_name
from app.types import Js
from page.browser.dom import boot, root, text_of, to_js, window
from yukon_core.language import Language, pgettext

_texts: dict[str, list[str]] = {}

# `Intl` refuses some, such as en-US@posix.
_is_refused = boot.attempt(window.Intl, "getCanonicalLocales", window.navigator.language).error
OWN_LOCALE: str = root.lang if _is_refused else window.navigator.language

_days_and_months = {"": ""}


def speak_the_language() -> None:
    Language.write_number = lambda number: str(window.Intl.NumberFormat.new(LOCALE).format(number))
    if boot.words:
        # Its source comes with the words, so that English never loads it.
        from yukon_core.translation import Translation

        Language.current = Translation(boot.words.plurals, _texts)
        learn_sentences(boot.words)


def learn_sentences(bundle: Js) -> None:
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


def _clock(tag: str) -> Js:
    return window.Intl.DateTimeFormat.new(tag, to_js({"hour": "numeric"})).resolvedOptions()


LOCALE = _locale(root.lang)


def today() -> str:
    now = window.Date.new()
    return day_name(now.getFullYear(), now.getMonth() + 1, now.getDate())


def written(when: str, **style: str) -> str:
    """`style` is as for `Intl.DateTimeFormat`."""
    noon = window.Date.new(when + "T12:00")
    return _with_ordinal(noon.toLocaleDateString(LOCALE, to_js(style)))


def day_and_month(day: str) -> str:
    """`25 Dec`, with the year if that is another. It is kept, since every frame asks."""
    if day not in _days_and_months:
        style = {} if day[:4] == today()[:4] else {"year": "numeric"}
        _days_and_months[day] = written(day, day="numeric", month="short", **style)
    return _days_and_months[day]


def day_and_time(seconds: int) -> str:
    """`25 Dec, 20:41` for a time stamp, with the year if that is another."""
    then = window.Date.new(seconds * 1000.0)
    style = {"day": "numeric", "month": "short", "hour": "numeric", "minute": "2-digit"}
    if then.getFullYear() != int(today()[:4]):
        style["year"] = "numeric"
    return _with_ordinal(then.toLocaleString(LOCALE, to_js(style)))


def _with_ordinal(date: str) -> str:
    # Translators: as in “1 Dec”. Browsers leave out an ending such as that of the French “1er”.
    first = pgettext("first day of a month", "1")
    return str(first) + date[1:] if date.startswith("1 ") else date
