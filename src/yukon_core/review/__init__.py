"""Where was a game lost, and could the player have known? docs/contributing/coach.md is the map."""

from ..arguments import check_type
from ..game import Game
from ..habits import Slip, attempt_slips, costliest
from ..moves import Move
from ..plans.lines import finished
from ..types import Work
from .blame import BAD_LUCK, MISTAKE, RISK
from .moments import Loss, Trap, examine_loss, find_traps
from .timeline import Timeline

__all__ = ["BAD_LUCK", "MISTAKE", "RISK", "Review", "review"]


class Review:
    """What is known so far of a game's present attempt, up to its cursor. `work` finds the rest.

    It keeps no hold on the game. Its budgets are in nodes, so it always ends the same.
    """

    def __init__(self, game: Game) -> None:
        check_type("game", game, Game)
        self._start = game.attempt_start
        self._turns = game.turns[self._start : game.cursor]
        self.timeline = Timeline(game.positions[self._start : game.cursor + 1])
        self.loss: Loss | None = None
        self.traps: list[Trap] = []
        self.slips: list[Slip] = []

    @property
    def verdicts(self) -> list[str]:
        """One for each position of the attempt, as `solve` words them."""
        return self.timeline.verdicts()

    @property
    def losing_turn(self) -> int | None:
        """The index in `game.turns` of the turn proved to have lost."""
        index = self.timeline.turning_point()
        return None if index is None else self._start + index

    @property
    def blame(self) -> str | None:
        return self.loss.blame if self.loss else None

    @property
    def better(self) -> tuple[Move, ...]:
        """A plan that keeps the win, in place of the losing turn."""
        return self.loss.better if self.loss else ()

    def work(self) -> Work[None]:
        """Find the slips, which need no solver, and then the rest."""
        slips = yield from attempt_slips(self.timeline.positions, self._turns, self._start)
        self.slips = costliest(slips)
        yield from self.solve()

    def solve(self) -> Work[None]:
        """Find the verdicts, judge the losing turn, and seek the traps that were avoided."""
        timeline = self.timeline
        yield from timeline.fill()
        index = timeline.turning_point()
        if index is not None:
            before, turn = timeline.positions[index], self._turns[index]
            self.loss = yield from examine_loss(before, turn, timeline.line)
        sound = self._turns[: max(0, timeline.last_winnable)]
        yield from find_traps(timeline.positions, sound, self.traps)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Review) and self._findings() == other._findings()

    def __repr__(self) -> str:
        return f"<Review: losing turn {self.losing_turn}, blame {self.blame}>"

    def _findings(self) -> object:
        return self.verdicts, self.losing_turn, self.blame, self.better, self.slips


def review(game: Game) -> Review:
    """The whole review at once."""
    found = Review(game)
    finished(found.work())
    return found
