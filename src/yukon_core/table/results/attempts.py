"""The rows of the records: one for each deal played, holding one for each finished attempt.

A century of play must fit in a browser's storage, so a row is stored as bare numbers. Their order
is known here and nowhere else. Each string that MicroPython makes is dear, so a row is written and
read in one piece.
"""

import json

from ...deals import LAST_DEAL
from ..saves.saved_game import SavedGame
from ..saves.store import require
from ..saves.transcript import UNRECORDED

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
