"""The rows of the records, and the running figures that follow from them.

There is a row for each deal played, holding one for each finished attempt. A century of play must
fit in a browser's storage, so a row is stored as bare numbers, whose order is known only here.
"""

import json

from app.storage.saved_game import UNRECORDED, SavedGame
from app.storage.store import count_in, part_in, require
from app.types import Document
from yukon_core.deals import LAST_DEAL

# How an attempt ended. The greater is the better.
GIVEN_UP, SOLVED, WON = range(3)

# Who made its moves. Format 1 knew of the solver and of links, but not of hints.
HELPED, PERHAPS_ALONE, ALONE = range(3)

GRADES = (None, "easy", "medium", "hard")

_NUMBERS_IN_AN_ATTEMPT = 7
_ATTEMPT = " ".join(["{}"] * _NUMBERS_IN_AN_ATTEMPT)
_LARGEST = 10**12


class Attempt:
    """`began` tells it from the deal's others. `left` counts the cards that were not home.

    Format 1 kept less, so `moves` or `seconds` may be 0 for not known.
    """

    def __init__(
        self, began: int, outcome: int, help: int, left: int, hidden: int, moves: int, seconds: int
    ) -> None:
        self.began = began
        self.outcome = outcome
        self.help = help
        self.left = left
        self.hidden = hidden
        self.moves = moves
        self.seconds = seconds

    @property
    def sets_bests(self) -> bool:
        return self.outcome == WON and self.help != HELPED

    def merit(self) -> tuple[int, ...]:
        """If Undo lets an attempt end twice, the records keep the better end."""
        return self.outcome, self.help, -self.left, -self.hidden, -self.moves

    def __str__(self) -> str:
        return _ATTEMPT.format(
            self.began, self.outcome, self.help, self.left, self.hidden, self.moves, self.seconds
        )


def attempt_of(saved: SavedGame) -> Attempt:
    """The present attempt, as it would be recorded if it ended here."""
    game = saved.game
    position, seconds = game.position, int(saved.attempt_seconds)
    left = 52 * game.variant.decks - sum(position.foundations)
    outcome = GIVEN_UP if left else SOLVED if saved.finished_by_solver else WON
    help = PERHAPS_ALONE if UNRECORDED in saved.attempt_makers else ALONE
    return Attempt(
        began=saved.attempt_began,
        outcome=outcome,
        help=help if saved.is_own_work else HELPED,
        left=left,
        hidden=sum(position.hidden),
        moves=game.move_count,
        seconds=seconds if left else max(1, seconds),
    )


class DealRecord:
    """A deal counts once, from the time of the `first_move` in it, however often it is tried."""

    def __init__(
        self, deal: int, first_move: int, grade: str | None, attempts: list[Attempt]
    ) -> None:
        self.deal = deal
        self.first_move = first_move
        self.grade = grade
        self.attempts = attempts

    @property
    def outcome(self) -> int:
        return max([attempt.outcome for attempt in self.attempts], default=GIVEN_UP)

    @property
    def won_alone(self) -> bool:
        return any(each.outcome == WON and each.help == ALONE for each in self.attempts)

    @property
    def latest(self) -> int:
        return max([self.first_move] + [attempt.began for attempt in self.attempts])

    def attempt(self, began: int) -> Attempt | None:
        return next((each for each in self.attempts if each.began == began), None)

    def best(self) -> Attempt | None:
        """Of the player's own attempts, the one that got farthest, in the fewest moves."""
        own = [each for each in self.attempts if each.help != HELPED and each.moves]
        return min(own, key=lambda a: (a.left, a.hidden, a.moves, a.seconds), default=None)

    def joined(self, other: "DealRecord") -> "DealRecord":
        attempts = {attempt.began: attempt for attempt in self.attempts}
        for new in other.attempts:
            if new.began not in attempts or new.merit() > attempts[new.began].merit():
                attempts[new.began] = new
        in_order = [attempts[began] for began in sorted(attempts)]
        first_move = min(self.first_move, other.first_move)
        return DealRecord(self.deal, first_move, self.grade or other.grade, in_order)

    def __str__(self) -> str:
        head = f"{self.deal} {self.first_move} {GRADES.index(self.grade)}"
        return ";".join([head] + [str(attempt) for attempt in self.attempts])


def parse_row(row: str) -> DealRecord:
    """The inverse of `str`, for a row of digits, spaces and semicolons. Raises ValueError."""
    head, *ends = json.loads("[[" + row.replace(" ", ",").replace(";", "],[") + "]]")
    deal, first_move, grade = head
    require(0 < deal <= LAST_DEAL and first_move < _LARGEST and grade < len(GRADES))
    return DealRecord(deal, first_move, GRADES[grade], [_checked(end) for end in ends])


def _checked(numbers: list[int]) -> Attempt:
    require(len(numbers) == _NUMBERS_IN_AN_ATTEMPT and max(numbers) < _LARGEST)
    attempt = Attempt(*numbers)
    require(attempt.outcome <= WON and attempt.help <= ALONE)
    return attempt


def deal_of(row: str) -> int:
    """A row's deal number, without the cost of reading the rest. 0 if it has none."""
    try:
        return int(row[: row.index(" ")])
    except ValueError:
        return 0


def percent(part: int, whole: int) -> int:
    """Rounded, but 0 and 100 are only for none and all."""
    rounded = (200 * part + whole) // (2 * whole) if whole else 0
    return max(1, min(rounded, 99)) if 0 < part < whole else rounded


class Count:
    """Of deals. `solved` ones were finished by the solver, and never won by the player."""

    def __init__(self, document: Document) -> None:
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

    def __init__(self, document: Document) -> None:
        self.value = count_in(document, "value", 0)
        self.began = count_in(document, "began", 0)
        self.beat = count_in(document, "beat", 0)

    def is_new_in(self, attempt: Attempt) -> bool:
        """A best is new only if it beat an earlier one."""
        return bool(self.beat) and self.began == attempt.began

    def offer(self, value: int, began: int, beat: int) -> None:
        if value and (not self.value or value < self.value):
            self.value, self.began, self.beat = value, began, beat


class Streak:
    """`deal` is the last one moved in, dailies aside. `changed` is when it last grew or broke."""

    def __init__(self, document: Document) -> None:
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
    def __init__(self, document: Document) -> None:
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

    def to_document(self) -> Document:
        parts: dict[str, object] = {"all": self.all, "streak": self.streak}
        parts.update(self.by_grade, best_time=self.best_time, fewest_moves=self.fewest_moves)
        return {name: dict(part.__dict__) for name, part in parts.items()}
