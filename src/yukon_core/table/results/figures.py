"""A variant's running figures. They are kept up as things happen, to spare reading every row."""

from ..saves.store import count_in, part_in
from .attempts import GRADES, SOLVED, WON, DealRecord

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..saves.store import Document


def percent(part: int, whole: int) -> int:
    """Rounded, but 0 and 100 are only for none and all."""
    rounded = (200 * part + whole) // (2 * whole) if whole else 0
    return max(1, min(rounded, 99)) if 0 < part < whole else rounded


class Count:
    """Of deals. `solved` ones were finished by the solver, and never won by the player."""

    def __init__(self, document: "Document") -> None:
        self.played = count_in(document, "played", 0)
        self.won = count_in(document, "won", 0)
        self.won_alone = count_in(document, "won_alone", 0)
        self.solved = count_in(document, "solved", 0)

    def add(self, record: DealRecord, times: int) -> None:
        outcome = record.outcome
        self.played += times
        self.won += times * (outcome == WON)
        self.won_alone += times * record.won_alone
        self.solved += times * (outcome == SOLVED)


class Best:
    """The least `value` so far, or 0. `began` is its attempt's, and `beat` the best before it."""

    def __init__(self, document: "Document") -> None:
        self.value = count_in(document, "value", 0)
        self.began = count_in(document, "began", 0)
        self.beat = count_in(document, "beat", 0)

    def offer(self, value: int, began: int, beat: int) -> None:
        if value and (not self.value or value < self.value):
            self.value, self.began, self.beat = value, began, beat


class Streak:
    """`deal` is the last one moved in, dailies aside. `changed` is when it last grew or broke."""

    def __init__(self, document: "Document") -> None:
        self.length = count_in(document, "length", 0)
        self.longest = count_in(document, "longest", 0)
        self.deal = count_in(document, "deal", 0)
        self.changed = count_in(document, "changed", 0)

    def go_on(self, deal: int, length: int, now: int) -> None:
        if length != self.length:
            self.changed = max(now, self.changed + 1)
        self.deal, self.length = deal, length
        self.longest = max(self.longest, length)

    def take_in(self, other: "Streak", we_know_more: bool, they_know_more: bool) -> None:
        """That of the side which knows all the deals stands. Clocks cannot tell which that is.

        If each has played apart, their streaks cannot be added up, and the longer stands.
        """
        self.longest = max(self.longest, other.longest)
        ours, theirs = [(each.length, each.changed, each.deal) for each in (self, other)]
        if we_know_more == they_know_more:
            is_theirs = theirs > ours if we_know_more else theirs[1:] > ours[1:]
        else:
            is_theirs = they_know_more
        if is_theirs:
            self.length, self.changed, self.deal = theirs


class Figures:
    def __init__(self, document: "Document") -> None:
        self.all = Count(part_in(document, "all"))
        self.by_grade = {grade: Count(part_in(document, grade)) for grade in GRADES if grade}
        self.best_time = Best(part_in(document, "best_time"))
        self.fewest_moves = Best(part_in(document, "fewest_moves"))
        self.streak = Streak(part_in(document, "streak"))

    def replace(self, old: DealRecord | None, new: DealRecord, *, just_now: bool = False) -> None:
        for record, times in ((old, -1), (new, 1)):
            if record:
                self.all.add(record, times)
                if record.grade:
                    self.by_grade[record.grade].add(record, times)
        for won in new.attempts:
            if won.sets_bests:
                for best, value in ((self.best_time, won.seconds), (self.fewest_moves, won.moves)):
                    best.offer(value, won.began, best.value if just_now else 0)

    def take_in_bests(self, other: "Figures") -> None:
        pairs = (self.best_time, other.best_time), (self.fewest_moves, other.fewest_moves)
        for ours, theirs in pairs:
            ours.offer(theirs.value, theirs.began, theirs.beat)

    def to_document(self) -> "Document":
        parts: dict[str, object] = {"all": self.all, "streak": self.streak}
        parts.update(self.by_grade, best_time=self.best_time, fewest_moves=self.fewest_moves)
        return {name: dict(part.__dict__) for name, part in parts.items()}
