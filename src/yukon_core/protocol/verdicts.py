"""The answers to “Can I still win?” and “Take me back”."""

from .question import Answer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Self

    from .question import Json

YES, NO_LONGER, NEVER, NO, UNSURE = "yes", "no longer", "never", "no", "unsure"
LOSSES = (NO_LONGER, NEVER, NO)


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
