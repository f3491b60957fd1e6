"""Sentences of ordinary play."""

from ... import words
from ...cards import label
from ...game import Game
from ...moves import HOME, Move
from ...position import Position
from ...text import quoted
from ...variants import VARIANTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..notice import Place
    from ..records import Attempt
    from ..sitting import Sitting

LET_GO = "Let go."
OTHER_GAME_KEPT = "Your other game is safe. You will find it under Choose a game."
BACK_TO_EARLIER_GAME = "Back to your earlier game."
RESTARTED = "The same cards, from the start. Undo takes you back."
ALL_CAN_GO_HOME = "Every card can go home now."
AUTO_PLAY_READY = "Auto Play can finish the game."
DEAD_END = "Dead end."
NO_MOVES = "No card can move. Try Undo, Restart or New game."
ONLY_SHUFFLING = (
    "The moves that are left only shuffle cards back and forth. Try Undo, Restart or New game."
)

MOVES_WITHOUT_DEAL = "This link has moves but no deal number, so they cannot be played."
STORAGE_FULL = (
    "This browser’s storage is full, so your game cannot be saved. "
    "You can play on, and export it from the menu."
)
STORAGE_DENIED = "This browser allows no storage here, so your game cannot be saved. You can play."
UNEXPECTED = "Something went wrong. Your game is as it was last saved."
EXTRAS_FAILED = "That part of the game could not be fetched. Check your connection and try again."
ONE_MOMENT = "One moment…"

_STORED = {"game": "A saved game", "records": "A page of your records"}


def damaged_save(name: str) -> str:
    return f"{_stored(name)} is damaged and cannot be opened. It is kept aside, untouched."


def newer_save(name: str) -> str:
    return f"{_stored(name)} is from a newer version of Yukon. It is kept aside, untouched."


def _stored(name: str) -> str:
    return _STORED.get(name.partition(":")[0], "A saved setting")


def unknown_variant(name: str) -> str:
    choices = words.listed([variant.name for variant in VARIANTS.values()])
    return f"There is no variant called {quoted(name)}. The variants are {choices}."


def bad_colour(text: str) -> str:
    return f"{quoted(text)} is not a table colour. Write six hex digits, such as 0b5d3b."


def link_too_long(limit: int) -> str:
    return f"This link is too long to open: the limit is {limit:,} moves."


def link_cut_short(played: int, promised: int) -> str:
    return (
        "This link was cut off or altered. "
        f"It opens as far as it is legal: {played} of {words.counted(promised, 'move')}."
    )


def duration(seconds: int) -> str:
    hours, minutes = seconds // 3600, seconds // 60 % 60
    return (f"{hours}:{minutes:02}" if hours else str(minutes)) + f":{seconds % 60:02}"


def deal_name(number: int, day: str = "") -> str:
    return f"Daily {day}" if day else f"Deal {number}"


def dealt(game: Game) -> str:
    progress = f", after {words.counted(game.move_count, 'move')}" if game.move_count else ""
    return f"{game.variant.name}, deal {game.number}{progress}."


def card_in_column(card: int, column: int, carried: int) -> str:
    load = f", {words.counted(carried, 'card')} on it" if carried else ""
    return f"{words.card_name(card)}, column {column + 1}{load}"


def column_base(column: int, size: int) -> str:
    return "" if size else f"Column {column + 1}, empty"


def foundation(suit: int, top: int | None) -> str:
    return f"Foundation of {words.SUIT_NAMES[suit]}, " + (
        "empty" if top is None else words.card_name(top)
    )


def picked_up(position: Position, place: "Place") -> str:
    return f"Holding the {words.card_name(position.columns[place[0]][place[1]])}."


def nowhere_to_go(position: Position, place: "Place") -> str:
    card = position.columns[place[0]][place[1]]
    wanted = words.landing_places(position.variant, card) or "an empty column"
    if place[1] == 0 and card in position.variant.takes_space:
        return f"The {label(card)} already heads its column."
    return f"The {label(card)} has nowhere to go yet. It needs {wanted}."


def spoken_move(position: Position, move: Move) -> str:
    """`7 of clubs with 3 cards, from column 2 to the 8 of diamonds in column 5`."""
    load = f" with {words.counted(move.count - 1, 'card')}" if move.count > 1 else ""
    if move.target == HOME:
        target = "its foundation"
    elif column := position.columns[move.target]:
        target = f"the {words.card_name(column[-1])} in column {move.target + 1}"
    else:
        target = f"empty column {move.target + 1}"
    return (
        f"{words.card_name(position.lead(move))}{load}, from column {move.source + 1} to {target}"
    )


def last_turn(game: Game) -> str:
    if not game.last_turn:
        return "The cards are as they were dealt."
    before, after = game.positions[game.cursor - 1], game.position
    sentences = [spoken_move(before, game.last_turn[0]) + "."]
    if len(game.last_turn) > 1:
        sentences.append(f"{words.counted(len(game.last_turn) - 1, 'more card')} went home.")
    for pile, column in enumerate(after.columns):
        if column and after.hidden[pile] < before.hidden[pile]:
            name = words.card_name(column[after.hidden[pile]])
            sentences.append(f"Turned up the {name} in column {pile + 1}.")
    return " ".join(sentences)


def undone(game: Game) -> str:
    if not game.last_turn:
        return "Restart undone."
    return f"Undone: {spoken_move(game.positions[game.cursor - 1], game.last_turn[0])}."


def victory(sitting: "Sitting") -> tuple[str, str]:
    """A title and a summary."""
    if sitting.finished_by_solver:
        return "Solved.", "The solver finished this one. Restart to win it yourself."
    game = sitting.game
    moves, time = words.counted(game.move_count, "move"), duration(int(sitting.attempt_seconds))
    summary = f"{game.variant.name}, deal {game.number}, in {moves}"
    title = "A won game." if sitting.from_link and not sitting.seconds else "You won!"
    return title, summary + (f" and {time}." if sitting.is_own_work else ".")


def beside_best(attempt: "Attempt", best: "Attempt", timed: bool) -> str:
    return f"This try: {_attempt(attempt, timed)}.\nYour best: {_attempt(best, timed)}."


def _attempt(attempt: "Attempt", timed: bool) -> str:
    state = f"{words.counted(attempt.left, 'card')} left" if attempt.left else "won"
    time = f", {duration(attempt.seconds)}" if timed else ""
    return f"{state}, {words.counted(attempt.moves, 'move')}{time}"
