"""The answers to Hint and Show me."""

from ..language import Sentence
from ..moves import Move, parse_move
from .question import Answer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Self

    from .question import Json


class HintAnswer(Answer):
    """With no hint, `moves` is empty and `reason` is None. `lost` is only ever a proof."""

    ASK = "hint"

    def __init__(
        self, moves: list[Move], reason: Sentence | None, winning: bool = False, lost: bool = False
    ) -> None:
        self.moves = moves
        self.reason = reason
        self.winning = winning
        self.lost = lost

    def to_json(self) -> "Json":
        return {
            "moves": [str(move) for move in self.moves],
            "reason": str(self.reason or ""),
            "sentence": self.reason and self.reason.to_json(),
            "winning": self.winning,
            "lost": self.lost,
        }

    @classmethod
    def from_json(cls, data: "Json") -> "Self":
        moves = [parse_move(text) for text in data["moves"]]
        reason = Sentence.from_json(data["sentence"]) if data["sentence"] else None
        return cls(moves, reason, data["winning"], data["lost"])


class FairHintAnswer(HintAnswer):
    ASK = "fair"
