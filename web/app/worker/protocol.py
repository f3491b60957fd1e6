"""What the page and a worker say to each other: questions, answers and verdicts."""

from collections.abc import Callable
from typing import Self

from app.types import Document
from yukon_core.moves import Move, parse_move
from yukon_core.origin import Origin
from yukon_core.variants import VARIANTS

YES, NO_LONGER, NEVER, NO, UNSURE = "yes", "no longer", "never", "no", "unsure"
LOSSES = (NO_LONGER, NEVER, NO)


def running_time(now: Callable[[], float], longest_gap: float) -> Callable[[], float]:
    """A clock that gains at most `longest_gap` between readings, and so leaves out a suspension."""
    last, suspended = now(), 0.0

    def read() -> float:
        nonlocal last, suspended
        before, last = last, now()
        if last - before > longest_gap:
            suspended += last - before - longest_gap
        return last - suspended

    return read


class Packet:
    """It travels as JSON, field by field."""

    def to_json(self) -> Document:
        return {name: _packed(value) for name, value in self.__dict__.items()}

    @classmethod
    def from_json(cls, data: Document) -> Self:
        packet = object.__new__(cls)
        for name, value in data.items():
            setattr(packet, name, _unpacked(value))
        return packet


def _packed(value: object) -> object:
    if isinstance(value, (list, tuple)):
        return [_packed(each) for each in value]
    if isinstance(value, Origin):
        return {"variant": value.variant.id, "deal": value.number, "board": value.board}
    return {"move": str(value)} if isinstance(value, Move) else value


def _unpacked(data: object) -> object:
    if isinstance(data, list):
        return [_unpacked(each) for each in data]
    if isinstance(data, dict) and "variant" in data:
        return Origin(VARIANTS[data["variant"]], data["deal"], data["board"])
    return parse_move(data["move"]) if isinstance(data, dict) else data


class Question(Packet):
    """`ask` is the `ASK` of the answer that is wanted, and `turns` the attempt, in notation."""

    def __init__(self, ask: str, origin: Origin, turns: str, seconds: float) -> None:
        self.ask = ask
        self.origin = origin
        self.turns = turns
        self.seconds = seconds


class Answer(Packet):
    """Each kind of question has a class of answer, which both ends name."""

    ASK = ""


class VerdictAnswer(Answer):
    ASK = "verdict"

    def __init__(self, verdict: str) -> None:
        self.verdict = verdict


class WayBackAnswer(Answer):
    """The most `turns` known to leave a win, or -1, and whether one more is `proved` to lose."""

    ASK = "back"

    def __init__(self, turns: int, proved: bool) -> None:
        self.turns = turns
        self.proved = proved
