"""The coach's sentences. The reasons for moves are in `yukon_core.hints`."""

from ... import words
from ...cards import label
from ...moves import HOME, Move
from ...position import Position

THINKING = "Thinking…"
WINNING_HINT = "Winning hint."
FAIR_HINT = "Fair hint."
PRESS_AGAIN = "Press Hint again to play it."
NO_WIN_LEFT = "But this game cannot be won from here."
NO_HINT = "No hint here: no move was found that turns a card or sends one home."

SOLVER_OFF = "The solver is switched off on this page. Fair hints still work."
SOLVER_MISSING = "The solver is not available just now. Fair hints still work."
SOLVER_FAILED = "The solver is not available, so hints use the face-up cards. It will try again."

VERDICTS = {
    "yes": ("Yes.", "This game can still be won."),
    "no longer": ("No longer.", "This deal could be won, but not from here."),
    "never": ("No.", "This deal never could be won. It is not your fault."),
    "no": ("No.", "This game cannot be won from here."),
    "unsure": ("Not sure.", "The solver has found no win yet, and no proof that there is none."),
}

CAN_BE_WON = "From here the game can be won."
NO_NEED_TO_GO_BACK = "No need to go back: this game can still be won."
NO_WAY_BACK = "The solver found no earlier position that it is sure can be won."

YOUR_TURN = "Over to you."
NOTHING_TO_SHOW = "There is no win to show: this game cannot be won from here."
NO_WIN_FOUND = "The solver found no win to show from here, though there may be one."


def loading(percent: int) -> str:
    return f"Fetching the solver: {percent}%" if percent < 100 else "Starting the solver…"


def went_back(moves: int) -> str:
    return f"Back {words.counted(moves, 'move')}."


def gave_it_away(position: Position, move: Move) -> str:
    card = label(position.lead(move))
    if move.target == HOME:
        return f"Sending the {card} home gave it away."
    if column := position.columns[move.target]:
        return f"Putting the {card} on the {label(column[-1])} gave it away."
    return f"Moving the {card} to the empty column gave it away."
