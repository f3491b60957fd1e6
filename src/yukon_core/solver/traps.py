"""Traps: a few facts that doom every position that satisfies them.

Facts are a trap when they keep some card from home, and each step that they say is still to come
either has an obstacle among them or leads into a trap already known.

The argument: a win must send that card home, so it must falsify one of the facts. Swaps change no
fact, and a step once made stays made, so the first to fall is a step to come. Just before it, all
the facts still hold. So it has no obstacle among them, and it leads into a known trap.

Moves that the facts do not mention play no part in this, which is why one trap stands for a vast
number of positions.
"""

from .layout import Layout, members
from .obstacles import Obstacles
from .outline import Outline, guess_mark, steps_made
from .portable import bit_count, bit_length

_MOST_TRAPS = 20_000


class Draft:
    """Facts of one outline, growing into a trap. It is one when no `exits` are left to refute."""

    def __init__(self, outline: Outline, obstacles: Obstacles) -> None:
        self.facts = 0
        self.exits: list[int] = []
        self._outline = outline
        self._obstacles = obstacles

    def add(self, facts: int) -> None:
        """Take in those of the facts that hold here, and obstacles to the steps they bring."""
        outline = self._outline
        size = outline.layout.size
        landings, steps = (1 << size) - 1, (1 << 2 * size) - 1
        facts = self.facts | facts & outline.facts
        covered = outline.stuck >> 1 << size
        unexamined = steps & ~self.facts
        while True:
            # A card also stops being stuck by going home, so that step needs stopping too.
            facts |= (facts & landings) << size
            fresh = facts & unexamined
            if not fresh:
                break
            # A covered card has a choice of obstacles to going home. By waiting until last, it
            # often finds one among the facts already.
            fresh = fresh & ~covered or fresh
            step = bit_length(fresh & -fresh) - 1
            unexamined ^= 1 << step
            if obstacle := self._obstacles.to(step, outline, facts):
                facts |= obstacle
            else:
                self.exits.append(step)
        self.facts = facts


class Traps:
    """The traps found so far, filed under each step that they say has been made."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._all: list[int] = []
        self._by_step: list[list[int]] = [[] for _ in range(2 * layout.size)]

    def add(self, trap: int) -> None:
        self._all.append(trap)
        for step in members(steps_made(self._layout, trap)):
            self._by_step[step].append(trap)

    def sprung(self, before: Outline, after: Outline) -> int:
        """A trap that a step from one outline to the other falls into, or 0."""
        facts = after.facts
        for step in members(steps_made(self._layout, facts & ~before.facts)):
            for trap in reversed(self._by_step[step]):
                if trap & facts == trap:
                    return trap
        return 0

    def prune(self) -> None:
        """Forget the guesses and, if there are too many traps, the narrower half."""
        guess = guess_mark(self._layout)
        if any(trap & guess for trap in self._all):
            for traps in [self._all] + self._by_step:
                traps[:] = [trap for trap in traps if not trap & guess]
        if len(self._all) > _MOST_TRAPS:
            known, self._all, self._by_step = self._all, [], [[] for _ in self._by_step]
            widest = sorted([(bit_count(trap), age) for age, trap in enumerate(known)])
            kept = {age for _, age in widest[: _MOST_TRAPS // 2]}
            for age, trap in enumerate(known):
                if age in kept:
                    self.add(trap)
