"""What Choose a game lists and says: the variants, and the kinds of deal."""

from app.dealing import Choice
from app.storage.games import GameStore
from yukon_core import catalogue
from yukon_core.language import Sentence, _, paragraph, pgettext
from yukon_core.origin import Origin
from yukon_core.variants import VARIANTS, Variant

_BEST_KNOWN = ("yukon", "russian", "alaska")
_MOST_RECENT = 3
UNGRADED = ("winnable", "any")
"""The kinds of deal that lie under More."""

_DIFFICULTIES = {
    "easy": pgettext("a deal", "Easy"),
    "medium": pgettext("a deal", "Medium"),
    "hard": pgettext("a deal", "Hard"),
}
_KINDS = {
    "suited": _("Starts easy, and follows your results."),
    "easy": _("Simple play usually wins it."),
    "medium": _("Simple play sometimes wins it."),
    "hard": _("Simple play hardly ever wins it."),
    "winnable": _("Can be won, but may need a lucky guess."),
    "any": _("A plain shuffle, with no promise that it can be won."),
}
_FAIR = _("The coach wins each of these deals without peeking.")
_NOT_GRADED = _("This variant’s deals are not sorted by difficulty.")


def first_variants(on_table: Variant, games: GameStore) -> list[Variant]:
    """The best known, and then those that the player had last, starting with the present one."""
    first = [VARIANTS[variant_id] for variant_id in _BEST_KNOWN]
    for variant in [on_table] + games.recent_variants():
        if variant not in first:
            first.append(variant)
    return first[: len(_BEST_KNOWN) + _MOST_RECENT]


def other_variants(first: list[Variant]) -> list[Variant]:
    """The smallest first."""
    rest = [variant for variant in VARIANTS.values() if variant not in first]
    return sorted(rest, key=lambda variant: (variant.decks, variant.id))


def grade_name(origin: Origin) -> Sentence | None:
    grade = catalogue.grade_of(origin.variant.id, origin.number)
    return _DIFFICULTIES[grade] if grade else None


def difficulty(origin: Origin) -> Sentence | None:
    """Nothing is known of a deal that the catalogue does not list."""
    if grade := grade_name(origin):
        return grade
    is_listed = catalogue.is_winnable(origin.variant.id, origin.number)
    return pgettext("a deal", "Winnable") if is_listed else None


def kind_meaning(choice: Choice) -> Sentence:
    kind, is_graded = choice.dealt_kind, catalogue.is_graded(choice.variant.id)
    if kind in UNGRADED:
        return _KINDS[kind] if is_graded else paragraph([_KINDS[kind], _NOT_GRADED])
    return paragraph([_KINDS[kind], _FAIR] if is_graded else [_FAIR, _NOT_GRADED])


def deal_chosen(choice: Choice) -> Sentence:
    variant = choice.variant.title
    return {
        "suited": _("Deal a game of {variant}", variant=variant),
        "easy": _("Deal an easy game of {variant}", variant=variant),
        "medium": _("Deal a medium game of {variant}", variant=variant),
        "hard": _("Deal a hard game of {variant}", variant=variant),
        "winnable": _("Deal a winnable game of {variant}", variant=variant),
        "any": _("Deal any game of {variant}", variant=variant),
    }[choice.dealt_kind]
