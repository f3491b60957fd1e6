"""A search of an easier game, where only the *heeded* cards need room once they are loose.

In a deal that is hard to prove lost, a few cards can never be freed, while the rest can be played
in thousands of ways. Each way blocks some card or other, and so makes a trap of its own. If the
cards that have no part in the loss need no room, those ways are all one.

Every obstacle in the easier game is a real one, so its traps and its losses are real. Its wins may
have *faults*: steps with a real obstacle. They show which cards to heed.
"""

from ..types import Work
from .descent import Descent, Outcome, make_step
from .layout import Layout, union
from .obstacles import Obstacles
from .outline import Outline, steps_made
from .portable import bit_count, bit_length

_LOYALTY = 1.3
"""How much cards that are heeded already are preferred, since the traps so far are about them."""


class Lenient:
    """It `is_stumped` while its last win has no fault, and yet will not play out on the board."""

    def __init__(self, layout: Layout) -> None:
        self.is_stumped = False
        self._layout = layout
        self._real, self._easier = Obstacles(layout), Obstacles(layout)
        self._easier.heeded = 0
        # Its traps are its own. Those of a strict search are narrower, and would narrow these.
        self._descent = Descent(layout, self._easier)
        self._descent.is_thorough = True
        self._false_wins: list[set[int]] = []
        """The faults of each, as the cards to heed to see them."""

    @property
    def is_easier(self) -> bool:
        return self._easier.heeded != self._layout.cards

    def run(self, patience: int) -> Work[Outcome]:
        """Search until `patience` traps have been learnt. A win that it returns is real."""
        outcome = yield from self._descent.run(patience, on_board=False)
        if not outcome.won:
            return outcome
        route = self._descent.route
        steps = [
            (bit_length(steps_made(self._layout, after.facts & ~before.facts)) - 1, before)
            for before, after in zip(route, route[1:])
        ]
        faults = set()
        for step, outline in steps:
            if obstacle := self._real.lack_of_room(step, outline):
                faults.add(self._cards_of(obstacle, step, outline))
                yield
        if not faults:
            return (yield from self._play_out(steps))
        return (yield from self._rule_out(faults))

    def _play_out(self, steps: list[tuple[int, Outline]]) -> Work[Outcome]:
        """Each step of a win comes with the outline that it starts from."""
        board, line, faults = self._layout.board, [], set()
        for step, outline in steps:
            made = make_step(step, outline, board) if board else 0
            yield
            if isinstance(made, int):
                board = b""
                if obstacle := self._real.tangle(step, outline):
                    faults.add(self._cards_of(obstacle, step, outline))
            else:
                board = made[0]
                line += made[1]
        return Outcome(won=True, line=line) if board else (yield from self._rule_out(faults))

    def _cards_of(self, obstacle: int, step: int, outline: Outline) -> int:
        """The cards that lack room, with their rivals, which could as well take it from them."""
        size = self._layout.size
        cards = obstacle >> size & outline.loose | (step < size) << step
        return union(self._layout.rivals, cards)

    def _rule_out(self, faults: set[int]) -> Work[Outcome]:
        """Choose afresh a few cards to heed, which show a fault in each false win so far."""
        self.is_stumped = not faults
        if self.is_stumped:
            return Outcome()
        self._false_wins.append(faults)
        heeded, wins = 0, self._false_wins
        while wins:
            counts: dict[int, int] = {}
            for win in wins:
                for cards in win:
                    counts[cards] = counts.get(cards, 0) + 1
            heeded |= max([(self._worth(c, n, heeded), c) for c, n in counts.items()])[1]
            wins = [win for win in wins if all(cards & ~heeded for cards in win)]
            yield
        self._easier.heeded = heeded
        return Outcome()

    def _worth(self, cards: int, wins: int, heeded: int) -> float:
        loyalty = 1 if cards & ~self._easier.heeded else _LOYALTY
        return wins * loyalty / (2 + bit_count(cards & ~heeded))
