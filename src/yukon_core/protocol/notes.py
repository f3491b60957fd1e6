"""What one adviser hands to the next. The page only carries it."""

from ..moves import Move, parse_move
from .question import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Self

    from .question import Json


class Notes:
    """`line` wins after `won` turns of the `game`, and begins with the `plan` last hinted there.

    After `lost` turns the game is proved lost. Each number is -1 if no such turn is known.
    `reviewed` is the game last reviewed, which may be another, and `searches` the work done on it.
    """

    def __init__(
        self,
        game: Question,
        won: int,
        line: list[Move],
        plan: "Sequence[Move]",
        lost: int,
        reviewed: Question | None,
        searches: str,
    ) -> None:
        self.game = game
        self.won = won
        self.line = line
        self.plan = plan
        self.lost = lost
        self.reviewed = reviewed
        self.searches = searches

    def to_json(self) -> "Json":
        return {
            "game": self.game.to_json(),
            "won": self.won,
            "line": " ".join(map(str, self.line)),
            "plan": len(self.plan),
            "lost": self.lost,
            "reviewed": self.reviewed and self.reviewed.to_json(),
            "searches": self.searches,
        }

    @classmethod
    def from_json(cls, data: "Json") -> "Self":
        game, line = Question.from_json(data["game"]), list(map(parse_move, data["line"].split()))
        plan, reviewed = (
            line[: data["plan"]],
            data["reviewed"] and Question.from_json(data["reviewed"]),
        )
        return cls(game, data["won"], line, plan, data["lost"], reviewed, data["searches"])
