"""What a survey's verdicts say about all deals."""

from collections import Counter
from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from ..solver import UNKNOWN, UNWINNABLE, WINNABLE

_Z = NormalDist().inv_cdf(0.975)


class Tally(NamedTuple):
    deals: int
    won: int
    lost: int
    unknown: int

    @classmethod
    def of(cls, verdicts: Iterable[str]) -> "Tally":
        counts = Counter(verdicts)
        return cls(counts.total(), counts[WINNABLE], counts[UNWINNABLE], counts[UNKNOWN])

    @property
    def interval(self) -> tuple[float, float]:
        """The winnable share at 95%: the low end counts the unknown as lost, the high as won."""
        return wilson(self.won, self.deals)[0], wilson(self.won + self.unknown, self.deals)[1]


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% score interval, which stays honest near 0% and 100%."""
    centre = successes + _Z**2 / 2
    spread = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    scale = trials + _Z**2
    return max(0, (centre - spread) / scale), min(1, (centre + spread) / scale)
