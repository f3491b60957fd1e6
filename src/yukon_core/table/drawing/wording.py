"""The names that cards have for a screen reader, and the line that compares two attempts."""

from ...language import SUIT_NAMES, Sentence, _, card_name, in_a_row, ngettext, pgettext
from ..results.attempts import Attempt
from ..saves.wording import duration, move_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...language import Value


def empty_column(column: int) -> Sentence:
    return _("Column {column}, empty", column=column + 1)


def foundation(suit: int, top: int | None) -> Sentence:
    if top is None:
        return _("Foundation of {suit}, empty", suit=SUIT_NAMES[suit])
    return _("Foundation of {suit}, {card}", suit=SUIT_NAMES[suit], card=card_name(top))


def beside_best(attempt: Attempt, best: Attempt, timed: bool) -> Sentence:
    return _(
        "This try: {attempt}.\nYour best: {best}.",
        attempt=_attempt(attempt, timed),
        best=_attempt(best, timed),
    )


def _attempt(attempt: Attempt, timed: bool) -> Sentence:
    state = ngettext("{count} card left", "{count} cards left", attempt.left)
    facts: list[Value] = [state if attempt.left else pgettext("an attempt", "won")]
    facts.append(move_count(attempt.moves))
    return in_a_row(facts + [duration(attempt.seconds)] if timed else facts)
