"""The answers to Hint and Review, and the notes that one worker hands to the next."""

from app.worker.protocol import LOSSES, YES, Answer, Question
from yukon_core.language import Sentence
from yukon_core.moves import Move, parse_move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Self

    from app.worker.protocol import Json


BAD_LUCK = "bad luck"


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
