"""A variant in one line, worked out from its rules. The page needs it only in its dialogs."""

from .arguments import check_type
from .cards import ACE, KING
from .language import Sentence, _, ngettext, paragraph
from .variants import VARIANTS, Variant
from .wording import building_rule, foundation_rule, space_rule


def model_of(variant: Variant) -> Variant:
    """The first variant that is played by the same rules, whatever its decks and its layout."""
    check_type("variant", variant, Variant)
    for other in VARIANTS.values():
        if _rules(other) == _rules(variant):
            return other
    return variant


def summary(variant: Variant) -> Sentence:
    """How it differs from its model or, if it is one, its building rule and any unusual rule."""
    model = model_of(variant)
    if model is variant:
        rules = [building_rule(variant)]
        if variant.space_ranks != (ACE + KING - variant.first_home,):
            rules.append(space_rule(variant))
        if variant.first_home != ACE:
            rules.append(foundation_rule(variant))
        return paragraph(rules)
    if variant.decks == model.decks:
        return _layout(variant, model)
    return ngettext(
        "{variant} with {count} deck, in {columns} columns.",
        "{variant} with {count} decks, in {columns} columns.",
        variant.decks,
        variant=model.title,
        columns=variant.column_count,
    )


def _rules(variant: Variant) -> tuple[object, ...]:
    return variant.steps, variant.suits, variant.first_home, variant.space_ranks


def _layout(variant: Variant, model: Variant) -> Sentence:
    columns, depths = variant.column_count, [down for down in variant.tableau.face_down if down]
    if len(set(depths)) != 1:
        return _(
            "{variant} with another layout, in {columns} columns.",
            variant=model.title,
            columns=columns,
        )
    if len(depths) == columns:
        return ngettext(
            "{variant} with {count} face-down card in each of {columns} columns.",
            "{variant} with {count} face-down cards in each of {columns} columns.",
            depths[0],
            variant=model.title,
            columns=columns,
        )
    return _(
        "{variant} in {columns} columns, with face-down cards in only {some} of them.",
        variant=model.title,
        columns=columns,
        some=len(depths),
    )
