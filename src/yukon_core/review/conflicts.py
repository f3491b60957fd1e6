"""What a move takes away from a winning line.

The line is followed in outline, as if the move had been made first. The first of its steps that
then meets an obstacle is what the move took away.
"""

from ..moves import HOME, Move
from ..position import Position
from ..solver.layout import Layout
from ..solver.obstacles import Obstacles
from ..solver.outline import Outline
from ..solver.traps import Draft

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator, Sequence

    Spot = tuple[int, int]
    """A card's column and index before the move."""

_MOST_OUTLINES = 200


class Conflict:
    """Move `index` of the line needs what the move took, to land the card at `spot` or to send it
    home. With `for_ever`, it is proved that no play after the move ever lets that card do so."""

    def __init__(self, index: int, spot: "Spot", going_home: bool, for_ever: bool) -> None:
        self.index = index
        self.spot = spot
        self.going_home = going_home
        self.for_ever = for_ever


class Comparison:
    """Holds moves from one position against a line that wins from there."""

    def __init__(self, position: Position, line: "Sequence[Move]") -> None:
        self._layout = layout = Layout(position)
        self._obstacles = Obstacles(layout)
        self._line = line
        self._spots = [
            (column, index)
            for column, cards in enumerate(position.columns)
            for index in range(-1, len(cards))
        ]

    def blocked_step(self, move: Move) -> "Generator[None, None, tuple[int, int] | None]":
        """The first step of the line that the move blocks: its index in the line, and the step."""
        size = self._layout.size
        moved, _ = next(self._plays([move]))
        outline = self._after(move)
        for index, (card, place) in enumerate(self._plays(self._line)):
            if card == moved and (place == HOME or move.target != HOME):
                break  # The line has caught up with the move.
            if place == HOME or outline.stuck >> card & 1:
                step = size + card if place == HOME else card
                if self._obstacles.to(step, outline, 0):
                    return index, step
                outline = outline.after(step)
                yield
        return None

    def conflict(self, move: Move) -> "Generator[None, None, Conflict | None]":
        if blocked := (yield from self.blocked_step(move)):
            index, step = blocked
            going_home, card = divmod(step, self._layout.size)
            for_ever = yield from self._is_never_made(step, self._after(move))
            return Conflict(index, self._spots[card], bool(going_home), for_ever)
        return self._blocked_swap(move)

    def _blocked_swap(self, move: Move) -> Conflict | None:
        """Outlines do not see this: the line's next card to want a place that the move spoils."""
        moved, target = next(self._plays([move]))
        taken = moved if target == HOME else target
        for index, (card, place) in enumerate(self._plays(self._line)):
            if (card, place) == (moved, target):
                break
            joined = moved <= place < moved + move.count and self._spots[card][0] == move.target
            if (place == taken and card != moved) or joined:
                return Conflict(index, self._spots[card], False, False)
        return None

    def _plays(self, moves: "Sequence[Move]") -> "Iterator[tuple[int, int]]":
        """Each move as the layout's numbers of its card and of the place that it lands on."""
        columns: list[list[int]] = [[] for _ in self._layout.position.columns]
        for number, (column, _) in enumerate(self._spots):
            columns[column].append(number)
        for move in moves:
            carried = columns[move.source][-move.count :]
            del columns[move.source][-move.count :]
            if move.target == HOME:
                yield carried[0], HOME
            else:
                yield carried[0], columns[move.target][-1]
                columns[move.target] += carried

    def _after(self, move: Move) -> Outline:
        start = Outline.start(self._layout)
        card, place = next(self._plays([move]))
        if place == HOME:
            return start.after(self._layout.size + card)
        return start.after(card) if start.stuck >> card & 1 else start

    def _is_never_made(self, step: int, start: Outline) -> "Generator[None, None, bool]":
        """Whether it is proved that a step is never made, nor its card sent home instead.

        As with a trap, some exit of the draft must come first, so only those need following.
        """
        seen, outlines = {start.facts}, [start]
        for outline in outlines:
            draft = Draft(outline, self._obstacles)
            draft.add(1 << step)
            made = step in draft.exits or self._layout.size + step in draft.exits
            if made or len(seen) > _MOST_OUTLINES:
                return False
            for later in map(outline.after, draft.exits):
                if later.facts not in seen:
                    seen.add(later.facts)
                    outlines.append(later)
            yield
        return True
