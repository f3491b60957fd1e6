"""Where the player is in the review of one game, and what is known of that game."""

from ...game import Game
from ...moves import Move
from ...position import Position
from ...protocol.question import Question
from ...protocol.review import Moment, ReviewAnswer

WINNABLE, LOST, UNKNOWN = "winnable", "lost", "unknown"

# How far the player has got with the move that lost.
TOLD, TRYING, SOLVED, ANSWERED = "told", "trying", "solved", "answered"

# What became of a move tried in its place.
CHECKING, KEEPS, PUTS_OFF, LOSES, SAME, UNSURE = range(6)


class Trial:
    """A move tried in place of the one that lost. It is `on_board` for a moment."""

    def __init__(self, move: Move, after: Position) -> None:
        self.move = move
        self.after = after
        self.outcome = CHECKING
        self.on_board = True

    @property
    def accepted(self) -> bool:
        return self.outcome in (KEEPS, PUTS_OFF)


class Replay:
    """A copy of a game's present attempt, up to `end`. Position `index` is on the board."""

    def __init__(self, game: Game, end: int, on_the_table: bool) -> None:
        self.on_the_table = on_the_table
        self.variant = game.variant
        self.number = game.number
        self.turns = game.turns[game.attempt_start : end]
        self.positions = game.positions[game.attempt_start : end + 1]
        self.index = self.last = len(self.turns)
        self.won = self.positions[-1].won
        self.found = ReviewAnswer(self.last if self.won else -1, self.last + 1, [], False)
        self.stage = TOLD
        self.trial: Trial | None = None
        self.browsed = False
        """Whether the player has moved about. If so, no new finding takes them elsewhere."""
        self.cut_off = False
        """Whether the solver could not be reached."""

    @property
    def position(self) -> Position:
        trial = self.trial
        return trial.after if trial and trial.on_board else self.positions[self.index]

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

    def question(self, ask: str, seconds: float, instead: Move | None = None) -> Question:
        """About the whole game, or about a move played `instead` of the next."""
        turns = self.turns[: self.index] + [(instead,)] if instead else self.turns
        notation = ["+".join([str(move) for move in turn]) for turn in turns]
        return Question(ask, self.variant.id, self.number, notation, seconds)

    def learn(self, answer: ReviewAnswer) -> None:
        """A new worker starts afresh, so it may know less than the old one did."""
        known = self.found
        self.found = ReviewAnswer(
            max(known.last_winnable, answer.last_winnable),
            min(known.first_lost, answer.first_lost),
            max(known.moments, answer.moments, key=len),
            answer.done,
        )

    def go_to(self, index: int) -> None:
        self.index = max(0, min(index, self.last))
        if self.trial and self.trial.accepted:
            self.trial.on_board, self.stage = False, SOLVED
        else:
            self.trial, self.stage = None, TOLD
