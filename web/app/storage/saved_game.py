"""A game with the facts that Undo does not restore, as it is played and as it is written down."""

from app.days import is_day
from app.storage.store import (
    NewerFormatError,
    count_in,
    is_count,
    list_in,
    require,
    text_in,
    with_parts,
)
from app.types import Document
from yukon_core.endings import could_all_go_home
from yukon_core.game import Game
from yukon_core.moves import HOME, Move, parse_move
from yukon_core.origin import Origin, checksum
from yukon_core.position import Position
from yukon_core.variants import VARIANTS, Variant

# Who made a turn. Format 1 did not tell the player's turns from hints, so those are UNRECORDED.
PLAYER, HINT, SOLVER, LINK, UNRECORDED = "p", "h", "s", "l", "u"
RESTART = "restart"
_SIGNS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%()*+,-.:;=?@^_{|}"
_LONGEST_BOARD = 2000


class Transcript:
    """docs/contributing/save-format.md explains the fields."""

    def __init__(self, name: str, document: Document) -> None:
        self.name = name
        self.variant = known_variant(text_in(document, "variant"))
        self.deal = count_in(document, "deal")
        board = text_in(document, "board") if "board" in document else ""
        self.origin = Origin(self.variant, self.deal, board)
        self.turns = text_in(document, "turns")
        self.makers = text_in(document, "makers")
        self._trail = text_in(document, "trail") if "trail" in document else ""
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
    def trail(self) -> str:
        return self._trail or trail_of(self.turns)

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

    def take_in_times(self, attempts: list[Document]) -> None:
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
        if self._trail:
            document["trail"] = self._trail
        if self.origin.board:
            document["board"] = self.origin.board
        if named:
            document["name"] = self.name
        # These need no escaping.
        return with_parts(document, {"makers": f'"{self.makers}"', "turns": '"' + self.turns + '"'})


def trail_of(turns: str) -> str:
    """A sign for each turn. Those of all turns ever played show which game came of which."""
    return "".join([_SIGNS[checksum(turn) % len(_SIGNS)] for turn in turns.split()])


def known_variant(variant_id: str) -> Variant:
    if variant_id not in VARIANTS:
        require(variant_id and not variant_id.strip("abcdefghijklmnopqrstuvwxyz-"))
        raise NewerFormatError
    return VARIANTS[variant_id]


def attempt_rows(seconds: dict[int, float], began: dict[int, int]) -> list[Document]:
    return [
        {"start": start, "seconds": int(seconds.get(start, 0)), "began": began.get(start, 0)}
        for start in sorted(set(seconds) | set(began))
        if seconds.get(start, 0) >= 1 or began.get(start)
    ]


