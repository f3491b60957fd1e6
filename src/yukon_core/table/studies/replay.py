"""Where the player is in the review of one game, and what is known of that game."""

from ...game import Game
from ...protocol.review import Moment, ReviewAnswer

WINNABLE, LOST, UNKNOWN = "winnable", "lost", "unknown"
# How far the telling of a moment has come.
TOLD, TRYING, ANSWERED = "told", "trying", "answered"


class Replay:
    """Of a game with one attempt. Position `index` is on the board, or is where a try began."""

    def __init__(self, game: Game) -> None:
        self.turns = game.turns
        self.positions = game.positions
        self.last = len(self.turns)
        self.won = self.positions[-1].won
        self.index = 0 if self.won else self.last
        self.found = ReviewAnswer(self.last if self.won else -1, self.last + 1, [], False)
        self.telling = TOLD
        self.browsed = False
        """Whether the player has moved about. If so, no new finding takes them elsewhere."""
        self.cut_off = False
        """Whether the solver could not be reached."""

    @property
    def moment(self) -> Moment | None:
        """The moment that is on the board, if one is."""
        here = [moment for moment in self.found.moments if moment.index == self.index]
        return here[0] if here else None

    def stops(self) -> list[int]:
        """The positions that matter. That before a losing move does so even before it is judged."""
        found = self.found
        if 0 < found.last_winnable + 1 == found.first_lost <= self.last:
            return [found.last_winnable]
        return [moment.index for moment in found.moments]

    def next_stop(self) -> int | None:
        """After the last comes the first again."""
        stops = self.stops()
        ahead = [n for n in stops if n > self.index] + [n for n in stops if n < self.index]
        return ahead[0] if ahead else None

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
