"""A board that the player brings: pasted, in a file, or in a link."""

from ...language import InputError, Sentence, _, grouped, ngettext, paragraph
from ...notation import complete_board
from ...origin import Origin
from ...variants import Variant

LONGEST_BOARD = 50_000
"""Characters. The largest real board takes about a thousand."""
NO_RECORD = _("This board counts in no record.")


def read_board(text: str, variant: Variant, seed: int) -> tuple[Origin, Sentence]:
    """Its origin, and what to say of it. Raises InputError."""
    if len(text) > LONGEST_BOARD:
        raise InputError(too_long())
    position, unknown = complete_board(text, variant, seed)
    if position.won:
        raise InputError(
            _("Every card of this board is home already, so there is nothing to play.")
        )
    dealt = ngettext(
        "The board did not name {count} face-down card, so it was dealt the one that was missing.",
        "The board did not name {count} face-down cards, so the missing ones were dealt at random.",
        unknown,
    )
    return Origin.of_position(position), paragraph([dealt, NO_RECORD]) if unknown else NO_RECORD


def too_long() -> Sentence:
    return _(
        "This is too long to be a board: the limit is {limit} characters.",
        limit=grouped(LONGEST_BOARD),
    )
