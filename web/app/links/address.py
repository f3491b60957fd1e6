"""Addresses: what the page's own asks for, the game that it opens, and links to others."""

from collections.abc import Callable, Iterator

from app.days import day_number, day_of_number, is_day
from app.play.messages import REFUSAL, Message, Messages
from app.storage.games import GameStore
from app.storage.preferences import CHOICES, is_allowed, is_colour
from app.storage.saved_game import LINK, SavedGame
from yukon_core.deals import parse_deal_number
from yukon_core.game import Game
from yukon_core.language import InputError, Sentence, _, all_of, grouped, ngettext, paragraph
from yukon_core.moves import parse_move
from yukon_core.origin import Origin, checksum
from yukon_core.text import quoted, whole_number
from yukon_core.variants import VARIANTS, Variant, variant_named

MOST_LINK_MOVES = 5000
_LONGEST_ID = 1000
"""The loader, which names the saves, ignores a longer one."""
FIRST_DAY = "2000-01-01"
_LONGEST_MOVE = len("16-15x200.")

_ESCAPES = (" ", "+"), ("\n", "%0A"), ("<", "%3C"), (">", "%3E"), (":", "%3A"), ("#", "%23")
GAME_PARAMETERS = ("variant", "deal", "day", "board", "of", "moves", "puzzle", "queue")

_LONGEST_QUERY = 2000
"""Characters. Servers refuse long addresses, but they never see what follows a `#`."""

OTHER_GAME_KEPT = _("Your other game is safe. You will find it under Choose a game.")
MOVES_WITHOUT_DEAL = _("This link has moves but no deal number, so they cannot be played.")


class Address:
    """`today` is the player's date. Without it, no day is too late."""

    def __init__(self, parameter: Callable[[str], str | None], today: str = "") -> None:
        self.problems: list[Sentence] = []
        self.embedded = parameter("embed") == "1"
        self.locked = parameter("lock") == "1"
        self.solver = parameter("solver") != "0"
        self.solver_at_once = self.solver and not self.embedded
        """Whether it is fetched ahead of the first question."""
        self.variant: Variant | None = None
        self.origin: Origin | None = None
        self.day = ""
        self.note: Sentence | None = None
        """What there is to say of the board."""
        self.moves: list[str] = []
        self.puzzle = parameter("puzzle") or ""
        """An id, which is checked once the puzzles have come."""
        self.queue = parameter("queue") or ""
        """Which puzzles follow that one."""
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
            self.problems.append(id_too_long(_LONGEST_ID))
        if self.locked:
            self.variant = self.variant or VARIANTS["yukon"]
        language = parameter("lang") or ""
        if self.embedded and language.split() == [language] and is_allowed("language", language):
            self.overrides["language"] = language  # As in loader.js, which picks the language.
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
                raise InputError(unknown_variant(variant)) from None
        if deal is not None:
            self._ask_for(Origin(self.variant or VARIANTS["yukon"], parse_deal_number(deal)))

    def _ask_for(self, origin: Origin) -> None:
        self.origin, self.variant = origin, origin.variant

    def _read_day(self, day: str, today: str) -> None:
        if not (is_day(day) and day >= FIRST_DAY and day_of_number(day_number(day)) == day):
            raise InputError(not_a_day(day))
        # Somewhere it is tomorrow already, and a friend there may have sent this.
        if today and day_number(day) > day_number(today) + 1:
            raise InputError(_("That day has not come yet, so its daily deal must wait."))
        from yukon_core.catalogue.daily import daily_number

        variant = self.variant or VARIANTS["yukon"]
        if self.number in (0, number := daily_number(variant.id, day_number(day))):
            self._ask_for(Origin(variant, number))
            self.day = day

    def _read_board(self, text: str) -> None:
        from app.links.boards import origin_of

        # Its unknown cards follow from its text, so that a link is one game for everyone.
        origin, self.note = origin_of(text, self.variant, checksum(text))
        self._ask_for(origin)
        self.day = ""

    def _read_moves(self, moves: str | None) -> None:
        if moves:
            if not self.origin:
                raise InputError(MOVES_WITHOUT_DEAL)
            too_long = len(moves) > MOST_LINK_MOVES * _LONGEST_MOVE
            if too_long or moves.count(".") >= MOST_LINK_MOVES:
                self.origin = None
                raise InputError(link_too_long(MOST_LINK_MOVES))
            self.moves = moves.rstrip(".").split(".")
        elif self.origin and self.promised_moves:
            raise InputError(link_cut_short(0, self.promised_moves))

    def _read_colour(self, text: str) -> None:
        digits = text.lower().lstrip("#")
        colour = "#" + ("".join(digit * 2 for digit in digits) if len(digits) == 3 else digits)
        if is_colour(colour):
            self.overrides["table"] = colour
        else:
            self.problems.append(bad_colour(text))

    def _read_back(self, name: str) -> None:
        if is_allowed("back", name.lower()):
            self.overrides["back"] = name.lower()
        else:
            self.problems.append(bad_back(name))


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
        raise InputError(link_too_long(MOST_LINK_MOVES))
    if not game.move_count:
        return deal_link(page, game, day)
    moves = ".".join([str(move) for move in game.moves()])
    joint = "&" if len(moves) <= _LONGEST_QUERY else "#"
    return f"{deal_link(page, game, day)}&of={game.move_count}{joint}moves={moves}"


