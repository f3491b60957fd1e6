"""Boards as text: a column a line, the most buried card first, `<..>` round a face-down card."""

from .arguments import check_type
from .cards import PACK, RANKS, SUITS, code, make_card, rank_of
from .deals import shuffled
from .language import InputError, Sentence, _, all_of, grouped, ngettext
from .position import Position
from .text import decode, quoted
from .variants import VARIANTS, Variant, variant_named

LARGEST_BOARD = 1_000_000
"""Bytes or characters. The largest real board takes about a thousand."""
MOST_WORDS = 1000
"""Comments aside. The largest real board has 208, or three times that if cards are spelled out."""

_SECRET, _UNKNOWN = "<??>", -1
_SECRET_SPELLINGS = ("?", "??", "<?>")
_FOUNDATION_WORDS = ("FOUNDATIONS", "FOUNDATION", "FOUNDS")
# U+FFFD is what decoding leaves of a Windows code page's curly quotes and hard spaces.
_SEPARATORS = ",;\"'“”‘’\u00a0\u202f\u3000\ufffd"
_INVISIBLE = "\x00\ufeff\ufe0e\ufe0f\u200b\x1a"
_SPELLINGS = ("♣C", "♧C", "♦D", "♢D", "♥H", "♡H", "♠S", "♤S", "–-", "—-", "−-")
_SUIT_WORDS = ("CLUB", "DIAMOND", "HEART", "SPADE")
_NUMBER_WORDS = ("TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE", "TEN")
_BEFORE_A_SUIT = ("OF", "ACE", "JACK", "QUEEN", "KING") + _NUMBER_WORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    Lines = list[tuple[int, list[str]]]
    """Each line that says something, with its number and its words in their plain spelling."""


class Board:
    """What a text holds. `dealt` counts its `<??>`, which were dealt the missing cards.

    It `is_guessed` if those could have lain otherwise, or if the text says so of itself.
    """

    def __init__(self, position: Position, dealt: int = 0, is_guessed: bool = False) -> None:
        self.position = position
        self.dealt = dealt
        self.is_guessed = is_guessed


def format_board(position: Position, *, secret: bool = False) -> str:
    """A `secret` board does not tell its face-down cards."""
    check_type("position", position, Position)
    variant = position.variant
    lines = []
    if any(position.foundations):
        tops = []
        for foundation, height in enumerate(position.foundations):
            suit = foundation // variant.decks
            top = RANKS[rank_of(variant.home_card(suit, height - 1)) - 1] if height else "0"
            tops.append(f"{SUITS[suit]}-{top}")
        lines.append("Foundations: " + " ".join(tops))
    for number, column in enumerate(position.columns):
        down = position.hidden[number]
        cards = [f"<{code(card)}>" if i < down else code(card) for i, card in enumerate(column)]
        if secret:
            cards[:down] = [_SECRET] * down
        lines.append(" ".join(cards) or ":")
    return "\n".join(lines)


def heading(variant: Variant | None, is_guessed: bool = False) -> str:
    """The comments that begin a board which leaves the program. Yukon needs no naming."""
    named = f"# variant: {variant.id}\n" if variant and variant.id != "yukon" else ""
    return named + ("# guessed: some cards were dealt at random\n" if is_guessed else "")


def parse_board(text: str | bytes, variant: str | Variant | None = None) -> Position:
    """Read a board as people type and save it, or raise ValueError with the line and the cause.

    Without a `variant`, it is of the one that it names, or else of Yukon.
    """
    check_type("text", text, str, bytes)
    return read_board(text, None if variant is None else variant_named(variant)).position


def read_board(text: str | bytes, variant: Variant | None, seed: int | None = None) -> Board:
    """Likewise. With a `seed`, each `<??>` is dealt a missing card."""
    if len(text) > LARGEST_BOARD:
        raise ValueError("This is too large to be a board: the limit is 1 MB.")
    text = _plain(decode(text) if isinstance(text, bytes) else text)
    variant = variant or _variant_in(text) or VARIANTS["yukon"]
    lines = _without_title(_lines(text), variant)
    if not lines:
        raise InputError(_("There is no board here: no line has any cards."))
    _check_form([line for line in lines if not _is_foundations(line[1])], variant)
    reader = _Reader(variant, seed)
    for number, words in lines:
        reader.read(number, words)
    position = reader.position()
    is_guessed = len(set(reader.missing)) > 1 or _labelled("GUESSED", text) is not None
    return Board(position, reader.unknown, is_guessed)


def variant_in(text: str) -> Variant | None:
    """The variant that a board names. Raises InputError if there is none of that name."""
    return _variant_in(_plain(text))


def _fault(line: int, cause: Sentence) -> InputError:
    return InputError(_("Line {line}: {cause}", line=line, cause=cause))


