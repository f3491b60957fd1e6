"""The coach's sentences. The reasons for moves are in `yukon_core.hints`."""

from ...language import Card, Sentence, _, ngettext
from ...moves import HOME, Move
from ...position import Position
from ...protocol.verdicts import NEVER, NO, NO_LONGER, UNSURE, YES

THINKING = _("Thinking…")
# Translators: a title. Such a hint comes from the solver, and leads to a win.
WINNING_HINT = _("Winning hint.")
# Translators: a title. Such a hint uses only the face-up cards.
FAIR_HINT = _("Fair hint.")
PRESS_AGAIN = _("Press Hint again to play it.")
NUDGE = _("Nudge.")
PRESS_FOR_MOVE = _("Press Hint to see the move.")
NO_WIN_LEFT = _("But this game cannot be won from here.")
NO_HINT = _("No hint here: no move was found that turns a card or sends one home.")

SOLVER_OFF = _("The solver is switched off on this page. Fair hints still work.")
SOLVER_MISSING = _("The solver is not available just now. Fair hints still work.")
SOLVER_FAILED = _("The solver is not available, so hints use the face-up cards. It will try again.")

VERDICTS = {
    YES: (_("Yes."), _("This game can still be won.")),
    NO_LONGER: (_("No longer."), _("This deal could be won, but not from here.")),
    NEVER: (_("No."), _("This deal never could be won. It is not your fault.")),
    NO: (_("No."), _("This game cannot be won from here.")),
    UNSURE: (
        _("Not sure."),
        _("The solver has found no win yet, and no proof that there is none."),
    ),
}

CAN_BE_WON = _("From here the game can be won.")
NO_NEED_TO_GO_BACK = _("No need to go back: this game can still be won.")
NO_WAY_BACK = _("The solver found no earlier position that it is sure can be won.")

YOUR_TURN = _("Over to you.")
NOTHING_TO_SHOW = _("There is no win to show: this game cannot be won from here.")
NO_WIN_FOUND = _("The solver found no win to show from here, though there may be one.")


def loading(percent: int) -> Sentence:
    if percent < 100:
        return _("Fetching the solver: {percent}%", percent=percent)
    return _("Starting the solver…")


def no_win_left(verdict: str) -> Sentence:
    return _("But this deal never could be won.") if verdict == NEVER else NO_WIN_LEFT


def went_back(moves: int) -> Sentence:
    return ngettext("Back {count} move.", "Back {count} moves.", moves)


def gave_it_away(position: Position, move: Move) -> Sentence:
    card = Card(position.lead(move))
    if move.target == HOME:
        return _("Sending the {card} home is what lost it.", card=card)
    if column := position.columns[move.target]:
        return _(
            "Putting the {card} on the {below} is what lost it.", card=card, below=Card(column[-1])
        )
    return _("Moving the {card} to the empty column is what lost it.", card=card)
