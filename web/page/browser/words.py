"""Makes sentences and numbers come out in the language that language.js picked."""

import json

from yukon_core.language import Language

from .dom import boot, root, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .dom import Js

_texts: dict[str, list[str]] = {}


def speak_the_language() -> None:
    Language.write_number = lambda number: str(
        window.Intl.NumberFormat.new(locale()).format(number)
    )
    if boot.words:
        # Its source comes with the words, so that English never loads it.
        from yukon_core.translation import Translation

        Language.current = Translation(boot.words.plurals, _texts)
        learn_sentences(boot.words)


def learn_sentences(bundle: "Js") -> None:
    if boot.words:
        _texts.update(json.loads(bundle.sentences))


def locale() -> str:
    """The browser's own locale if it is of the page's language, for its ways with dates."""
    own: str = window.navigator.language
    is_refused = boot.attempt(window.Intl, "getCanonicalLocales", own).error  # As en-US@posix is.
    return own if own.partition("-")[0] == root.lang and not is_refused else str(root.lang)