class _Reader:
    """Gathers a board line by line, counting its cards. Without a `seed`, it needs every card."""

    def __init__(self, variant: Variant, seed: int | None) -> None:
        self.seed = seed
        self.unknown = 0
        self.missing: list[int] = []
        self.variant = variant
        self.columns: list[tuple[int, ...]] = []
        self.hidden: list[int] = []
        self.heights: list[list[int]] = [[] for _suit in SUITS]
        self.lines_of: list[list[int]] = [[] for _each in PACK]
        self.line = 0

    def read(self, number: int, words: list[str]) -> None:
        self.line = number
        if _is_foundations(words):
            for word in words[1:]:
                self._read_foundation(word)
        else:
            self._read_column(words)

    def fault(self, cause: Sentence) -> InputError:
        return _fault(self.line, cause)

    def position(self) -> Position:
        variant = self.variant
        if len(self.columns) < variant.column_count:
            raise self.fault(
                ngettext(
                    "the board ends after {count} column, but {variant} has {columns}. "
                    "Write : for an empty column.",
                    "the board ends after {count} columns, but {variant} has {columns}. "
                    "Write : for an empty column.",
                    len(self.columns),
                    variant=variant.title,
                    columns=variant.column_count,
                )
            )
        self._deal_what_is_missing()
        foundations: list[int] = []
        for heights in self.heights:
            foundations += sorted(heights, reverse=True) + [0] * (variant.decks - len(heights))
        return Position(variant, tuple(self.columns), tuple(self.hidden), tuple(foundations))

    def _deal_what_is_missing(self) -> None:
        decks = self.variant.decks
        missing = [card for card in PACK for _copy in range(decks - len(self.lines_of[card]))]
        if self.unknown and self.unknown != len(missing):
            raise self.fault(
                _(
                    "the board has {unknown} of <??>, but its missing cards come to {missing}.",
                    unknown=self.unknown,
                    missing=len(missing),
                )
            )
        if missing and not self.unknown:
            names: list[str | Sentence] = [code(card) for card in sorted(set(missing))]
            if len(names) > 8:
                names[6:] = [ngettext("{count} more", "{count} more", len(names) - 6)]
            raise self.fault(_("the board ends with {cards} missing.", cards=all_of(names)))
        self.missing, pack = missing, shuffled(missing[:], self.seed or 0)
        self.columns = [
            tuple(pack.pop() if card == _UNKNOWN else card for card in column)
            for column in self.columns
        ]

    def _read_foundation(self, word: str) -> None:
        letter, _dash, top = word.partition("-")
        card = _card(top + letter)
        if card is None and not (top == "0" and _card("A" + letter) is not None):
            raise self.fault(
                _("{word} is not a foundation. Write H-5, or H-0 for none.", word=quoted(word))
            )
        suit = SUITS.index(letter)
        if len(self.heights[suit]) == self.variant.decks:
            raise self.fault(
                ngettext(
                    "{word} is one too many: {variant} has {count} foundation a suit.",
                    "{word} is one too many: {variant} has {count} foundations a suit.",
                    self.variant.decks,
                    word=word,
                    variant=self.variant.title,
                )
            )
        height = 0 if card is None else self.variant.home_order[card] + 1
        self.heights[suit].append(height)
        for order in range(height):
            self._count(self.variant.home_card(suit, order))

    def _read_column(self, words: list[str]) -> None:
        if len(self.columns) == self.variant.column_count:
            raise self.fault(
                _(
                    "one column too many: {variant} has {columns} columns.",
                    variant=self.variant.title,
                    columns=self.variant.column_count,
                )
            )
        cards: list[int] = []
        hidden = 0
        for word in words:
            card = self._unknown_card() if word == _SECRET else _card(word)
            if card is None:
                raise self.fault(_("{word} is not a card.", word=quoted(word)))
            if word[0] == "<":
                if hidden < len(cards):
                    raise self.fault(
                        _("the face-down card {word} lies on a face-up card.", word=word)
                    )
                hidden += 1
            if card != _UNKNOWN:
                self._count(card)
            cards.append(card)
        if cards and hidden == len(cards):
            raise self.fault(
                _("{word} is face down, but a column's last card is face up.", word=words[-1])
            )
        self.columns.append(tuple(cards))
        self.hidden.append(hidden)

    def _unknown_card(self) -> int:
        if self.seed is None:
            raise ValueError(
                f"Line {self.line}: {_SECRET} keeps a card secret, but a board needs every card. "
                "In the game's Share, copy the position for a solver program."
            )
        self.unknown += 1
        return _UNKNOWN

    def _count(self, card: int) -> None:
        lines = self.lines_of[card]
        if len(lines) == self.variant.decks:
            raise self.fault(
                _(
                    "{word} appears once too often: it is also on line {line}.",
                    word=code(card),
                    line=lines[-1],
                )
            )
        lines.append(self.line)


def _plain(text: str) -> str:
    """In capitals, with one spelling for each suit, dash, gap and line end."""
    text = text.upper().replace("\r\n", "\n").replace("\r", "\n")
    for char in _INVISIBLE:
        text = text.replace(char, "")
    for spelling in _SPELLINGS:
        text = text.replace(spelling[0], spelling[1])
    for separator in _SEPARATORS:
        text = text.replace(separator, " ")
    return text


