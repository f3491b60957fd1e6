"""What the page says during a review. What it says of a move is in `yukon_core.review`."""

from ...language import Sentence, _, ngettext, pgettext
from ..coach.wording import would_turn
from .replay import LOST, UNKNOWN, WINNABLE

NOTHING_YET = _("There is nothing to review yet: no move has been made.")
REVIEW = _("Review")
PLAYING_ON = {
    True: _("You are back in the game, and it can be won."),
    False: _("You are back in the game."),
}
KEPT_AS_PLAYED = _("The game as you played it is kept too.")

STANDINGS = {
    WINNABLE: _("The game could still be won."),
    LOST: _("The game could not be won from here."),
    UNKNOWN: _("It is not known if the game could be won from here."),
}
WON = _("The game is won.")
SEARCHING = _("Looking through the game…")
JUDGING = _("The next move lost the game. Working out why…")
NEVER_WINNABLE = _("This deal never could be won, so no move lost it.")
WOULD_HAVE_LOST = _("The move that the arrow shows would have lost.")
NOT_LOST = _("No move lost it.")
NO_NEAR_MISS = _("The coach found no tempting move that would have lost.")
UNDECIDED = _("The coach could not prove which move lost, if any did.")
NO_SOLVER = _("The solver is not available, so the moves cannot be judged.")

YOUR_TURN = _("Try again.")
FIND_A_MOVE = _("Find a move that keeps the win. Your game is not changed.")
TRY_ANOTHER = _("Try another, or ask why.")
CHECKING = _("Checking…")
KEEPS = _("Yes, your new move keeps the win.")
PUTS_OFF = _("Your new move keeps the win, but the choice is still to come.")
LOSES_TOO = _("That move loses too.")
SAME_MOVE = _("That is the move that lost.")
# Translators: a title, while the player tries moves of their own in a review.
EXPLORING = _("Exploring.")
CANNOT_BE_WON = _("From here the game cannot be won.")
NOT_KNOWN = _("The coach cannot tell if the game can be won from here.")
WOULD_HAVE_WON = _("That would have won the game.")

# Translators: a title. A slip is a move that shows a habit which costs wins on the whole.
USUALLY_BETTER = _("Usually better.")
# Translators: a title, before the moves that the player made after a needless one.
WITHOUT_IT = _("Your own plan works without it.")
BETTER_FOUND = _("Yes, that is the better plan.")
LOSES_HERE = _("It is usually better, but as these cards lay it loses.")
TO_REMEMBER = _("One thing to remember.")
NO_SLIPS = _("The coach found no slips.")
LOOK_AHEAD = _("Before you use a place, look a few moves ahead for a way to turn a card up.")


def opened(game: Sentence) -> Sentence:
    return _("Review of {game}.", game=game)


def after_moves(made: int, total: int) -> Sentence:
    if not made:
        return pgettext("the first position of a review", "The deal.")
    return _("After move {number} of {total}.", number=made, total=total)


def lost_at(number: int) -> Sentence:
    return _("Move {number} lost the game.", number=number)


def lost_here(number: int) -> Sentence:
    return _("Lost at move {number}.", number=number)


def slips_too(count: int) -> Sentence:
    return ngettext(
        "But the coach has also marked {count} slip.",
        "But the coach has also marked {count} slips.",
        count,
    )


def slip_at(number: int) -> Sentence:
    return _("Move {number}: a slip.", number=number)


def turn_a_card(column: int) -> Sentence:
    return _("Find a way to turn a card up in column {column}.", column=column + 1)


def plan_turns(moves: int, column: int) -> Sentence:
    if moves == 1:
        return would_turn(column)
    return ngettext(
        "In {count} move, a card turns in column {column}.",
        "In {count} moves, a card turns in column {column}.",
        moves,
        column=column + 1,
    )


def near_miss(number: int) -> Sentence:
    return _("Move {number}: a near miss.", number=number)


def near_misses(count: int) -> Sentence:
    return ngettext(
        "The coach found {count} tempting move that would have lost.",
        "The coach found {count} tempting moves that would have lost.",
        count,
    )
