"""Every sentence of advice. Columns count from 0 in the arguments, and from 1 in the text."""

from ...language import Card, Sentence, _, all_of, ngettext, pgettext
from ...moves import HOME
from ...wording import a_rank, the

# Cards and moves. With several decks a name is not enough, so a card may come with its column.


def named(card: int, column: int | None) -> Sentence:
    if column is None:
        return the(card)
    return _("the {card} in column {column}", card=Card(card), column=column + 1)


def pile(card: int, column: int | None) -> Sentence:
    if column is None:
        # Translators: a card together with all the cards on it.
        return _("the {card} pile", card=Card(card))
    return _("the {card} pile in column {column}", card=Card(card), column=column + 1)


def one_of_several(card: int, column: int, above: int) -> Sentence:
    """For a column that shows equal cards. `above` of them lie higher on the screen."""
    face, number = Card(card), column + 1
    return (
        # Translators: a column shows two or more equal cards, which are counted from the top.
        _("the first {card} in column {column}", card=face, column=number),
        _("the second {card} in column {column}", card=face, column=number),
        _("the third {card} in column {column}", card=face, column=number),
        _("the fourth {card} in column {column}", card=face, column=number),
    )[above]


def command(card: Sentence, place: Sentence | None, target: int) -> Sentence:
    if place:
        return _("Move {card} onto {place}.", card=card, place=place)
    if target == HOME:
        return _("Send {card} home.", card=card)
    return _("Move {card} to the empty column {column}.", card=card, column=target + 1)


def clause(card: Sentence, place: Sentence | None, target: int) -> Sentence:
    if place:
        return pgettext("move", "move {card} onto {place}", card=card, place=place)
    if target == HOME:
        return pgettext("move", "send {card} home", card=card)
    return pgettext(
        "move", "move {card} to the empty column {column}", card=card, column=target + 1
    )


# Goals.

TURN_THE_LAST = pgettext("goal", "turn the last face-down card")
NUDGE_HOME = _("Look for a card that is ready to go home.")


def turn(column: int, deepest: bool, last: bool) -> Sentence:
    if last:
        return pgettext(
            "goal", "turn the last face-down card in column {column}", column=column + 1
        )
    if deepest:
        return pgettext("goal", "turn a card in column {column}, your deepest", column=column + 1)
    return pgettext("goal", "turn a card in column {column}", column=column + 1)


def empty_for(column: int, card: Sentence) -> Sentence:
    return pgettext("goal", "empty column {column} for {card}", column=column + 1, card=card)


def get_home(card: Sentence) -> Sentence:
    return pgettext("goal", "get {card} home", card=card)


def towards_goal(goal: Sentence, count: int, move: Sentence) -> Sentence:
    if count == 1:
        # Translators: the places take the messages whose contexts are “goal” and “move”.
        return _("To {goal}: {move}.", goal=goal, move=move)
    return ngettext(
        "To {goal} ({count} move): {move}.",
        "To {goal} ({count} moves): {move}.",
        count,
        goal=goal,
        move=move,
    )


def before_goal(goal: Sentence, move: Sentence) -> Sentence:
    return _("Before you {goal}, {move}.", goal=goal, move=move)


def nudge(goal: Sentence, count: int) -> Sentence:
    if count == 1:
        return _("Look for one move that will {goal}.", goal=goal)
    return ngettext(
        "Look for a way to {goal}. It can be done in {count} move.",
        "Look for a way to {goal}. It can be done in {count} moves.",
        count,
        goal=goal,
    )


def nudge_before(goal: Sentence, column: int) -> Sentence:
    return _(
        "Before you {goal}, look for a useful move from column {column}.",
        goal=goal,
        column=column + 1,
    )


def nudge_column(column: int) -> Sentence:
    return _("Look for a useful move from column {column}.", column=column + 1)


# Safe moves.

WINS = _("That wins the game.")


def nudge_safe(count: int) -> Sentence:
    return ngettext(
        "Look for a card that can safely go home.",
        "Look for {count} cards that can safely go home.",
        count,
    )


def send_all(cards: list[Sentence]) -> Sentence:
    return _("It is safe to send {cards} home.", cards=all_of(cards))


