"""The answer to Review. Positions are counted by the turns that lead to them."""

from ..language import Sentence
from ..moves import Move, parse_move
from .question import Answer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Self

    from .question import Json

BAD_LUCK = "bad luck"


class Moment:
    """In position `index`, `move` loses and `better` does not. `blame` is "" if it was not played.

    `played` names the move, and `finding` and `evidence` say whose fault it was, which gives
    nothing away. `reason`, the `places` of the cards that it names, and `advice` are the answer.
    """

    def __init__(
        self,
        index: int,
        move: Move,
        better: list[Move],
        blame: str,
        places: list[tuple[int, int]],
        *,
        played: Sentence,
        advice: Sentence,
        reason: Sentence | None,
        finding: Sentence | None = None,
        evidence: Sentence | None = None,
    ) -> None:
        self.index = index
        self.move = move
        self.better = better
        self.blame = blame
        self.places = places
        self.played = played
        self.advice = advice
        self.reason = reason
        self.finding = finding
        self.evidence = evidence

    def to_json(self) -> "Json":
        return {
            "index": self.index,
            "move": str(self.move),
            "better": [str(move) for move in self.better],
            "blame": self.blame,
            "places": [list(place) for place in self.places],
            "played": self.played.to_json(),
            "advice": self.advice.to_json(),
            "reason": self.reason and self.reason.to_json(),
            "finding": self.finding and self.finding.to_json(),
            "evidence": self.evidence and self.evidence.to_json(),
        }

    @classmethod
    def from_json(cls, data: "Json") -> "Self":
        return cls(
            data["index"],
            parse_move(data["move"]),
            [parse_move(text) for text in data["better"]],
            data["blame"],
            [(column, index) for column, index in data["places"]],
            played=Sentence.from_json(data["played"]),
            advice=Sentence.from_json(data["advice"]),
            reason=data["reason"] and Sentence.from_json(data["reason"]),
            finding=data["finding"] and Sentence.from_json(data["finding"]),
            evidence=data["evidence"] and Sentence.from_json(data["evidence"]),
        )


class ReviewAnswer(Answer):
    """What was known when the question's seconds ran out. Until it is `done`, ask again for more.

    Positions up to `last_winnable` can be won, and those from `first_lost` on cannot.
    """

    ASK = "review"

    def __init__(
        self, last_winnable: int, first_lost: int, moments: list[Moment], done: bool
    ) -> None:
        self.last_winnable = last_winnable
        self.first_lost = first_lost
        self.moments = moments
        self.done = done

    @property
    def loss(self) -> Moment | None:
        """The move that lost, once it is judged."""
        return self.moments[0] if self.moments and self.moments[0].blame else None

    def to_json(self) -> "Json":
        return {
            "last_winnable": self.last_winnable,
            "first_lost": self.first_lost,
            "moments": [moment.to_json() for moment in self.moments],
            "done": self.done,
        }

    @classmethod
    def from_json(cls, data: "Json") -> "Self":
        moments = [Moment.from_json(moment) for moment in data["moments"]]
        return cls(data["last_winnable"], data["first_lost"], moments, data["done"])
