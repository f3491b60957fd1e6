"""A board that the player brings: pasted, in a file, or in a link."""

from yukon_core.language import InputError, Sentence, _, grouped, ngettext, paragraph
from yukon_core.notation import read_board
from yukon_core.origin import Origin
from yukon_core.variants import Variant

LONGEST_BOARD = 50_000
"""Characters. The largest real board takes about a thousand."""
NO_RECORD = _("This board counts in no record.")


def origin_of(text: str, variant: Variant | None, seed: int) -> tuple[Origin, Sentence]:
    """Its origin, and what to say of it. Raises InputError.

    Without a `variant`, it is of the one that it names, or else of Yukon.
    """
    if len(text) > LONGEST_BOARD:
        raise InputError(too_long())
    board = read_board(text, variant, seed)
    if board.position.won:
        raise InputError(
            _("Every card of this board is home already, so there is nothing to play.")
        )
    guessed = None
    if board.is_guessed and board.dealt > 1:
        guessed = ngettext(
            "The board did not name {count} face-down card, so it is guessed: dealt at random.",
            "The board did not name {count} face-down cards, so they are guessed: dealt at random.",
            board.dealt,
        )
    elif board.is_guessed:
        guessed = _("Some cards of this board are guessed.")
    return Origin.of_position(board.position, board.is_guessed), paragraph([guessed, NO_RECORD])


def too_long() -> Sentence:
    return _(
        "This is too long to be a board: the limit is {limit} characters.",
        limit=grouped(LONGEST_BOARD),
    )