def send_many(count: int, first: Sentence) -> Sentence:
    return ngettext(
        "It is safe to send {count} card home, starting with {first}.",
        "It is safe to send {count} cards home, starting with {first}.",
        count,
        first=first,
    )


def send_listed(cards: list[Sentence]) -> Sentence:
    return _("Send {cards} home.", cards=all_of(cards))


def send_counted(count: int, first: Sentence) -> Sentence:
    return ngettext(
        "Send {count} card home, starting with {first}.",
        "Send {count} cards home, starting with {first}.",
        count,
        first=first,
    )


def not_needed(count: int) -> Sentence:
    return ngettext("No card will need to land on it.", "No card will need to land on them.", count)


def never_needed(rank: int) -> Sentence:
    return _("No card ever lands on {a_rank}.", a_rank=a_rank(rank))


def also_turns(column: int) -> Sentence:
    return _("That also turns a card in column {column}.", column=column + 1)


# How a move helps. `now` is whether what it prepares can follow at once.

ONLY_SHIFTS = _("That only shifts it from one empty column to another.")


def frees_for(place: Sentence, card: Sentence, now: bool) -> Sentence:
    if now:
        return _("That frees {place} for {card}.", place=place, card=card)
    return _("That uncovers {place}, where {card} will land later.", place=place, card=card)


def frees_for_home(card: Sentence, now: bool) -> Sentence:
    if now:
        return _("That frees {card} to go home.", card=card)
    return _("That uncovers {card}, which will go home later.", card=card)


def lets_follow(card: Sentence, now: bool) -> Sentence:
    if now:
        return _("That lets {card} follow it home.", card=card)
    return _("Later {card} will follow it home.", card=card)


def brings_in_reach(place: Sentence, card: Sentence, now: bool) -> Sentence:
    if now:
        return _(
            "That takes {place} to another column, where {card} can land on it.",
            place=place,
            card=card,
        )
    return _(
        "That takes {place} to another column, where {card} will land on it later.",
        place=place,
        card=card,
    )


def empties_for(column: int, card: Sentence) -> Sentence:
    return _("That empties column {column} for {card}.", column=column + 1, card=card)


def empties(column: int) -> Sentence:
    return _("That empties column {column}.", column=column + 1)


def will_turn(card: Sentence, column: int) -> Sentence:
    return _(
        "Moving {card} there will turn a card in column {column}.", card=card, column=column + 1
    )


def unblocks_suit(under: Sentence, card: Sentence) -> Sentence:
    return _("That uncovers {under}, which must go home before {card} can.", under=under, card=card)


def uncovers(card: Sentence, wanted: bool) -> Sentence:
    if wanted:
        return _("That uncovers {card}, a new place to land.", card=card)
    return _("That uncovers {card}.", card=card)


# Why not the obvious move.


def keep_down(card: Sentence, other: Sentence) -> Sentence:
    return _("Don’t send {card} home yet: {other} needs it.", card=card, other=other)


def save_place(place: Sentence, card: Sentence, other: Sentence) -> Sentence:
    return _(
        "Don’t put {other} on {place} yet: this plan needs that place for {card}.",
        place=place,
        card=card,
        other=other,
    )


def digs_deeper(shallow: int, deep: int) -> Sentence:
    return _(
        "You could turn a card in column {shallow} at once, but column {deep} hides more.",
        shallow=shallow + 1,
        deep=deep + 1,
    )


def loses(card: Sentence, place: Sentence | None, target: int) -> Sentence:
    if place:
        return _("Moving {card} onto {place} now would lose the game.", card=card, place=place)
    if target == HOME:
        return _("Sending {card} home now would lose the game.", card=card)
    return _("Moving {card} to an empty column now would lose the game.", card=card)


def loses_instead(card: Sentence, column: int) -> Sentence:
    return _(
        "Moving {card} to column {column} instead would lose the game.",
        card=card,
        column=column + 1,
    )


def takes_only_place(card: Sentence) -> Sentence:
    return _("It takes the only free place for {card}.", card=card)


def takes_planned_place(card: Sentence) -> Sentence:
    return _("It takes a place that this plan needs for {card}.", card=card)


def turn_would_strand(column: int, card: Sentence) -> Sentence:
    return _(
        "Column {column} hides more, but turning it now takes the only free place for {card}.",
        column=column + 1,
        card=card,
    )
