"""Boards as text: a column a line, the most buried card first, `<..>` round a face-down card."""

from .arguments import check_type
from .cards import PACK, RANKS, SUITS, code, make_card, rank_of
from .deals import shuffled
from .language import InputError, Sentence, _, all_of, ngettext
from .position import Position
from .text import decode, quoted
from .variants import VARIANTS, Variant, variant_named

LARGEST_BOARD = 1_000_000
"""Bytes or characters. The largest real board takes about a thousand."""

_SECRET, _UNKNOWN = "<??>", -1
_FOUNDATION_WORDS = ("FOUNDATIONS", "FOUNDATION", "FOUNDS")
# U+FFFD is what decoding leaves of a Windows code page's curly quotes and hard spaces.
_SEPARATORS = ",;:\"'“”‘’\u00a0\u202f\u3000\ufffd"
_INVISIBLE = "\x00\ufeff\ufe0e\ufe0f\u200b\x1a"
_SPELLINGS = ("♣C", "♧C", "♦D", "♢D", "♥H", "♡H", "♠S", "♤S", "–-", "—-", "−-")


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


def parse_board(text: str | bytes, variant: str | Variant = "yukon") -> Position:
    """Read a board as people type and save it, or raise ValueError with the line and the cause."""
    check_type("text", text, str, bytes)
    if len(text) > LARGEST_BOARD:
        raise ValueError("This is too large to be a board: the limit is 1 MB.")
    text = decode(text) if isinstance(text, bytes) else text
    return _read(text, _Reader(variant_named(variant), None))


def complete_board(text: str, variant: Variant, seed: int) -> tuple[Position, int]:
    """Likewise, but `<??>` is dealt a missing card. It also returns how many were."""
    reader = _Reader(variant, seed)
    return _read(text, reader), reader.unknown


def _read(text: str, reader: "_Reader") -> Position:
    lines = _without_title(_lines(text), reader.variant)
    if not lines:
        raise InputError(_("There is no board here: no line has any cards."))
    if _is_pack(lines, reader.variant):
        reader.line = lines[0][0]
        raise reader.fault(
            _("this is a pack, with one card a line. A board has a whole column on each line.")
        )
    columns = _column_count(lines)
    if any(v.column_count == columns and v.decks > reader.variant.decks for v in VARIANTS.values()):
        reader.line = lines[-1][0]
        raise reader.fault(
            _(
                "the board has {columns} columns, so it needs a variant with more decks than "
                "{variant}.",
                columns=columns,
                variant=reader.variant.title,
            )
        )
    for number, words in lines:
        reader.read(number, words)
    return reader.position()


class _Reader:
    """Gathers a board line by line, counting its cards. Without a `seed`, it needs every card."""

    def __init__(self, variant: Variant, seed: int | None) -> None:
        self.seed = seed
        self.unknown = 0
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
        return InputError(_("Line {line}: {cause}", line=self.line, cause=cause))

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
        pack = shuffled(missing, self.seed or 0)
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
                "In the game's Share, copy the position for a solver."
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


def _lines(text: str) -> list[tuple[int, list[str]]]:
    """Each line that says something, with its number and its words in their plain spelling."""
    text = text.upper().replace("\r\n", "\n").replace("\r", "\n")
    for char in _INVISIBLE:
        text = text.replace(char, "")
    for spelling in _SPELLINGS:
        text = text.replace(spelling[0], spelling[1])
    lines = []
    for number, line in enumerate(text.split("\n"), 1):
        said = plain = line.partition("#")[0]
        if not said:
            continue
        for separator in _SEPARATORS:
            plain = plain.replace(separator, " ")
        plain = " ".join(plain.split()).replace("< ", "<").replace(" >", ">")
        plain = " ".join([_without_bars(word) for word in plain.split()])
        words = plain.replace("<", " <").replace(">", "> ").split()
        if words or ":" in said:
            lines.append((number, words))
    return lines


def _without_bars(word: str) -> str:
    """KPat's `|5S` is a face-down card. Bars between cards, or all round them, only part them."""
    before, *cards = word.split("|")
    if before or word[-1] == "|" or _card(cards[0]) is None:
        return word.replace("|", " ")
    return f"<{cards[0]}>" if len(cards) == 1 else word  # It could mean either, so it is refused.


def _is_pack(lines: list[tuple[int, list[str]]], variant: Variant) -> bool:
    return len(lines) > variant.column_count and all(
        len(words) == 1 and _card(words[0]) is not None for _line, words in lines
    )


def _column_count(lines: list[tuple[int, list[str]]]) -> int:
    return sum(not _is_foundations(words) for _line, words in lines)


def _without_title(
    lines: list[tuple[int, list[str]]], variant: Variant
) -> list[tuple[int, list[str]]]:
    """Drop leading prose. A mistyped first column is not prose, and must get its complaint."""
    spare = _column_count(lines) - variant.column_count
    for first, (_line, words) in enumerate(lines):
        others = [word for word in words if _card(word) is None and word != _SECRET]
        mostly_cards = len(others) * 2 <= len(words)
        wordy = first < spare or any(len(word.strip("<>")) > 3 for word in others)
        if _is_foundations(words) or mostly_cards or not wordy:
            return lines[first:]
    return []


def _is_foundations(words: list[str]) -> bool:
    return bool(words) and words[0] in _FOUNDATION_WORDS


def _card(word: str) -> int | None:
    if word[:1] == "<" and word[-1] == ">":
        word = word[1:-1]
    word = word.replace("10", "T")
    if len(word) == 2 and word[0] in RANKS and word[1] in SUITS:
        return make_card(RANKS.index(word[0]) + 1, SUITS.index(word[1]))
    return None
