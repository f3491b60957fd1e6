"""The adviser's copy of the player's game, with all that it has found out about the deal."""

from .. import catalogue
from ..game import Game
from ..moves import parse_move
from ..origin import Origin
from ..plans.lines import carried_over
from ..protocol.question import Question
from .findings import Findings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

_LONGEST_DETOUR = 8
"""Turns. A winning line is seldom carried over a longer one."""


class FollowedGame:
    def __init__(self, origin: Origin, now: "Callable[[], float]") -> None:
        self.game = Game.from_origin(origin)
        self.turns: list[str] = []
        """In notation, as far as the cursor."""
        self.findings = Findings(now)
        self.is_catalogued = catalogue.is_winnable(origin.variant.id, origin.number)
        self.now = now

    def follow(self, notation: str) -> "Generator[None, None, None]":
        """Undo and play until the game is these turns."""
        turns, shared = notation.split(), 0
        while shared < min(len(turns), len(self.turns)) and turns[shared] == self.turns[shared]:
            shared += 1
        self.game.go_to(shared)
        del self.turns[shared:]
        for turn in turns[shared:]:
            self.game.play(*map(parse_move, turn.split("+")))
            self.turns.append(turn)
            yield

    def as_question(self) -> Question:
        """The game alone, with nothing asked."""
        return Question("", self.game.origin, " ".join(self.turns), 0)

    def known(self) -> list[bool | None]:
        """Whether each position so far is winnable, where that is known."""
        return [self.findings.winnable(each) for each in self.game.positions[: len(self.turns) + 1]]

    def decide(self, cursor: int, seconds: float) -> "Generator[None, None, bool | None]":
        """Whether the position after `cursor` turns can be won."""
        game, findings = self.game, self.findings
        position = game.positions[cursor]
        if (winnable := findings.winnable(position)) is not None:
            return winnable
        if False in self.known()[:cursor]:
            findings.lose(position)
            return False
        for start in reversed(range(max(0, cursor - _LONGEST_DETOUR), cursor)):
            if findings.winnable(earlier := game.positions[start]):
                detour = [move for turn in game.turns[start:cursor] for move in turn]
                yield
                if line := carried_over(earlier, findings.line(earlier), detour):
                    yield
                    findings.learn(position, line)
                yield
                break
        # The catalogue promises a win within its budget, however slow the device.
        promised = self.is_catalogued and position == game.positions[0]
        least_nodes = catalogue.NODE_BUDGET[game.variant.id] if promised else 0
        return (yield from findings.search(position, seconds, least_nodes))
