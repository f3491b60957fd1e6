"""Addresses: what the page's own asks for, checked, and links to a deal or a game."""

from ...deals import parse_deal_number
from ...game import Game
from ...language import InputError, Sentence
from ...origin import Origin, checksum
from ...text import whole_number
from ...variants import VARIANTS, Variant, variant_named
from ..days import day_number, day_of_number, is_day
from ..saves.preferences import is_allowed, is_colour
from . import wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

MOST_LINK_MOVES = 5000
_LONGEST_ID = 1000
"""The loader, which names the saves, ignores a longer one."""
FIRST_DAY = "2000-01-01"
_LONGEST_MOVE = len("16-15x200.")

_ESCAPES = (" ", "+"), ("\n", "%0A"), ("<", "%3C"), (">", "%3E"), (":", "%3A"), ("#", "%23")
GAME_PARAMETERS = ("variant", "deal", "day", "board", "of", "moves", "puzzle")


class Address:
    """`today` is the player's date. Without it, no day is too late."""

    def __init__(self, parameter: "Callable[[str], str | None]", today: str = "") -> None:
        self.problems: list[Sentence] = []
        self.embedded = parameter("embed") == "1"
        self.locked = parameter("lock") == "1"
        self.solver = parameter("solver") != "0"
        self.solver_at_once = self.solver and not self.embedded
        """Whether it is fetched ahead of the first question."""
        self.variant: Variant | None = None
        self.origin: Origin | None = None
        self.day = ""
        self.remark: Sentence | None = None
        """What there is to say of the board."""
        self.moves: list[str] = []
        self.puzzle = parameter("puzzle") or ""
        """An id, which is checked once the puzzles have come."""
        self.promised_moves = whole_number(parameter("of") or "") or 0
        """How many moves the link had when it was made, which shows whether it was cut."""
        self.overrides: dict[str, object] = {}
        try:
            self._read_deal(parameter("variant"), parameter("deal"))
            if (day := parameter("day")) is not None:
                self._read_day(day, today)
            if (board := parameter("board")) is not None:
                self._read_board(board)
            self._read_moves(parameter("moves"))
        except InputError as error:
            self.problems.append(error.cause)
        if len(parameter("id") or "") > _LONGEST_ID:
            self.problems.append(wording.id_too_long(_LONGEST_ID))
        if self.locked:
            self.variant = self.variant or VARIANTS["yukon"]
        if parameter("sound") == "0":
            self.overrides["sound"] = False
        if (table := parameter("table")) is not None:
            self._read_colour(table)
        if (back := parameter("back")) is not None:
            self._read_back(back)

    @property
    def number(self) -> int:
        return self.origin.number if self.origin else 0

    @property
    def embed_mark(self) -> str:
        """An embed's address never changes, so one that names no deal follows its player."""
        if not self.embedded or self.origin:
            return ""
        return "embed " + (self.variant.id if self.variant else "") + (" locked" * self.locked)

    def _read_deal(self, variant: str | None, deal: str | None) -> None:
        if variant is not None:
            try:
                self.variant = variant_named(variant)
            except ValueError:
                raise InputError(wording.unknown_variant(variant)) from None
        if deal is not None:
            self._ask_for(Origin(self.variant or VARIANTS["yukon"], parse_deal_number(deal)))

    def _ask_for(self, origin: Origin) -> None:
        self.origin, self.variant = origin, origin.variant

    def _read_day(self, day: str, today: str) -> None:
        if not (is_day(day) and day >= FIRST_DAY and day_of_number(day_number(day)) == day):
            raise InputError(wording.not_a_day(day))
        # Somewhere it is tomorrow already, and a friend there may have sent this.
        if today and day_number(day) > day_number(today) + 1:
            raise InputError(wording.DAY_TO_COME)
        from ...catalogue.daily import daily_number

        variant = self.variant or VARIANTS["yukon"]
        if self.number in (0, number := daily_number(variant.id, day_number(day))):
            self._ask_for(Origin(variant, number))
            self.day = day

    def _read_board(self, text: str) -> None:
        from .boards import origin_of

        # Its unknown cards follow from its text, so that a link is one game for everyone.
        origin, self.remark = origin_of(text, self.variant, checksum(text))
        self._ask_for(origin)
        self.day = ""

    def _read_moves(self, moves: str | None) -> None:
        if moves:
            if not self.origin:
                raise InputError(wording.MOVES_WITHOUT_DEAL)
            too_long = len(moves) > MOST_LINK_MOVES * _LONGEST_MOVE
            if too_long or moves.count(".") >= MOST_LINK_MOVES:
                self.origin = None
                raise InputError(wording.link_too_long(MOST_LINK_MOVES))
            self.moves = moves.rstrip(".").split(".")
        elif self.origin and self.promised_moves:
            raise InputError(wording.link_cut_short(0, self.promised_moves))

    def _read_colour(self, text: str) -> None:
        digits = text.lower().lstrip("#")
        colour = "#" + ("".join(digit * 2 for digit in digits) if len(digits) == 3 else digits)
        if is_colour(colour):
            self.overrides["table"] = colour
        else:
            self.problems.append(wording.bad_colour(text))

    def _read_back(self, name: str) -> None:
        if is_allowed("back", name.lower()):
            self.overrides["back"] = name.lower()
        else:
            self.problems.append(wording.bad_back(name))


_LONGEST_QUERY = 2000
"""Characters. Servers refuse long addresses, but they never see what follows a `#`."""


def deal_link(page: str, game: Game, day: str = "") -> str:
    """A daily's link has its number too, for a copy of the game that knows no `day`."""
    start, board = f"{page}?variant={game.variant.id}", game.origin.board
    for sign, escaped in _ESCAPES:
        board = board.replace(sign, escaped)
    if board:
        return f"{start}&board={board}"
    return f"{start}&deal={game.number}" + (f"&day={day}" if day else "")


def game_link(page: str, game: Game, day: str = "") -> str:
    if game.move_count > MOST_LINK_MOVES:
        raise InputError(wording.link_too_long(MOST_LINK_MOVES))
    if not game.move_count:
        return deal_link(page, game, day)
    moves = ".".join([str(move) for move in game.moves()])
    joint = "&" if len(moves) <= _LONGEST_QUERY else "#"
    return f"{deal_link(page, game, day)}&of={game.move_count}{joint}moves={moves}"
