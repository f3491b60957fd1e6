"""Which step to try first. This steers the search, and no proof depends on it."""

from ..variants import EITHER
from .layout import Layout, members
from .outline import Outline, steps_made
from .portable import Random

# What a step is worth. The search is not sensitive to the exact figures.
_LANDING = 30
_PER_RANK = -2
_TURNING_A_CARD = 10
_PER_CARD_BELOW = 2
_GOING_HOME = -6
_GOING_HOME_IN_ALASKA = 40  # Where cards build both ways, loose ones soon tie each other down.
_GOING_HOME_UNMISSED = 1e9

_BLAME = 2
_GRUDGE_KEPT = 0.7
_SHAKE = 30


class Priorities:
    """A player's instincts, shaken up for each descent and wary of steps that led into traps."""

    def __init__(self, layout: Layout) -> None:
        variant = layout.position.variant
        self._layout = layout
        self._random = Random(0)
        self._order = {card: variant.home_order[face] for card, face in layout.faces.items()}
        going_home = _GOING_HOME_IN_ALASKA if variant.steps == EITHER else _GOING_HOME
        self._instincts = [0] * layout.size + [going_home] * layout.size
        for card in members(layout.stuck):
            self._instincts[card] = _LANDING + _PER_RANK * self._order[card]
            if layout.hidden >> card - 1 & 1:
                self._instincts[card] += _TURNING_A_CARD + _PER_CARD_BELOW * layout.depth[card]
        self._worth: list[float] = list(self._instincts)

    def of(self, step: int, outline: Outline) -> float:
        card = step - self._layout.size
        if card < 0:
            return self._worth[step]
        if not self._layout.takers[card] & ~(outline.home | outline.due & outline.open):
            # All that could land on it are home or can go. Low cards first, as a player would.
            return _GOING_HOME_UNMISSED - self._order[card]
        return self._worth[step] + (self._worth[card] if outline.stuck >> card & 1 else 0)

    def blame(self, trap: int) -> None:
        for step in members(steps_made(self._layout, trap)):
            self._worth[step] -= _BLAME

    def shake(self) -> None:
        self._worth = [
            instinct + _GRUDGE_KEPT * (worth - instinct) + _SHAKE * (2 * self._random.random() - 1)
            for instinct, worth in zip(self._instincts, self._worth)
        ]