class Start:
    """`this_tab` names the game that the tab showed before a reload, if there was one."""

    def __init__(
        self, address: Address, games: GameStore, first_deals: dict[str, int], this_tab: str
    ) -> None:
        self.saved = _choose(address, games, this_tab, first_deals)
        if address.day and self.saved.game.origin == address.origin:
            self.saved.day = address.day
        self._address = address
        self._games = games
        self._replaced = games.last_name(self.saved.game.variant)
        self._is_reload = self.saved.name == this_tab

    def finish(self, messages: Messages) -> None:
        """Once the game is on the table, say what became of the address and of the game before."""
        address, games, replaced = self._address, self._games, self._replaced
        if address.problems:
            messages.say(Message(paragraph(address.problems), REFUSAL))
        if self._is_reload or replaced == self.saved.name:
            return
        kept = address.origin and games.is_in_progress(replaced) and OTHER_GAME_KEPT
        if (news := [each for each in (address.note, kept) if each]) and not address.problems:
            messages.say(Message(paragraph(news)))
        games.discard_if_spent(replaced)


def _choose(
    address: Address, games: GameStore, this_tab: str, first_deals: dict[str, int]
) -> SavedGame:
    variant, origin = address.variant, address.origin
    # An embed's address never changes, so it tells only where a visit begins.
    ours = games.peek(this_tab) if address.embedded else None
    if ours and (ours.variant is variant or not address.locked) and (saved := games.open(this_tab)):
        return saved
    if origin and address.moves:
        return _follow_link(address, origin, games)
    for name, required in _latest_first(address, games, this_tab):
        game = games.peek(name)
        wanted = game and required in (None, game.variant)
        if game and origin:
            wanted = wanted and game.origin == origin and not game.from_link
        if wanted and (saved := games.open(name)):
            return saved
    variant = variant or VARIANTS["yukon"]
    return games.own_game(origin or Origin(variant, first_deals[variant.id]))


def _latest_first(
    address: Address, games: GameStore, this_tab: str
) -> Iterator[tuple[str, Variant | None]]:
    """Names of games, each with the variant that it must be of."""
    variant = address.variant
    if address.embed_mark:
        yield games.embeds_name(), variant if address.locked else None
    for name in (this_tab, games.last_name(), games.last_name(variant or VARIANTS["yukon"])):
        yield name, variant
    if not address.origin and not games.last_name():
        # The bookmarks are lost, but the games need not be.
        for name in games.names(variant):
            yield name, variant


def _follow_link(address: Address, origin: Origin, games: GameStore) -> SavedGame:
    """The link's game, beside any game of the player's own on the same deal."""
    linked = games.new_game(origin)
    try:
        for text in address.moves:
            linked.play([parse_move(text)], LINK)
    except ValueError:
        pass
    linked.from_link = bool(linked.game.turns)
    played, promised = linked.game.cursor, max(len(address.moves), address.promised_moves)
    if played < promised:
        address.problems.append(link_cut_short(played, promised))
    turns = linked.game.turns
    for name in games.copies_of(origin):
        if (saved := games.open(name)) and saved.game.origin == origin:
            # An embed's address never changes, so there the player's further turns are resumed.
            resumed = address.embedded and saved.from_link and saved.game.turns[:played] == turns
            if resumed or saved.game.moves() == linked.game.moves():
                return saved
    return linked


def not_a_day(text: str) -> Sentence:
    return _("There is no daily deal for {text}. Write a date as 2026-03-09.", text=quoted(text))


def unknown_variant(name: str) -> Sentence:
    return _(
        "There is no variant called {name}. The variants are {variants}.",
        name=quoted(name),
        variants=all_of(list(VARIANTS)),  # An address takes these, and no translated name.
    )


def bad_colour(text: str) -> Sentence:
    return _(
        "{text} is not a table colour. Write six hex digits, such as 0b5d3b.", text=quoted(text)
    )


def bad_back(name: str) -> Sentence:
    return _(
        "There is no card back called {name}. The backs are {backs}.",
        name=quoted(name),
        backs=all_of(CHOICES["back"]),
    )


def id_too_long(limit: int) -> Sentence:
    return _(
        "The id in this address is ignored: the limit is {limit} characters.", limit=grouped(limit)
    )


def link_too_long(limit: int) -> Sentence:
    return _("This link is too long to open: the limit is {limit} moves.", limit=grouped(limit))


def link_cut_short(played: int, promised: int) -> Sentence:
    return ngettext(
        "This link was cut off or altered. "
        "It opens as far as it is legal: {played} of {count} move.",
        "This link was cut off or altered. "
        "It opens as far as it is legal: {played} of {count} moves.",
        promised,
        played=played,
    )
