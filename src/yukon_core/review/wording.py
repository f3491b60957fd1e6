"""What a review says of a move. Columns count from 0 in the arguments, and from 1 in the text."""

from ..hints.reasons.wording import named as named
from ..language import Card, Sentence, _, ngettext, paragraph


def face_down(card: int) -> Sentence:
    return _("the face-down {card}", card=Card(card))


# The move


def played(card: Sentence, place: Sentence | None, home: bool) -> Sentence:
    if place:
        return _("In the game {card} went on {place}.", card=card, place=place)
    if home:
        return _("In the game {card} went home.", card=card)
    return _("In the game {card} went to an empty column.", card=card)


def tempting(card: Sentence, place: Sentence | None, home: bool) -> Sentence:
    if place:
        return _("Putting {card} on {place} would have lost.", card=card, place=place)
    if home:
        return _("Sending {card} home would have lost.", card=card)
    return _("Moving {card} to an empty column would have lost.", card=card)


def step(card: Sentence, place: Sentence | None, home: bool) -> Sentence:
    """One move of a plan, as an item of a list."""
    if place:
        # Translators: one move in a list, as in “Better: the 7♥ onto the 8♠, then …”.
        return _("{card} onto {place}", card=card, place=place)
    if home:
        return _("{card} home", card=card)
    return _("{card} to an empty column", card=card)


def then(first: Sentence, second: Sentence) -> Sentence:
    return _("{first}, then {second}", first=first, second=second)


def chose(step: Sentence) -> Sentence:
    return _("The move played kept the win: {step}.", step=step)


def and_more(steps: Sentence, count: int) -> Sentence:
    return ngettext(
        "{steps}, and {count} more move", "{steps}, and {count} more moves", count, steps=steps
    )


def better(steps: Sentence) -> Sentence:
    return _("Better: {steps}.", steps=steps)


def better_to_wait(steps: Sentence) -> Sentence:
    return _("Better to hold that move back, and play {steps}.", steps=steps)


def as_the_cards_lay(steps: Sentence) -> Sentence:
    return _("As the cards lay, this kept the win: {steps}.", steps=steps)


# The blame. The counts are of winnable ways that the face-down cards could lie.

MISTAKE = _("That was a mistake: the face-up cards showed it.")
RISK = _("That was a risk, and there was a safer plan.")
BAD_LUCK = _("That one move was bad luck.")
MAYBE_BAD_LUCK = _("That one move may well have been bad luck.")
IN_SHORT = {
    "mistake": _("That was a mistake."),
    "risk": _("That was a risk."),
    "bad luck": BAD_LUCK,
}
MAYBE_IN_SHORT = _("That one move was perhaps bad luck.")
ALL_KNOWN = _("No hidden card had any part in it.")
NOTHING_SAFER = _("The coach found no clearly safer plan that wins.")
TOO_FEW_WAYS = _("The coach could not test the move well enough to fault it.")


def compared(ways: int, lost: int, lost_by_better: int) -> Sentence:
    if lost_by_better:
        better = ngettext(
            "A better plan loses {count} at most.",
            "A better plan loses {count} at most.",
            lost_by_better,
        )
    else:
        better = _("A better plan loses none.")
    return paragraph([_tried(ways), _loses(ways, lost), better])


def sound(ways: int, kept: int) -> Sentence:
    keeps = ngettext(
        "The same move would have won in {count} of those.",
        "The same move would have won in {count} of those.",
        kept,
    )
    if kept == ways:
        keeps = _("The same move would have won in all of those.")
    return paragraph([_("It lost only as the cards really lay."), _tried(ways), keeps])


def _tried(ways: int) -> Sentence:
    return ngettext(
        "The coach tried {count} winnable way that the hidden cards could lie.",
        "The coach tried {count} winnable ways that the hidden cards could lie.",
        ways,
    )


def _loses(ways: int, lost: int) -> Sentence:
    if lost == ways:
        return ngettext("That move loses it.", "That move loses them all.", ways)
    return ngettext("That move loses {count} of them.", "That move loses {count} of them.", lost)


# What the move took away


def covered_place(place: Sentence, card: Sentence, last: bool) -> Sentence:
    if last:
        return _("That covers {place}, the last free place for {card}.", place=place, card=card)
    return _("That covers {place}, a place that {card} needs.", place=place, card=card)


def sent_place_home(place: Sentence, card: Sentence, last: bool) -> Sentence:
    if last:
        return _("That takes away {place}, the last free place for {card}.", place=place, card=card)
    return _("That takes away {place}, a place that {card} needs.", place=place, card=card)


def filled_space(card: Sentence, last: bool) -> Sentence:
    if last:
        return _("That fills the only empty column, which {card} needs.", card=card)
    return _("That uses up an empty column, and {card} needs one too.", card=card)


def other_is_home(place: int) -> Sentence:
    return _("Its other place, the {place}, is already home.", place=Card(place))


def other_is_face_down(place: int) -> Sentence:
    return _("Its other place, the {place}, is face down.", place=Card(place))


def other_is_under(place: int, cover: Sentence) -> Sentence:
    return _("Its other place, the {place}, is under {cover}.", place=Card(place), cover=cover)


def lies_on(place: Sentence) -> Sentence:
    return _("It has to move, to uncover {place}.", place=place)


def out_of_reach(place: Sentence, card: Sentence, same_column: bool) -> Sentence:
    if same_column:
        return _(
            "That brings {place} into the same column as {card}, which needs to land on it.",
            place=place,
            card=card,
        )
    return _(
        "That puts {place} out of reach of {card}, which needs to land on it.",
        place=place,
        card=card,
    )


def pinned(card: Sentence, place: Sentence) -> Sentence:
    return _(
        "That covers {place}, and {card} is short of another place to move on to.",
        card=card,
        place=place,
    )


def too_few_left(place: Sentence, card: Sentence) -> Sentence:
    return _("That uses up {place}, and leaves too few places for {card}.", place=place, card=card)


def too_few_to_clear(place: Sentence, card: Sentence) -> Sentence:
    return _(
        "That uses up {place}, and leaves too few places to keep {card} uncovered.",
        place=place,
        card=card,
    )


def took_foundation(card: Sentence) -> Sentence:
    return _("That takes the foundation that {card} needs.", card=card)


def in_the_way(card: Sentence, other: Sentence) -> Sentence:
    return _("Moving {card} so soon gets in the way of {other}.", card=card, other=other)


# What came of it


def never_home(card: Sentence) -> Sentence:
    return _("Now {card} can never go home.", card=card)


def never_moves(card: Sentence) -> Sentence:
    return _("Now {card} can never move.", card=card)


def never_leaves(card: Sentence, column: int) -> Sentence:
    return _("Now {card} can never leave column {column}.", card=card, column=column + 1)


def never_turns(card: Sentence, column: int) -> Sentence:
    return _(
        "Now {card} can never leave column {column}, so the cards under it stay face down.",
        card=card,
        column=column + 1,
    )


def never_uncovers(card: Sentence, under: Sentence) -> Sentence:
    return _("Now {card} can never get off {under}.", card=card, under=under)
