"""The days whose daily deal was won."""

from ..days import day_number
from ..saves.store import count_in, require, text_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..saves.store import Document

DAYS, STARS = "days:", "stars:"
"""The records tell which days were won alone. Before a reset, those are noted as stars."""
_LAST_DAY = day_number("9999-12-31")


class Calendar:
    """`won` has a 1 or a 0 for each day from the `first`, which is a day's number."""

    def __init__(self, document: "Document") -> None:
        self.first = count_in(document, "first", 0)
        self.won = text_in(document, "won")
        require(not self.won.strip("01") and self.first + len(self.won) <= _LAST_DAY + 1)

    def has(self, day: str) -> bool:
        index = day_number(day) - self.first
        return index >= 0 and self.won[index : index + 1] == "1"

    def streak(self, today: str) -> int:
        """The days won in a row, up to today or, while today's is still to play, yesterday."""
        end = day_number(today) - self.first + self.has(today)
        return end - len(self.won[:end].rstrip("1")) if 0 < end <= len(self.won) else 0

    @property
    def longest_streak(self) -> int:
        return max(map(len, self.won.split("0")))

    def numbers(self) -> list[int]:
        return [self.first + index for index, mark in enumerate(self.won) if mark == "1"]

    def add(self, numbers: list[int]) -> None:
        if days := set(self.numbers() + numbers):
            self.first = min(days)
            self.won = "".join(["01"[day in days] for day in range(self.first, max(days) + 1)])

    def to_document(self) -> "Document":
        return {"first": self.first, "won": self.won}
