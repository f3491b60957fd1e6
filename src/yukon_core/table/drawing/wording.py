"""The names that cards have for a screen reader."""

from ...language import SUIT_NAMES, Sentence, _, card_name


def empty_column(column: int) -> Sentence:
    return _("Column {column}, empty", column=column + 1)


def foundation(suit: int, top: int | None) -> Sentence:
    if top is None:
        return _("Foundation of {suit}, empty", suit=SUIT_NAMES[suit])
    return _("Foundation of {suit}, {card}", suit=SUIT_NAMES[suit], card=card_name(top))
