"""Where the player is in the review of one game, and what is known of that game."""

from ...game import Game
from ...habits import Slip
from ...moves import Move
from ...protocol.review import Moment, ReviewAnswer

WINNABLE, LOST, UNKNOWN = "winnable", "lost", "unknown"
# How far the telling of a moment has come.
TOLD, TRYING, ANSWERED, WEIGHED = "told", "trying", "answered", "weighed"
SUMMED_UP = "summed up"
"""The review has come to its end, and says what to take away."""


class Replay:
    """Of a game with one attempt. Position `index` is on the board, or is where a try began."""

    def __init__(self, game: Game) -> None:
        self.turns = game.turns
        self.positions = game.positions
        self.last = len(self.turns)
        self.won = self.positions[-1].won
        self.index = 0 if self.won else self.last
        self.found = ReviewAnswer(self.last if self.won else -1, self.last + 1, [], False)
        self.slips: list[Slip] | None = None
        """The few costliest, once they have been looked for."""
        self.seen: set[int] = set()
        """The stops that Next has led away from."""
        self.loss_was_read = False
        """Whether Next has led away from the losing move once its cause was shown."""
        self.telling = TOLD
        self.browsed = False
        """Whether the player has moved about. If so, no new finding takes them elsewhere."""
        self.cut_off = False
        """Whether the solver could not be reached."""

    @property
    def moment(self) -> Moment | None:
        """The solver's moment that is on the board, if one is. A near miss gives way to a slip."""
        here = [moment for moment in self.found.moments if moment.index == self.index]
        return here[0] if here and (here[0].blame or not self.slip) else None

    @property
    def slip(self) -> Slip | None:
        return next((slip for slip in self.slips or () if slip.turn == self.index), None)

    @property
    def better(self) -> list[Move]:
        """The plan to show in place of the move, at a moment or a slip."""
        found = self.moment or self.slip
        return list(found.better) if found else []

    @property
    def losing_turn(self) -> int | None:
        """It is known some time before it is judged."""
        turn = self.found.last_winnable
        return turn if 0 <= turn < self.last and self.found.first_lost == turn + 1 else None

    @property
    def theme_to_practise(self) -> str:
        """That of the slip that lost, or else of the costliest while the game could be won."""
        slips, lost = self.slips or [], self.found.first_lost
        fatal = [slip for slip in slips if slip.turn == self.losing_turn]
        ranked = fatal + [slip for slip in slips if slip.turn < lost] + slips
        return ranked[0].habit if ranked else "turn"

    @property
    def is_searching(self) -> bool:
        """Whether the solver has more to say."""
        return not self.found.done and not self.cut_off

    @property
    def is_away_from_the_loss(self) -> bool:
        """Whether the losing move is known, and another position is on the board."""
        return self.losing_turn not in (None, self.index)

    def stops(self) -> list[int]:
        """The positions that matter, in order."""
        losing = self.losing_turn
        solvers = [moment.index for moment in self.found.moments] if losing is None else [losing]
        return sorted(set(solvers + [slip.turn for slip in self.slips or ()]))

    def next_stop(self) -> int | None:
        """From a stop, the way leads past all that have not been seen, even those behind it."""
        stops = self.stops()
        if self.index in stops:
            stops = [stop for stop in stops if stop not in self.seen and stop != self.index]
            return min(stops, key=lambda stop: (stop < self.index, stop), default=None)
        return min([stop for stop in stops if stop > self.index], default=None)

    def standing(self, index: int) -> str:
        if index <= self.found.last_winnable:
            return WINNABLE
        return LOST if index >= self.found.first_lost else UNKNOWN

    def stretches(self) -> dict[str, int]:
        """The length of each standing on the timeline, in half turns: they meet between two."""
        whole = 2 * self.last
        winnable = min(max(0, 2 * self.found.last_winnable + 1), whole)
        lost = min(max(0, 2 * (self.last - self.found.first_lost) + 1), whole)
        return {WINNABLE: winnable, UNKNOWN: whole - winnable - lost, LOST: lost}

    def moves_before(self, index: int) -> int:
        """As the game counts them, automatic moves included."""
        return sum([len(turn) for turn in self.turns[:index]])

    def learn(self, answer: ReviewAnswer | None) -> None:
        """A new worker may know less than the old one did."""
        known, self.cut_off = self.found, not answer
        if answer:
            self.found = ReviewAnswer(
                max(known.last_winnable, answer.last_winnable),
                min(known.first_lost, answer.first_lost),
                max(known.moments, answer.moments, key=len),
                answer.done,
            )
