"""What the first move of a line is working towards."""

from ...language import Sentence
from ..slices import finished
from ..trimming import trimmed
from . import wording
from .naming import Namer
from .steps import BASE, Step

HORIZON = 24
"""A line is not searched for a goal beyond so many moves."""


class Goal:
    """`steps` reach the goal. `needs_first` is false if the first merely comes before the others.

    For a column that is to be emptied, `filling` is the step that then uses it.
    """

    def __init__(self, steps: list[Step], needs_first: bool, filling: Step | None = None) -> None:
        self.steps = steps
        self.needs_first = needs_first
        self.filling = filling

    def phrase(self, namer: Namer) -> Sentence:
        last = self.steps[-1]
        if self.filling:
            return wording.empty_for(last.move.source, namer.card(self.filling.card))
        if not last.turns:
            return wording.get_home(namer.card(last.card))
        column, hidden = last.move.source, last.after.hidden
        if not any(hidden):
            return wording.TURN_THE_LAST
        deepest = max(hidden) <= hidden[column] < sum(hidden)
        return wording.turn(column, deepest, not hidden[column])


def goal_of(steps: list[Step]) -> Goal | None:
    """A turned card if the first step leads to one, or else the first card home."""
    if steps[-1].turns and _leads_to_last(steps):
        return _space_on_the_way(steps) or Goal(steps, True)
    for count, step in enumerate(steps, 1):
        if step.turns or not step.onto:
            if _leads_to_last(steps[:count]):
                return _space_on_the_way(steps[:count]) or Goal(steps[:count], True)
            return Goal(steps[:count], False)
    return None


def _space_on_the_way(steps: list[Step]) -> Goal | None:
    """Emptying a column is hard enough to be a goal of its own."""
    for index, filling in enumerate(steps):
        if filling.onto and filling.onto[1] == BASE:
            emptied = [n for n in range(index) if steps[n].left == [filling.onto]]
            if emptied and _leads_to_last(steps[: emptied[-1] + 1]):
                return Goal(steps[: emptied[-1] + 1], True, filling)
    return None


def _leads_to_last(steps: list[Step]) -> bool:
    trimming = trimmed(steps[0].before, tuple(step.move for step in steps))
    return finished(trimming)[0] == steps[0].move
