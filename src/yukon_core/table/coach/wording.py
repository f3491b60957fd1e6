"""The coach's sentences. The reasons for moves are in `yukon_core.hints`."""

from ...language import Card, Sentence, _, ngettext
from ...moves import HOME, Move
from ...position import Position
from ...protocol.verdicts import NEVER, NO, NO_LONGER, UNSURE, YES
from ..play.voice import Notice

_MOST_WORDS = 20

# Translators: a title. Such a hint comes from the solver, and leads to a win.
WINNING_HINT = _("Winning hint.")
# Translators: a title. Such a hint uses only the face-up cards.
FAIR_HINT = _("Fair hint.")
PRESS_AGAIN = _("Press Hint again to play it.")
NUDGE = _("Nudge.")
PRESS_FOR_MOVE = _("Press Hint to see the move.")
NO_WIN_LEFT = _("But this game cannot be won from here.")
NO_WIN_IN_SHORT = _("No win is left.")
NO_HINT = _("No move was found that turns a card or sends one home.")

PLAN_FOLLOWS = _("In a moment the cards will show the plan.")
END_OF_PLAN = _("That is the plan.")
CARDS_GO_BACK = _("The cards will now go back.")
CARDS_ARE_BACK = _("The cards are back where they were.")

SOLVER_OFF = _("The solver is switched off on this page. Fair hints still work.")
SOLVER_MISSING = _("The solver is not available just now. Fair hints still work.")
SOLVER_FAILED = _("The solver is not available.")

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


def word_count(*sentences: Sentence | None) -> int:
    """In English, so that every language is told the same things, and at the same pace."""
    count = 0
    for sentence in sentences:
        if sentence:
            inner = [value for value in sentence.values.values() if isinstance(value, Sentence)]
            count += len(sentence.template().split()) - len(inner) + word_count(*inner)
    return count


def is_short(*sentences: Sentence | None) -> bool:
    """Whether these are few enough words for a message that nobody has asked the reason for."""
    return word_count(*sentences) <= _MOST_WORDS


def no_solver(has_solver: bool) -> Notice:
    return Notice(SOLVER_MISSING if has_solver else SOLVER_OFF)


def could_go_back(moves: int) -> Sentence:
    return ngettext(
        "The game could be won {count} move ago, and perhaps later too.",
        "The game could be won {count} moves ago, and perhaps later too.",
        moves,
    )


def step_of_plan(number: int, total: int) -> Sentence:
    return _("Step {number} of {total}.", number=number, total=total)


def would_turn(column: int) -> Sentence:
    return _("That would turn a card in column {column}.", column=column + 1)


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
