"""The answers to Hint, Nudge, Watch the solver and Auto Play."""

from ..moves import Move, parse_move
from .question import Answer
from .verdicts import LOSSES, YES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Self

    from .question import Json


class HintAnswer(Answer):
    """`moves` is a plan, or empty with no hint. `losing` is an obvious move proved to lose.

    `verdict` is on the position, and empty if none was sought.
    """

    ASK = "hint"

    def __init__(
        self, moves: "Sequence[Move]", verdict: str = "", losing: Move | None = None
    ) -> None:
        self.moves = moves
        self.verdict = verdict
        self.losing = losing
        self.winning = verdict == YES
        self.lost = verdict in LOSSES

    def to_json(self) -> "Json":
        return {
            "moves": [str(move) for move in self.moves],
            "verdict": self.verdict,
            "losing": str(self.losing or ""),
        }

    @classmethod
    def from_json(cls, data: "Json") -> "Self":
        moves = [parse_move(text) for text in data["moves"]]
        losing = parse_move(data["losing"]) if data["losing"] else None
        return cls(moves, data["verdict"], losing)


class FairHintAnswer(HintAnswer):
    ASK = "fair"


class FinishAnswer(HintAnswer):
    """`moves` is a whole winning line, or empty if none was found."""

    ASK = "finish"


class OwnGameAnswer(Answer):
    """How many `moves` the fair hints take to win from the deal. 0 if they do not win."""

    ASK = "own game"

    def __init__(self, moves: int) -> None:
        self.moves = moves

    def to_json(self) -> "Json":
        return {"moves": self.moves}

    @classmethod
    def from_json(cls, data: "Json") -> "Self":
        return cls(data["moves"])
