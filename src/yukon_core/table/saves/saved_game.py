"""A game at the table, with what Undo does not restore, and its saved form."""

from ...game import Game
from ...moves import HOME, Move, parse_move
from ...variants import VARIANTS
from .store import format_document, is_count, require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .store import Document

_RESTART = "restart"


class SavedGame:
    def __init__(self, name: str, game: Game) -> None:
        self.name = name
        self.game = game
        self.seconds: dict[int, float] = {}
        """The time spent on each attempt, by its `Game.attempt_start`."""
        self.previous = ""
        """The name of the game that this one replaced, to which Undo leads back."""
        self.day = ""
        """The date, if this is a daily deal."""
        self.shown = [0, 0]
        """The cursors after the first and the last turn that the solver played, if it did."""
        self.from_link = False
        self._turns: list[str] = []

    @property
    def attempt_seconds(self) -> float:
        return self.seconds.get(self.game.attempt_start, 0)

    @property
    def helped_by_solver(self) -> bool:
        return self.game.attempt_start < self.shown[0] <= self.game.cursor

    @property
    def finished_by_solver(self) -> bool:
        """Whether the solver left the player nothing to do but send cards home."""
        since = self.game.turns[self.shown[1] : self.game.cursor]
        return self.helped_by_solver and all(turn[0].target == HOME for turn in since)

    @property
    def is_own_work(self) -> bool:
        """Whether the player made every move of this attempt."""
        return not self.helped_by_solver and not (self.from_link and not self.game.attempt_start)

    def play(self, moves: list[Move], *, by_solver: bool = False) -> None:
        self.game.play(*moves)
        self._note_turn("+".join([str(move) for move in moves]))
        if by_solver:
            cursor = self.game.cursor
            self.shown = [self.shown[0] if self.helped_by_solver else cursor, cursor]

    def restart(self) -> None:
        if self.game.move_count:
            self.game.restart()
            self.seconds[self.game.cursor] = 0
            self._note_turn(_RESTART)

    def attempt_turns(self) -> list[str]:
        """The turns from the deal to the present position, in notation."""
        return self._turns[self.game.attempt_start : self.game.cursor]

    def all_turns(self) -> str:
        return " ".join(self._turns)

    def to_text(self, now: int) -> str:
        game = self.game
        head = format_document(
            {
                "variant": game.variant.id,
                "deal": game.number,
                "cursor": game.cursor,
                "seconds": [[start, int(spent)] for start, spent in self.seconds.items()],
                "previous": self.previous,
                "day": self.day,
                "shown": self.shown,
                "from_link": self.from_link,
                "saved": now,
                "home": sum(game.position.foundations),
                "moves": game.move_count,
            }
        )
        # Notation needs no escaping, and `json` would make a long game's every move slower.
        return head[:-1] + ', "turns": "' + self.all_turns() + '"}'

    def _note_turn(self, text: str) -> None:
        self._turns[self.game.cursor - 1 :] = [text]
        first, last = self.shown
        self.shown = (
            [first, min(last, self.game.cursor - 1)] if first < self.game.cursor else [0, 0]
        )


def check_save(document: "Document") -> "Document":
    """Check a saved game's fields, which is quick, but not its moves."""
    for key in ("variant", "turns", "previous", "day"):
        require(isinstance(document.get(key), str))
    for key in ("deal", "cursor", "saved", "home", "moves"):
        require(is_count(document.get(key)))
    require(document["variant"] in VARIANTS and isinstance(document.get("seconds"), list))
    require(len(document["day"]) in (0, 10) and not document["day"].strip("0123456789-"))
    for pair in document["seconds"] + [document.get("shown")]:
        require(isinstance(pair, list) and len(pair) == 2 and all(map(is_count, pair)))
    return document


def restore(name: str, document: "Document") -> SavedGame:
    """Replay a saved game through the rules, whole, or raise ValueError."""
    check_save(document)
    game = Game(document["variant"], document["deal"])
    saved = SavedGame(name, game)
    saved._turns = document["turns"].split()
    parsed: dict[str, list[Move]] = {}
    for turn in saved._turns:
        if turn == _RESTART:
            game.restart()
            continue
        if turn not in parsed:
            parsed[turn] = parse_turn(turn)
        game.play(*parsed[turn])
    require(document["cursor"] <= len(game.turns) == len(saved._turns))
    game.go_to(document["cursor"])
    saved.seconds = dict(document["seconds"])
    saved.previous = document["previous"]
    saved.day = document["day"]
    saved.shown = document["shown"]
    saved.from_link = document.get("from_link") is True
    return saved


def parse_turn(text: str) -> list[Move]:
    moves = [parse_move(move) for move in text.split("+")]
    require("+".join([str(move) for move in moves]) == text)
    return moves