def _labelled(label: str, text: str) -> tuple[int, str] | None:
    """The number of the first line such as `# label: words`, and those words."""
    for number, line in enumerate(text.split("\n", MOST_WORDS) if label in text else (), 1):
        start, colon, words = line.replace("=", ":").partition(":")
        if colon and start.strip("# \t") == label:
            return number, words.partition("#")[0].strip().lower()
    return None


def _variant_in(text: str) -> Variant | None:
    if not (found := _labelled("VARIANT", text)):
        return None
    line, name = found
    try:
        return variant_named(name)
    except ValueError:
        raise _fault(line, _("there is no variant called {name}.", name=quoted(name))) from None


def _lines(text: str) -> "Lines":
    lines, room = [], MOST_WORDS
    for number, line in enumerate(text.split("\n"), 1):
        said = line.partition("#")[0].strip()
        if not said:
            continue
        words = said.replace(":", " ").split(None, room)
        room -= max(len(words), said.count("<"), said.count("|"), 1)
        if room < 0:
            cause = _(
                "this is too long to be a board: the limit is {limit} words.",
                limit=grouped(MOST_WORDS),
            )
            raise _fault(number, cause)
        plain = " ".join(words).replace("< ", "<").replace(" >", ">")
        plain = " ".join([_without_bars(word) for word in plain.split()])
        words = plain.replace("<", " <").replace(">", "> ").split()
        if words or ":" in said:
            lines.append((number, [_SECRET if w in _SECRET_SPELLINGS else w for w in words]))
    return lines


def _without_bars(word: str) -> str:
    """KPat's `|5S` is a face-down card. Bars between cards, or all round them, only part them."""
    before, *cards = word.split("|")
    if before or word[-1] == "|" or _card(cards[0]) is None:
        return word.replace("|", " ")
    return f"<{cards[0]}>" if len(cards) == 1 else word  # It could mean either, so it is refused.


def _without_title(lines: "Lines", variant: Variant) -> "Lines":
    """Drop leading prose. A line of cards, however it is mistyped, must get its complaint."""
    spare = sum(not _is_foundations(words) for _line, words in lines) - variant.column_count
    for first, (_line, words) in enumerate(lines):
        cards = [word for word in words if word == _SECRET or _card(word.strip("[]()")) is not None]
        spelled = _spelled_cards(words)
        if _is_foundations(words) or 2 * len(cards) + 4 * spelled >= len(words):
            return lines[first:]
        cards = [word for word in cards if word != "AS"]  # Among other words, that is English.
        if first < spare:
            # A title may speak of a card, which the board then has too.
            is_title = all(_appears(card, lines[first + 1 :]) for card in cards)
        else:
            is_title = not (cards or spelled) and any(len(w) > 3 and w.isalpha() for w in words)
        if not is_title:
            return lines[first:]
    return []


def _appears(word: str, lines: "Lines") -> bool:
    return any(word in words or f"<{word}>" in words for _line, words in lines)


def _spelled_cards(words: list[str]) -> int:
    """How many are written as `Queen of hearts` or `7 clubs`."""
    return sum(
        suit.strip("<>().").rstrip("S") in _SUIT_WORDS
        and (before in _BEFORE_A_SUIT or _card(before + "S") is not None)
        for before, suit in zip(words, words[1:])
    )


def _check_form(rows: "Lines", variant: Variant) -> None:
    """Refuse other programs' forms for what they are, and not for the first card out of place."""
    columns = variant.column_count
    # A dash or a dot is a gap in a table, or a rule between its parts.
    filled = [[word for word in words if word.strip("-._")] for _line, words in rows]
    lengths = [len(words) for words in filled if words]
    ends_face_down = sum(words[-1][0] == "<" for words in filled if words)
    tapers = lengths == sorted(lengths, reverse=True)
    if spelled := [line for line, words in rows if _spelled_cards(words)]:
        cause = _("the cards are in words. Write each as its rank and suit, as in 7S TH QD.")
        raise _fault(spelled[0], cause)
    if len(rows) > columns and len(lengths) > 1 and max(lengths) == 1:
        cause = _("this has one card a line. Write a whole column on each line, as in 7S TH QD.")
        raise _fault(rows[0][0], cause)
    if tapers and (len(lengths) > columns + 1 or ends_face_down > 1):
        cause = _(
            "the columns seem to stand upright. "
            "Write each along a line of its own, with its most buried card first."
        )
        raise _fault(rows[0][0], cause)
    if any(v.column_count == len(rows) and v.decks > variant.decks for v in VARIANTS.values()):
        cause = _(
            "the board has {columns} columns, so it needs a variant with more decks than "
            "{variant}.",
            columns=len(rows),
            variant=variant.title,
        )
        raise _fault(rows[-1][0], cause)


def _is_foundations(words: list[str]) -> bool:
    return bool(words) and words[0] in _FOUNDATION_WORDS


def _card(word: str) -> int | None:
    if word[:1] == "<" and word[-1] == ">":
        word = word[1:-1]
    word = word.replace("10", "T")
    if len(word) == 2 and word[0] in RANKS and word[1] in SUITS:
        return make_card(RANKS.index(word[0]) + 1, SUITS.index(word[1]))
    return None
