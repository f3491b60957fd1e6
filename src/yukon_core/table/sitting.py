"""A game at the table, with what Undo does not restore, and its saved form."""

from ..game import Game
from ..moves import Move, parse_move
from ..variants import VARIANTS
from .store import format_document, is_count, require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .store import Document

_RESTART = "restart"


class Sitting:
    def __init__(self, name: str, game: Game) -> None:
        self.name = name
        self.game = game
        self.seconds: dict[int, float] = {}
        """The time spent on each attempt, by its `Game.attempt_start`."""
        self.previous = ""
        """The name of the game that this one replaced, to which Undo leads back."""
        self.day = ""
        """The date, if this is a daily deal."""
        self.shown_at = 0
        """The cursor at which the solver had finished the game, if it did."""
        self.from_link = False
        self._turns: list[str] = []

    @property
    def attempt_seconds(self) -> float:
        return self.seconds.get(self.game.attempt_start, 0)

    @property
    def finished_by_solver(self) -> bool:
        return self.game.attempt_start < self.shown_at <= self.game.cursor

    def play(self, moves: list[Move]) -> None:
        self.game.play(*moves)
        self._note_turn("+".join([str(move) for move in moves]))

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
                "shown_at": self.shown_at,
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
        if self.shown_at >= self.game.cursor:
            self.shown_at = 0


def check_save(document: "Document") -> "Document":
    """Check a saved game's fields, which is quick, but not its moves."""
    for key in ("variant", "turns", "previous", "day"):
        require(isinstance(document.get(key), str))
    for key in ("deal", "cursor", "shown_at", "saved", "home", "moves"):
        require(is_count(document.get(key)))
    require(document["variant"] in VARIANTS and isinstance(document.get("seconds"), list))
    require(len(document["day"]) in (0, 10) and not document["day"].strip("0123456789-"))
    for pair in document["seconds"]:
        require(isinstance(pair, list) and len(pair) == 2 and all(map(is_count, pair)))
    return document


def restore(name: str, document: "Document") -> Sitting:
    """Replay a saved game through the rules, whole, or raise ValueError."""
    check_save(document)
    game = Game(document["variant"], document["deal"])
    sitting = Sitting(name, game)
    sitting._turns = document["turns"].split()
    parsed: dict[str, list[Move]] = {}
    for turn in sitting._turns:
        if turn == _RESTART:
            game.restart()
            continue
        if turn not in parsed:
            parsed[turn] = parse_turn(turn)
        game.play(*parsed[turn])
    require(document["cursor"] <= len(game.turns) == len(sitting._turns))
    game.go_to(document["cursor"])
    sitting.seconds = dict(document["seconds"])
    sitting.previous = document["previous"]
    sitting.day = document["day"]
    sitting.shown_at = document["shown_at"]
    sitting.from_link = document.get("from_link") is True
    return sitting


def parse_turn(text: str) -> list[Move]:
    moves = [parse_move(move) for move in text.split("+")]
    require("+".join([str(move) for move in moves]) == text)
    return moves
