"""What the page and a worker say to each other: a question, the reports, and the verdicts."""

from yukon_core.origin import Origin
from yukon_core.variants import VARIANTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Self, TypedDict

    Json = dict[str, Any]

    class Report(TypedDict, total=False):
        """From a worker. With no `answer`, `ready` or `error`, it is only a sign of life."""

        ready: bool
        error: str
        id: int
        seconds: float
        """Of thought on that question so far."""
        answer: Json
        notes: Json


YES, NO_LONGER, NEVER, NO, UNSURE = "yes", "no longer", "never", "no", "unsure"
LOSSES = (NO_LONGER, NEVER, NO)


def running_time(now: "Callable[[], float]", longest_gap: float) -> "Callable[[], float]":
    """A clock that gains at most `longest_gap` between readings, and so leaves out a suspension."""
    last, suspended = now(), 0.0

    def read() -> float:
        nonlocal last, suspended
        before, last = last, now()
        if last - before > longest_gap:
            suspended += last - before - longest_gap
        return last - suspended

    return read


class Question:
    """`ask` is the `ASK` of the answer that is wanted, and `turns` the attempt, in notation."""

    def __init__(self, ask: str, origin: Origin, turns: str, seconds: float) -> None:
        self.ask = ask
        self.origin = origin
        self.turns = turns
        self.seconds = seconds

    def to_json(self) -> "Json":
        return {
            "ask": self.ask,
            "variant": self.origin.variant.id,
            "deal": self.origin.number,
            "board": self.origin.board,
            "turns": self.turns,
            "seconds": self.seconds,
        }

    @classmethod
    def from_json(cls, data: "Json") -> "Self":
        origin = Origin(VARIANTS[data["variant"]], data["deal"], data.get("board", ""))
        return cls(data["ask"], origin, data["turns"], data.get("seconds", 0))


class LastTurns:
    """Both ends of a link keep the turns last asked about, so a request brings only the new ones.

    It says how many of the old are `kept`. Without that, its turns are the whole attempt.
    """

    def __init__(self) -> None:
        self._turns: list[str] = []

    def abridge(self, request: "Json", turns: list[str]) -> "Json":
        last, self._turns = self._turns, turns
        kept = min(len(last), len(turns))
        if last[:kept] != turns[:kept]:
            kept = next(n for n in range(kept) if last[n] != turns[n])
        return request | {"kept": kept, "turns": " ".join(turns[kept:])}

    def restore(self, request: "Json") -> "Json":
        """Every request must pass through here in its turn, even one that is soon dropped."""
        if "kept" not in request:
            return request
        self._turns[request["kept"] :] = request["turns"].split()
        return request | {"turns": " ".join(self._turns)}


class Answer:
    """Each kind of question has a class of answer, which both ends name."""

    ASK = ""

    def to_json(self) -> "Json":
        raise NotImplementedError

    @classmethod
    def from_json(cls, data: "Json") -> "Self":
        raise NotImplementedError


class VerdictAnswer(Answer):
    ASK = "verdict"

    def __init__(self, verdict: str) -> None:
        self.verdict = verdict

    def to_json(self) -> "Json":
        return {"verdict": self.verdict}

    @classmethod
    def from_json(cls, data: "Json") -> "Self":
        return cls(data["verdict"])


class WayBackAnswer(Answer):
    """The most `turns` known to leave a win, or -1, and whether one more is `proved` to lose."""

    ASK = "back"

    def __init__(self, turns: int, proved: bool) -> None:
        self.turns = turns
        self.proved = proved

    def to_json(self) -> "Json":
        return {"turns": self.turns, "proved": self.proved}

    @classmethod
    def from_json(cls, data: "Json") -> "Self":
        return cls(data["turns"], data["proved"])
