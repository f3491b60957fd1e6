"""Where puzzles come from: the records that ship, a day's three, and a player's own games.

A board takes about 40 characters. A letter gives the height of each foundation. Then each column is
a digit, for its face-down cards, and a letter for each face-up card. A card that fits on the one
before is written as a mark, which compresses better. Which cards are face down follows from the
rest; where they lie is not kept.
"""

from ..arguments import LAST_DAY, check_each, check_number, check_type
from ..cards import PACK, suit_of
from ..habits import HABITS, NAMES
from ..language import InputError, _, pgettext
from ..moves import Move, parse_move
from ..plans.lines import steps_of
from ..position import Position
from ..text import quoted, whole_number
from ..types import Contents, Plan, Sequence
from ..variants import Variant, variant_named
from .choices import MISTAKE, Choice, OwnPuzzle
from .puzzle import GOALS, LEVELS, Goal, Puzzle

PUZZLE_VARIANTS = ("yukon", "russian", "alaska")
THEMES = GOALS + ("king", "place", "keep", "deep", "uncover")
"""A record names its theme by its place here, so a new one goes last."""
THEME_NAMES = {
    "turn": pgettext("puzzle theme", "Turn a card up"),
    "space": pgettext("puzzle theme", "Empty a column"),
    "home": pgettext("puzzle theme", "Get a card home"),
    MISTAKE: pgettext("puzzle theme", "From a game"),
}
THEME_NAMES.update(NAMES)

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_FITS = "-_"  # The first and the second of the cards that the one before takes.
_TEN_MORE = "~"
_LONGEST_ID = 600

# Players compare their days, so these may never change. Puzzles added later stay out of the draw.
_DAILY_POOL = {"yukon": 1113, "russian": 391, "alaska": 407}
_DAILY_LEVELS = ((1, 2), (3,), (4, 5))
_STRIDE = 104_729
"""A prime larger than any pool, so every puzzle has its day before one comes again."""

_loaded: dict[str, list[Puzzle]] = {}


def data_module(variant: str | Variant) -> str | None:
    """The module that holds a variant's puzzles. Nothing imports it until they are wanted."""
    id = variant_named(variant).id
    return "yukon_core.puzzles.data_" + id if id in PUZZLE_VARIANTS else None


def puzzles(variant: str | Variant) -> list[Puzzle]:
    """In the order of their ids. None is decoded until its position or moves are asked for."""
    variant = variant_named(variant)
    if variant.id not in _loaded:
        module = data_module(variant)
        records = __import__(module, None, None, ["RECORDS"]).RECORDS.split() if module else []
        _loaded[variant.id] = [listed(variant, n + 1, line) for n, line in enumerate(records)]
    return _loaded[variant.id][:]


def variant_of(id: str) -> str | None:
    """The variant whose data an id needs: `yukon` for `yukon-12`. None if it needs none."""
    check_type("id", id, str)
    variant, _dash, number = id.rpartition("-")
    return variant if variant in PUZZLE_VARIANTS and whole_number(number) else None


def puzzle_named(id: str) -> Puzzle:
    """A puzzle that ships, or a player's own. Any other text raises InputError."""
    found: Puzzle | None = None
    if variant := variant_of(id):
        number, known = int(id[len(variant) + 1 :]), puzzles(variant)
        found = known[number - 1] if number <= len(known) else None
    elif len(id) <= _LONGEST_ID:
        try:
            found = _read_own(id)
        except ValueError:
            pass
    if not found:
        raise InputError(_("There is no puzzle {id}.", id=quoted(id)))
    return found


def todays_three(variant: str | Variant, ordinal: int) -> list[Puzzle]:
    """From easy to hard, for a day numbered as by `datetime.date.toordinal`. Empty without data."""
    check_number("ordinal", ordinal, 1, LAST_DAY)
    pool = puzzles(variant)[: _DAILY_POOL.get(variant_named(variant).id, 0)]
    bands = [[puzzle for puzzle in pool if puzzle.level in levels] for levels in _DAILY_LEVELS]
    return [band[ordinal * _STRIDE % len(band)] for band in bands if band]


def own_puzzle(
    position: Position, played: Move, better: Sequence[Move], theme: str = MISTAKE
) -> Puzzle | None:
    """`theme` is a slip's habit, or MISTAKE. None if the plan leaves nothing to find.

    The id holds all of it: `variant.theme.board.played.better.better`.
    """
    check_type("position", position, Position)
    check_type("played", played, Move)
    check_each("better", better, Move)
    check_type("theme", theme, str)
    if theme != MISTAKE and theme not in HABITS:
        raise ValueError("There is no such theme.")
    position.play(played)
    steps = steps_of(position, better)
    if not steps or steps[0].move == played:
        return None
    if not steps[-1].turns:
        # The aim is then the first move of the card that moves last.
        leads = [step.before.lead(step.move) for step in steps]
        theme, steps = MISTAKE, steps[: leads.index(leads[-1]) + 1]
    variant, board, plan = position.variant, board_text(position), tuple(better[: len(steps)])
    id = ".".join([variant.id, theme, board] + [str(move) for move in (played,) + plan])
    # Read back, the board gives nothing away of how the deal's face-down cards lie.
    contents = board_of_text(variant, board), plan, played
    return OwnPuzzle(id, variant, theme, min(len(plan), LEVELS[-1]), lambda: contents)


def variant_and_board(own_id: str) -> tuple[str, str]:
    """Without making the puzzle. An imported id may be cut short."""
    variant, _theme, board = (own_id + "..").split(".")[:3]
    return variant, board


def _read_own(id: str) -> Puzzle | None:
    """It raises ValueError, or gives None, for any other text."""
    variant, theme, board, played, *better = id.split(".")
    position = board_of_text(variant_named(variant), board)
    return own_puzzle(position, parse_move(played), [parse_move(move) for move in better], theme)


def listed(variant: Variant, number: int, record: bytes) -> Puzzle:
    """A record is a digit for its theme, one for its level, and `board.solution[.tempting]`."""

    def read() -> Contents:
        board, solution, *tempting = record[2:].decode().split(".")
        position = board_of_text(variant, board)
        wrong = _read_moves(position, tempting[0])[0] if tempting else None
        return position, _read_moves(position, solution), wrong

    theme, level = THEMES[record[0] - 48], record[1] - 48
    kind = Goal if theme in GOALS else Choice
    return kind(variant.id + "-" + str(number), variant, theme, level, read)


def _read_moves(position: Position, text: str) -> Plan:
    """Each letter picks one of the legal moves, in the order in which a position lists them."""
    moves = []
    for letter in text:
        moves.append(position.moves()[LETTERS.index(letter)])
        position = position.play(moves[-1])
    return tuple(moves)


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


def board_of_text(variant: Variant, text: str) -> Position:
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
    columns = [tuple([_draw(pack) for _n in range(down)] + up) for down, up in zip(hidden, face_up)]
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
    return [card for card in PACK for _n in range(copies[card])]


def _draw(pack: list[int]) -> int:
    """Any order would do. This one looks shuffled."""
    return pack.pop(7919 % len(pack))
