"""What the player is told about an address or a link."""

from ...language import Sentence, _, all_of, grouped, ngettext
from ...text import quoted
from ...variants import VARIANTS
from ..saves.preferences import CHOICES

OTHER_GAME_KEPT = _("Your other game is safe. You will find it under Choose a game.")
DAY_TO_COME = _("That day has not come yet, so its daily deal must wait.")
MOVES_WITHOUT_DEAL = _("This link has moves but no deal number, so they cannot be played.")


def not_a_day(text: str) -> Sentence:
    return _("There is no daily deal for {text}. Write a date as 2026-03-09.", text=quoted(text))


def unknown_variant(name: str) -> Sentence:
    return _(
        "There is no variant called {name}. The variants are {variants}.",
        name=quoted(name),
        variants=all_of(list(VARIANTS)),  # An address takes these, and no translated name.
    )


def bad_colour(text: str) -> Sentence:
    return _(
        "{text} is not a table colour. Write six hex digits, such as 0b5d3b.", text=quoted(text)
    )


def bad_back(name: str) -> Sentence:
    return _(
        "There is no card back called {name}. The backs are {backs}.",
        name=quoted(name),
        backs=all_of(CHOICES["back"]),
    )


def id_too_long(limit: int) -> Sentence:
    return _(
        "The id in this address is ignored: the limit is {limit} characters.", limit=grouped(limit)
    )


def link_too_long(limit: int) -> Sentence:
    return _("This link is too long to open: the limit is {limit} moves.", limit=grouped(limit))


def link_cut_short(played: int, promised: int) -> Sentence:
    return ngettext(
        "This link was cut off or altered. "
        "It opens as far as it is legal: {played} of {count} move.",
        "This link was cut off or altered. "
        "It opens as far as it is legal: {played} of {count} moves.",
        promised,
        played=played,
    )
