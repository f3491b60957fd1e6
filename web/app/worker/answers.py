"""The answers that hold moves: to Hint, to Auto Play and to Review."""

from collections.abc import Sequence
from typing import Self

from app.types import Document
from app.worker.protocol import LOSSES, YES, Answer
from yukon_core.language import Sentence
from yukon_core.moves import Move, parse_move

BAD_LUCK = "bad luck"


class HintAnswer(Answer):
    """`moves` is a plan, or empty with no hint. `losing` is an obvious move proved to lose.

    `verdict` is on the position, and empty if none was sought.
    """

    ASK = "hint"

    def __init__(
        self, moves: Sequence[Move], verdict: str = "", losing: Move | None = None
    ) -> None:
        self.moves = moves
        self.verdict = verdict
        self.losing = losing
        self.winning = verdict == YES
        self.lost = verdict in LOSSES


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


class Moment:
    """In position `index`, `move` loses and `better` does not. `blame` is "" if it was not played.

    `played` names the move, and `finding` and `evidence` say whose fault it was, which gives
    nothing away. `reason`, the `places` of the cards that it names, and `advice` are the answer.
    """

    def __init__(self, data: Document) -> None:
        self.data = data
        self.index: int = data["index"]
        self.move = parse_move(data["move"])
        self.better = [parse_move(text) for text in data["better"]]
        self.blame: str = data["blame"]
        self.places: list[tuple[int, int]] = [(column, at) for column, at in data["places"]]
        self.played, self.advice = map(Sentence.from_json, data["said"][:2])
        self.reason, self.finding, self.evidence = [
            Sentence.from_json(said) if said else None for said in data["said"][2:]
        ]


class ReviewAnswer(Answer):
    """What was known when the question's seconds ran out. Until it is `done`, ask again for more.

    Positions up to `last_winnable` can be won, and those from `first_lost` on cannot.
    """

    ASK = "review"
    PATIENCE = 8
    """Seconds for each deck, after which the light worker is asked no more."""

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

    def to_json(self) -> Document:
        return self.__dict__ | {"moments": [moment.data for moment in self.moments]}

    @classmethod
    def from_json(cls, data: Document) -> Self:
        moments = [Moment(moment) for moment in data["moments"]]
        return cls(data["last_winnable"], data["first_lost"], moments, data["done"])
