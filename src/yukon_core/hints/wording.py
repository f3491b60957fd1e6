"""Every sentence of advice. Columns count from 0 in the arguments, and from 1 in the text."""

from ..language import Card, Sentence, _, all_of, ngettext, one_of, paragraph, pgettext
from ..wording import a_rank, the

WINS = _("That wins the game.")
TURNS_THE_LAST = _("That turns the last face-down card.")
NOT_NEEDED = _("No card needs to land on it any more.")
ONLY_SHIFTS = _("That only shifts it from one empty column to another.")


def named(card: int, column: int | None = None) -> Sentence:
    """With several decks a name is not enough, so a card may come with its column."""
    if column is None:
        return the(card)
    return _("the {card} in column {column}", card=Card(card), column=column + 1)


def _pile(card: Sentence, count: int) -> Sentence:
    if count == 1:
        return card
    return ngettext(
        "{card} and the card on it", "{card} and the {count} cards on it", count - 1, card=card
    )


def send_home(card: Sentence) -> Sentence:
    return _("Send {card} home.", card=card)


def put_on(card: Sentence, count: int, place: Sentence) -> Sentence:
    return _("Put {cards} on {place}.", cards=_pile(card, count), place=place)


def fill_space(card: Sentence, count: int) -> Sentence:
    return _("Move {cards} to an empty column.", cards=_pile(card, count))


def _then_turns(reason: Sentence, column: int | None) -> Sentence:
    if column is None:
        return reason
    return paragraph([reason, _("A card then turns in column {column}.", column=column + 1)])


def turns(column: int, deepest: bool, last: bool) -> Sentence:
    if last:
        return _("That turns the last face-down card in column {column}.", column=column + 1)
    if deepest:
        return _("That turns a card in column {column}, your deepest.", column=column + 1)
    return _("That turns a card in column {column}.", column=column + 1)


def frees_for(place: int, card: int, turned: int | None, another: bool = False) -> Sentence:
    if another:
        reason = _("That frees the {place} for another {card}.", place=Card(place), card=Card(card))
    else:
        reason = _("That frees the {place} for the {card}.", place=Card(place), card=Card(card))
    return _then_turns(reason, turned)


def frees_for_home(card: int, turned: int | None = None) -> Sentence:
    return _then_turns(_("That frees the {card} to go home.", card=Card(card)), turned)


def empties_for(column: int, card: int, turned: int | None) -> Sentence:
    reason = _("That empties column {column} for the {card}.", column=column + 1, card=Card(card))
    return _then_turns(reason, turned)


def empties(column: int) -> Sentence:
    return _("That empties column {column}.", column=column + 1)


def lets_follow(card: int, turned: int | None) -> Sentence:
    return _then_turns(_("That lets the {card} follow it home.", card=Card(card)), turned)


def brings_in_reach(place: int, card: int, turned: int | None) -> Sentence:
    reason = _(
        "That gets the {place} out of the column, so the {card} can land on it.",
        place=Card(place),
        card=Card(card),
    )
    return _then_turns(reason, turned)


def keep_down(card: int, other: int) -> Sentence:
    return _(
        "Keep the {card} down: the {other} still needs it.", card=Card(card), other=Card(other)
    )


def never_needed(rank: int) -> Sentence:
    return _("No card ever lands on {a_rank}.", a_rank=a_rank(rank))


def unblocks_suit(card: int, under: int) -> Sentence:
    return _(
        "That uncovers the {under}, which must go home before the {card} can.",
        under=Card(under),
        card=Card(card),
    )


def builds_foundation(under: int) -> Sentence:
    return _("That builds up its foundation and uncovers the {under}.", under=Card(under))


def uncovers(card: int, wanted: bool) -> Sentence:
    if wanted:
        return _("That uncovers the {card}, a new place to land.", card=Card(card))
    return _("That uncovers the {card}.", card=Card(card))


def locked(stories: list[tuple[int, list[int], bool]]) -> Sentence:
    """For each card of a lock: it, its face-up landing places, and whether any is face down."""
    if len(stories) == 1:
        return _locks_itself(*stories[0])
    first, last = Card(stories[0][0]), Card(stories[-1][0])
    if len(stories) == 2:
        group = _(
            "The {first} and the {last} block the very cards that they need, "
            "so neither can ever get free.",
            first=first,
            last=last,
        )
    else:
        group = _(
            "The {first}, {others} block the very cards that they need, so none can ever get free.",
            first=first,
            others=all_of([the(story[0]) for story in stories[1:]]),
        )
    return paragraph([group] + [_needs(*story) for story in stories if len(stories) < 4])


def _locks_itself(card: int, places: list[int], face_down: bool) -> Sentence:
    if places or face_down:
        return _(
            "The {card} can never move: it lies on every card that it could land on, "
            "and it covers a card that must go home first.",
            card=Card(card),
        )
    return _(
        "The {card} can never move: it has nothing left to land on, "
        "and it covers a card that must go home first.",
        card=Card(card),
    )


def _needs(card: int, places: list[int], face_down: bool) -> Sentence:
    wanted = [the(place) for place in places]
    if face_down:
        wanted.append(pgettext("item of a list", "a face-down card"))
    if not wanted:
        return _("The {card} can only go home.", card=Card(card))
    return _("The {card} needs {places}.", card=Card(card), places=one_of(wanted))
