"""What can be seen of a position, in about 40 characters.

A letter gives the height of each foundation. Then each column is a digit, for its face-down cards,
and a letter for each face-up card. A card that fits on the one before is written as a mark, which
compresses better. Which cards are face down follows from the rest; where they lie is not kept.
"""

from ..cards import PACK, suit_of
from ..position import Position
from ..variants import Variant

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_FITS = "-_"  # The first and the second of the cards that the one before takes.
_TEN_MORE = "~"


def board_text(position: Position) -> str:
    takes = position.variant.takes
    marks = [LETTERS[height] for height in position.foundations]
    for column, down in zip(position.columns, position.hidden):
        marks.append(str(down % 10) + _TEN_MORE * (down // 10))
        fitting: tuple[int, ...] = ()
        for card in column[down:]:
            marks.append(_FITS[fitting.index(card)] if card in fitting else LETTERS[card])
            fitting = takes[card][: len(_FITS)]
    return "".join(marks)


def read_board(variant: Variant, text: str) -> Position:
    """The position, with the missing cards face down. ValueError if the text is not one."""
    foundations = tuple([LETTERS.index(mark) for mark in text[: 4 * variant.decks]])
    hidden: list[int] = []
    face_up: list[list[int]] = []
    try:
        for mark in text[len(foundations) :]:
            if "0" <= mark <= "9":
                hidden.append(int(mark))
                face_up.append([])
            elif mark == _TEN_MORE:
                hidden[-1] += 10
            elif mark in _FITS:
                face_up[-1].append(variant.takes[face_up[-1][-1]][_FITS.index(mark)])
            else:
                face_up[-1].append(LETTERS.index(mark))
    except IndexError:
        raise ValueError("A card has no place on the board.") from None
    if len(hidden) != variant.column_count or max(foundations) > 13:
        raise ValueError("The board has the wrong shape.")
    pack = _missing(variant, foundations, face_up)
    if len(pack) != sum(hidden) or any(down and not up for down, up in zip(hidden, face_up)):
        raise ValueError("The face-down cards do not add up.")
    columns = [tuple([_draw(pack) for _ in range(down)] + up) for down, up in zip(hidden, face_up)]
    return Position(variant, tuple(columns), tuple(hidden), foundations)


def _missing(variant: Variant, foundations: tuple[int, ...], face_up: list[list[int]]) -> list[int]:
    decks = variant.decks
    copies = [0] * len(PACK)
    for card in PACK:
        for height in foundations[suit_of(card) * decks : (suit_of(card) + 1) * decks]:
            copies[card] += height <= variant.home_order[card]
    for cards in face_up:
        for card in cards:
            copies[card] -= 1
    if min(copies) < 0:
        raise ValueError("A card is on the board too often.")
    return [card for card in PACK for _ in range(copies[card])]


def _draw(pack: list[int]) -> int:
    """Any order would do. This one looks shuffled."""
    return pack.pop(7919 % len(pack))
