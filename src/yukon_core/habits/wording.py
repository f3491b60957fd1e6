"""The habits' names, in the words of the lessons, and what a slip did."""

from ..language import Card, Sentence, _, ngettext, paragraph, pgettext
from ..moves import HOME
from .steps import SPACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .steps import Step

NAMES = {
    "king": pgettext("habit", "Choose the better King"),
    "place": pgettext("habit", "Ask whose place it is"),
    "keep": _("Keep a low card down"),
    "deep": _("Dig the deep column"),
    "uncover": pgettext("habit", "Ask what a move would uncover"),
}
TAKEAWAYS = {
    "king": _("Spaces are few, so give one to the King that sets something free."),
    "place": _("When two cards want one place, give it to the one that sets something free."),
    "keep": _("Before a card goes home, look for any that still need it."),
    "deep": _("Deep columns take longest, so begin with them."),
    "uncover": _("A move that only fits can wait: first look for a way to turn a card up."),
}


def hurried_home(card: int, waiting: int) -> Sentence:
    return _(
        "The {card} goes home while the {waiting} could still use it as a landing place.",
        card=Card(card),
        waiting=Card(waiting),
    )


def wrong_king(card: int, waiting: int | None) -> Sentence:
    if waiting is None:
        return _(
            "The {card} turns no card up, and it takes the last space "
            "while another King is still face down.",
            card=Card(card),
        )
    return _(
        "The {card} turns no card up, and now there is no space for the {waiting}.",
        card=Card(card),
        waiting=Card(waiting),
    )


def took_place(card: int, place: int, waiting: int) -> Sentence:
    return _(
        "The {card} turns no card up, and it takes the {place} from the {waiting}.",
        card=Card(card),
        place=Card(place),
        waiting=Card(waiting),
    )


def took_place_of_hidden(card: int, place: int, waiting: int) -> Sentence:
    return _(
        "The {card} fits, but it turns no card up, and it covers the {place}, "
        "which the face-down {waiting} may need.",
        card=Card(card),
        place=Card(place),
        waiting=Card(waiting),
    )


def in_the_way(card: int, lid: int, cause: Sentence | None) -> Sentence:
    spoilt = _(
        "Moving the {card} turns no card up, and it spoils a way to turn the one under the {lid}.",
        card=Card(card),
        lid=Card(lid),
    )
    return paragraph([spoilt, cause]) if cause else spoilt


def joins(other: "Step") -> Sentence:
    return _(
        "It puts the {other} in one column with the {place}, which it needs to land on.",
        other=Card(other[0]),
        place=Card(other[1]),
    )


def deprives(step: "Step", other: "Step") -> Sentence:
    """What one step takes from another."""
    (card, place), needy = step, Card(other[0])
    if place == SPACE:
        return _("It takes the space that the {other} needs.", other=needy)
    if place == HOME:
        return _("The {other} needs the {card} to land on.", other=needy, card=Card(card))
    if place == other[0]:
        return _("It covers the {place}, which has to go home.", place=needy)
    return _("It covers the {place}, which the {other} needs.", place=Card(place), other=needy)


def dug_shallow(step: "Step", depth: int, needy: int, lid: int, deepest: int) -> Sentence:
    shallow = ngettext(
        "The {card} lies on only {count} face-down card.",
        "The {card} lies on only {count} face-down cards.",
        depth,
        card=Card(step[0]),
    )
    place = Card(step[1])
    if needy == lid != step[1]:
        deep = _(
            "It takes the {place} from the {lid}, which lies on {deepest} of them.",
            place=place,
            lid=Card(lid),
            deepest=deepest,
        )
    else:
        deep = _(
            "It covers the {place}, and so spoils a way to move the {lid}, "
            "which lies on {deepest} of them.",
            place=place,
            lid=Card(lid),
            deepest=deepest,
        )
    return paragraph([shallow, deep])
