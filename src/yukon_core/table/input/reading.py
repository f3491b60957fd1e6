"""The board read aloud."""

from ...language import Sentence, _, card_name, in_a_row, ngettext, paragraph, pgettext
from ...moves import HOME
from ...position import Position
from ..play.wording import card_in_column, dealt, move_made
from ..saves.saved_game import SavedGame
from ..saves.wording import cards_home, duration

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.places import Place

POSITION = _("The position")

_MOST_MOVES_READ = 12


def heading(number: int) -> Sentence:
    return _("Foundations") if number == HOME else _("Column {column}", column=number + 1)


def contents(position: Position, number: int) -> Sentence:
    if number == HOME:
        variant = position.variant
        names = [
            card_name(variant.home_card(foundation // variant.decks, height - 1))
            for foundation, height in enumerate(position.foundations)
            if height
        ]
        if not names:
            return pgettext("all the foundations", "Empty.")
    else:
        down = position.hidden[number]
        names = [_face_down(down)] if down else []
        names += [card_name(card) for card in position.columns[number][down:]]
    return _("{cards}.", cards=in_a_row(names)) if names else _("Empty.")


def pile(position: Position, number: int) -> Sentence:
    return _("{pile}: {contents}", pile=heading(number), contents=contents(position, number))


def legal_moves(position: Position) -> Sentence:
    moves = position.moves()
    if not moves:
        return _("No card can move.")
    sentences = [ngettext("{count} move.", "{count} moves.", len(moves))]
    sentences += [move_made(position, move) for move in moves[:_MOST_MOVES_READ]]
    if rest := len(moves[_MOST_MOVES_READ:]):
        sentences.append(ngettext("And {count} more.", "And {count} more.", rest))
    return paragraph(sentences)


def what_fits(position: Position, card: int, places: "list[Place]") -> Sentence:
    variant = position.variant
    return _(
        "The {card} goes on: {below}. The {card} takes: {above}.",
        card=card_name(card),
        below=_found(position, places, variant.fits_on[card]),
        above=_found(position, places, variant.takes[card]),
    )


def status(saved: SavedGame) -> Sentence:
    position = saved.game.position
    return _(
        "{deal} {home}, {face_down}. Time {time}.",
        deal=dealt(saved.game),
        home=cards_home(sum(position.foundations)),
        face_down=_face_down(sum(position.hidden)),
        time=duration(int(saved.attempt_seconds)),
    )


def _face_down(cards: int) -> Sentence:
    return ngettext("{count} face down", "{count} face down", cards)


def _found(position: Position, places: "list[Place]", wanted: tuple[int, ...]) -> Sentence:
    found = None
    for number, index in places:
        column = position.columns[number]
        if column[index] in wanted:
            name = card_in_column(column[index], number, len(column) - 1 - index)
            found = (
                pgettext("list", "{first}; {second}", first=found, second=name) if found else name
            )
    return found or _("no face-up card")