class SavedGame:
    def __init__(self, name: str, game: Game) -> None:
        self.name = name
        self.game = game
        self.seconds: dict[int, float] = {}
        """The time spent on each attempt, by its `Game.attempt_start`."""
        self.began: dict[int, int] = {}
        """Likewise, when the player first moved in it."""
        self.makers = ""
        """A letter for each turn."""
        self.trail = ""
        """Of every turn that was played, even if undone. A copy has none until it is played on."""
        self.previous = ""
        """The name of the game that this one replaced, to which Undo leads back."""
        self.day = ""
        """The date, if this is a daily deal."""
        self.from_link = False
        """Whether this is a copy of somebody's game, and not the player's own."""
        self._turns: list[str] = []

    @property
    def attempt_seconds(self) -> float:
        return self.seconds.get(self.game.attempt_start, 0)

    @property
    def attempt_began(self) -> int:
        """0 until the player has moved."""
        return self.began.get(self.game.attempt_start, 0)

    @property
    def attempt_makers(self) -> str:
        return self.makers[self.game.attempt_start : self.game.cursor]

    @property
    def helped_by_solver(self) -> bool:
        return SOLVER in self.attempt_makers

    @property
    def finished_by_solver(self) -> bool:
        """If it left nothing to do but send cards home, no idle move makes that the player's."""
        left = self.left_by(SOLVER)
        return self._only_sent_home_since(SOLVER) or bool(left and could_all_go_home(left))

    @property
    def finished_by_link(self) -> bool:
        """A friend who left no card to turn, or only the way home, has done the winning."""
        left = self.left_by(LINK)
        return self._only_sent_home_since(LINK) or bool(left and not any(left.hidden))

    def left_by(self, maker: str) -> Position | None:
        """The position after this maker's last turn of the attempt."""
        after = self.attempt_makers.rfind(maker) + 1
        return self.game.positions[self.game.attempt_start + after] if after else None

    @property
    def is_the_players_win(self) -> bool:
        return self.game.position.won and not (self.finished_by_solver or self.finished_by_link)

    @property
    def counts(self) -> bool:
        """Whether the records take note of it."""
        return not (self.game.origin.board or self.finished_by_link)

    @property
    def is_own_work(self) -> bool:
        """Whether no hint, solver or link is known to have made a turn of this attempt."""
        return not self.attempt_makers.strip(PLAYER + UNRECORDED)

    def play(self, moves: list[Move], maker: str = PLAYER) -> None:
        self.game.play(*moves)
        self._note_turn("+".join([str(move) for move in moves]), maker)

    def restart(self) -> None:
        if self.game.move_count:
            self.game.restart()
            self.seconds[self.game.cursor] = self.began[self.game.cursor] = 0
            self._note_turn(RESTART, PLAYER)

    def begin_attempt(self, when: int) -> None:
        self.began[self.game.attempt_start] = when

    def add_time(self, seconds: float) -> None:
        """An attempt's time runs from its first move to its win."""
        game = self.game
        if seconds and (game.move_count or self.attempt_seconds) and not game.position.won:
            self.seconds[game.attempt_start] = self.attempt_seconds + seconds

    def take_in_time(self, seconds: dict[int, float]) -> None:
        """Another tab on the same game may have counted more."""
        for start, spent in seconds.items():
            self.seconds[start] = max(spent, self.seconds.get(start, 0))

    def attempt(self, end: int) -> "SavedGame":
        """A copy of the attempt that leads to the cursor `end`, with its makers and its time."""
        copy = SavedGame(self.name, self.game.attempt(end))
        start = end - copy.game.cursor
        copy._turns, copy.makers = self._turns[start:end], self.makers[start:end]
        copy.seconds = {0: self.seconds.get(start, 0)}
        copy.day, copy.from_link = self.day, self.from_link
        return copy

    def attempt_text(self) -> str:
        """The turns from the deal to the present position, in notation."""
        return " ".join(self._turns[self.game.attempt_start : self.game.cursor])

    def all_turns(self) -> str:
        return " ".join(self._turns)

    def transcript(self, now: int) -> Transcript:
        game = self.game
        document = {
            "variant": game.variant.id,
            "deal": game.origin.number,
            "board": game.origin.board,
            "turns": "",
            "makers": "",
            "trail": self.trail,
            "cursor": game.cursor,
            "attempts": attempt_rows(self.seconds, self.began),
            "previous": self.previous,
            "day": self.day,
            "from_link": self.from_link,
            "saved": now,
            "home": sum(game.position.foundations),
            "moves": game.move_count,
        }
        transcript = Transcript(self.name, document)
        # These need no checking, which would cost a long game's every move.
        transcript.turns, transcript.makers = self.all_turns(), self.makers
        return transcript

    def _only_sent_home_since(self, maker: str) -> bool:
        last = self.attempt_makers.rfind(maker)
        rest = self.game.turns[self.game.attempt_start + last + 1 : self.game.cursor]
        return last >= 0 and all(move.target == HOME for turn in rest for move in turn)

    def _note_turn(self, text: str, maker: str) -> None:
        self.trail = (self.trail or trail_of(self.all_turns())) + trail_of(text)
        self._turns[self.game.cursor - 1 :] = [text]
        self.makers = self.makers[: self.game.cursor - 1] + maker


def replayed(transcript: Transcript) -> SavedGame:
    """Play a transcript through the rules, whole, or raise ValueError."""
    game = Game.from_origin(transcript.origin)
    saved = SavedGame(transcript.name, game)
    saved._turns = transcript.turns.split()
    parsed: dict[str, list[Move]] = {}
    for turn in saved._turns:
        if turn == RESTART:
            game.restart()
            continue
        if turn not in parsed:
            parsed[turn] = parse_turn(turn)
        game.play(*parsed[turn])
    require(transcript.cursor <= len(game.turns) == len(saved._turns) == len(transcript.makers))
    game.go_to(transcript.cursor)
    require(transcript.won == game.position.won)
    saved.seconds, saved.began = dict(transcript.seconds), dict(transcript.began)
    saved.makers, saved.trail = transcript.makers, transcript.trail
    saved.previous = transcript.previous
    saved.day = transcript.day
    saved.from_link = transcript.from_link
    return saved


def parse_turn(text: str) -> list[Move]:
    moves = [parse_move(move) for move in text.split("+")]
    require("+".join([str(move) for move in moves]) == text)
    return moves
