"""Why a lock can never be undone."""

from ..language import Card, Sentence, _, all_of, one_of, paragraph, pgettext
from ..wording import the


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
