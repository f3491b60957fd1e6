"""A game as it is written down. Its fields are checked, but its moves are not replayed."""

from ...origin import Origin
from ...variants import VARIANTS, Variant
from ..days import is_day
from .store import NewerFormatError, count_in, is_count, list_in, require, text_in, with_parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .store import Document

# Who made a turn. Format 1 did not tell the player's turns from hints, so those are UNRECORDED.
PLAYER, HINT, SOLVER, LINK, UNRECORDED = "p", "h", "s", "l", "u"
RESTART = "restart"
_LONGEST_BOARD = 2000


class Transcript:
    """docs/save-format.md explains the fields."""

    def __init__(self, name: str, document: "Document") -> None:
        self.name = name
        self.variant = known_variant(text_in(document, "variant"))
        self.deal = count_in(document, "deal")
        board = text_in(document, "board") if "board" in document else ""
        self.origin = Origin(self.variant, self.deal, board)
        self.turns = text_in(document, "turns")
        self.makers = text_in(document, "makers")
        self.cursor = count_in(document, "cursor")
        self.previous = text_in(document, "previous")
        self.day = text_in(document, "day")
        self.from_link = document.get("from_link") is True
        self.saved = count_in(document, "saved")
        self.home = count_in(document, "home")
        self.moves = count_in(document, "moves")
        self.seconds: dict[int, float] = {}
        self.began: dict[int, int] = {}
        for attempt in list_in(document, "attempts", dict):
            start = count_in(attempt, "start")
            self.seconds[start] = count_in(attempt, "seconds")
            self.began[start] = count_in(attempt, "began")
        require(bool(self.deal) != bool(board) and len(board) < _LONGEST_BOARD)
        require(not self.day or is_day(self.day))
        require(not self.makers.strip(PLAYER + HINT + SOLVER + LINK + UNRECORDED))
        require(not self.turns.strip("0123456789-fx+ " + RESTART))

    @property
    def won(self) -> bool:
        return self.home == 52 * self.variant.decks

    @property
    def is_unfinished(self) -> bool:
        """A board is the player's own making even before its first move."""
        return bool(self.turns or self.origin.board) and not self.won

    @property
    def attempt_start(self) -> int:
        played = self.turns.split()[: self.cursor] if RESTART in self.turns else []
        return max([n + 1 for n, turn in enumerate(played) if turn == RESTART], default=0)

    @property
    def attempt_began(self) -> int:
        """When the attempt at the cursor began, which is how the records know it."""
        return self.began.get(self.attempt_start, 0)

    def end_of(self, began: int) -> int | None:
        """The cursor at the last turn of the attempt that began then, if it is still here."""
        turns = self.turns.split() + [RESTART]
        for start, when in self.began.items():
            if when == began and start < len(turns) and turns[start - 1] == RESTART:
                return turns.index(RESTART, start)
        return None

    def continues(self, other: "Transcript") -> bool:
        """Whether this is the same game as another, as far along or farther."""
        return (
            (self.origin, self.from_link) == (other.origin, other.from_link)
            and (not other.turns or (self.turns + " ").startswith(other.turns + " "))
            and self.makers.startswith(other.makers)
        )

    def without_time(self) -> object:
        began = {start: when for start, when in self.began.items() if when}
        return self.turns, self.makers, self.cursor, self.previous, self.day, began

    def take_in_times(self, attempts: "list[Document]") -> None:
        """Those of an attempt that has since been replaced are passed over."""
        for attempt in attempts:
            start, seconds = attempt.get("start", -1), attempt.get("seconds", -1)
            is_sound = is_count(start) and is_count(seconds)
            if is_sound and attempt.get("began") == self.began.setdefault(start, 0):
                self.seconds[start] = max(seconds, self.seconds.get(start, 0))

    def to_text(self, *, named: bool = False) -> str:
        document: Document = {
            "variant": self.variant.id,
            "deal": self.deal,
            "cursor": self.cursor,
            "attempts": attempt_rows(self.seconds, self.began),
            "previous": self.previous,
            "day": self.day,
            "from_link": self.from_link,
            "saved": self.saved,
            "home": self.home,
            "moves": self.moves,
        }
        if self.origin.board:
            document["board"] = self.origin.board
        if named:
            document["name"] = self.name
        # These need no escaping.
        return with_parts(document, {"makers": f'"{self.makers}"', "turns": '"' + self.turns + '"'})


def known_variant(variant_id: str) -> Variant:
    if variant_id not in VARIANTS:
        require(variant_id and not variant_id.strip("abcdefghijklmnopqrstuvwxyz-"))
        raise NewerFormatError
    return VARIANTS[variant_id]


def attempt_rows(seconds: dict[int, float], began: dict[int, int]) -> "list[Document]":
    return [
        {"start": start, "seconds": int(seconds.get(start, 0)), "began": began.get(start, 0)}
        for start in sorted(set(seconds) | set(began))
        if seconds.get(start, 0) >= 1 or began.get(start)
    ]
