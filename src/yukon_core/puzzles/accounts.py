"""How an answer works: what its first moves prepare, and what its last one does."""

from ..habits.steps import SPACE, step_of, used_up
from ..language import Sentence, paragraph
from ..moves import HOME
from ..position import Position
from . import wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .search import Plan


def account(positions: list[Position], moves: "Plan", goal: str) -> Sentence:
    """`positions` has the one before each move. `goal` is what the last move reaches."""
    steps = [step_of(position, move) for position, move in zip(positions, moves)]
    sentences: list[Sentence] = []
    opened: list[tuple[int, int]] = []
    for index, move in enumerate(moves[:-1]):
        column, card = positions[index].columns[move.source], steps[index][0]
        left, passengers = column[: -move.count], column[len(column) - move.count + 1 :]
        bared, later = left[-1] if left else SPACE, steps[index + 1 :]
        if bared in [used_up(step) for step in later]:
            opened.append((card, bared))
            continue
        if move.target == HOME:
            sentences += wording.uncoverings(opened) + [wording.goes_home(card)]
            opened = []
            continue
        # A card cannot land in its own column, so one of the two has to be carried out of it.
        carried = (card,) + passengers
        for mover, place in later:
            if (place in carried and mover in left) or (mover in carried and place in left):
                sentences += wording.uncoverings(opened) + [wording.parts(card, mover, place)]
                opened = []
                break
    sentences += wording.uncoverings(opened)
    return paragraph(sentences + [wording.last_step(goal, steps[-1])])
