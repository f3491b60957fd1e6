"""The board read aloud."""

from ... import words
from ...moves import HOME
from ...position import Position
from . import play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..notice import Place
    from ..sitting import Sitting

POSITION = "The position"

_MOST_MOVES_READ = 12


def heading(number: int) -> str:
    return "Foundations" if number == HOME else f"Column {number + 1}"


def contents(position: Position, number: int) -> str:
    if number == HOME:
        variant = position.variant
        tops = [
            words.card_name(variant.home_card(foundation // variant.decks, height - 1))
            for foundation, height in enumerate(position.foundations)
            if height
        ]
        return (", ".join(tops) or "Empty") + "."
    down = position.hidden[number]
    names = [f"{down} face down"] if down else []
    names += [words.card_name(card) for card in position.columns[number][down:]]
    return (", ".join(names) or "Empty") + "."


def pile(position: Position, number: int) -> str:
    return f"{heading(number)}: {contents(position, number)}"


def legal_moves(position: Position) -> str:
    moves = position.moves()
    if not moves:
        return "No card can move."
    spoken = [play.spoken_move(position, move) + "." for move in moves[:_MOST_MOVES_READ]]
    rest = [f"And {len(moves) - len(spoken)} more."] if len(moves) > len(spoken) else []
    return " ".join([words.counted(len(moves), "move") + "."] + spoken + rest)


def what_fits(position: Position, card: int, places: "list[Place]") -> str:
    sentences = []
    variant, name = position.variant, words.card_name(card)
    for verb, wanted in (("goes on", variant.fits_on[card]), ("takes", variant.takes[card])):
        found = [
            play.card_in_column(column[index], number, len(column) - 1 - index)
            for number, index in places
            if (column := position.columns[number])[index] in wanted
        ]
        sentences.append(f"The {name} {verb}: {'; '.join(found) or 'no face-up card'}.")
    return " ".join(sentences)


def status(sitting: "Sitting") -> str:
    game = sitting.game
    home, down = sum(game.position.foundations), sum(game.position.hidden)
    time = play.duration(int(sitting.attempt_seconds))
    return f"{play.dealt(game)} {words.counted(home, 'card')} home, {down} face down. Time {time}."
