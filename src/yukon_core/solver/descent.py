"""Depth-first search by steps, which learns a trap from each failure and backs out of it whole."""

from .layout import Layout, members, union
from .obstacles import Obstacles
from .outline import Outline, guess_mark
from .portable import MICROPYTHON, bit_count
from .priorities import Priorities
from .swaps import make_step, suspected_trap
from .traps import Draft, Traps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Play

if not MICROPYTHON:
    from collections.abc import Generator

    Visit = Generator[int, int, int]
    """Yields steps to try, is sent the trap that each led into, and returns its outline's trap."""

_SUSPECTS = 4


class Outcome:
    """How one run of a search ended: `won` with its line, `lost` with proof, or neither."""

    def __init__(self, won: bool = False, lost: bool = False, line: "list[Play] | None" = None):
        self.won = won
        self.lost = lost
        self.line = line or []


class _Stage:
    def __init__(self, outline: Outline, board: bytes | None, plays: "list[Play]", visit: "Visit"):
        self.outline = outline
        self.board = board
        self.plays = plays
        self.visit = visit


class Descent:
    """Searches one layout from its start, again and again. Each run keeps what others proved.

    When it `is_thorough` it looks for tangles too. `route` holds the outlines of its last win.
    Given `lenient` obstacles it goes by those, but tries first the steps that have no real one.
    """

    def __init__(self, layout: Layout, lenient: Obstacles | None = None) -> None:
        self.traps = Traps(layout)
        self.is_thorough = False
        self.route: list[Outline] = []
        self._layout = layout
        self._judges = [Obstacles(layout)] + ([lenient] if lenient else [])
        self._obstacles = self._judges[-1]
        self._priorities = Priorities(layout)
        self._path: list[_Stage] = []
        self._patience = 0

    def run(self, patience: int, on_board: bool) -> "Generator[None, None, Outcome]":
        """Search until `patience` traps have been learnt, yielding at each node.

        On the board, each step is played out, so a win is real. A step that will not play out is
        put down to a guessed trap, and a loss that leans on a guess is no proof. Off the board,
        any step without an obstacle is allowed: every loss is a proof, and a win is only a hope.
        """
        self._patience = patience
        start = Outline.start(self._layout)
        path = self._path = [self._stage(start, self._layout.board if on_board else None, [])]
        trap = 0
        while path and self._patience > 0 and not path[-1].outline.won:
            try:
                step = path[-1].visit.send(trap) if trap else next(path[-1].visit)
            except StopIteration as finished:
                trap = finished.value
                path.pop()
            else:
                trap = self._advance(step)
                yield
        self._path = []
        self.traps.prune()
        self._priorities.shake()
        if path and path[-1].outline.won:
            self.route = [stage.outline for stage in path]
            return Outcome(won=True, line=[play for stage in path for play in stage.plays])
        return Outcome(lost=not path and not trap & guess_mark(self._layout))

    def _advance(self, step: int) -> int:
        """Extend the path by a step and return 0, or return the trap that it would lead into."""
        here = self._path[-1]
        after = here.outline.after(step)
        if trap := self.traps.sprung(here.outline, after):
            return trap
        if here.board is None:
            if trap := self._tangle(step, here.outline):
                return trap
            self._path.append(self._stage(after, None, []))
            return 0
        made = make_step(step, here.outline, here.board)
        if isinstance(made, int):
            return self._tangle(step, here.outline) or suspected_trap(step, after, involved=made)
        self._path.append(self._stage(after, *made))
        return 0

    def _tangle(self, step: int, outline: Outline) -> int:
        """An obstacle in the form of a trap, for the visit's draft alone to take in, or 0."""
        obstacle = self._obstacles.tangle(step, outline) if self.is_thorough else 0
        return obstacle and obstacle | 1 << step | 1 << 2 * self._layout.size + step

    def _stage(self, outline: Outline, board: bytes | None, plays: "list[Play]") -> _Stage:
        return _Stage(outline, board, plays, self._visit(outline))

    def _visit(self, outline: Outline) -> "Visit":
        """Try the best step. If it fails, try only the steps that could escape the same fate."""
        step = self._best_step(outline)
        draft = self._dead_end(outline) if step is None else Draft(outline, self._obstacles)
        while step is not None:
            trap = yield step
            if outline.satisfies(trap):
                return trap  # The mistake came earlier.
            draft.add(trap)
            step = max(draft.exits, key=lambda s: self._priorities.of(s, outline), default=None)
            if step is not None:
                draft.exits.remove(step)
        assert not draft.exits
        self.traps.add(draft.facts)
        self._priorities.blame(draft.facts)
        self._patience -= 1
        return draft.facts

    def _best_step(self, outline: Outline) -> int | None:
        layout = self._layout
        landings = union(layout.takers, outline.open) & outline.stuck & ~outline.face_down
        steps = members(landings | (outline.due & outline.open) << layout.size)
        ranked = sorted([(-self._priorities.of(step, outline), step) for step in steps])
        for obstacles in self._judges:
            for _, step in ranked:
                if not obstacles.lack_of_room(step, outline):
                    return step
        return None

    def _dead_end(self, outline: Outline) -> Draft:
        """With no step left, any card can seed a trap. Take the one that was doomed earliest."""
        layout = self._layout
        suspects = sorted([(layout.depth[c], c) for c in members(outline.stuck or outline.loose)])
        drafts = []
        for _, card in suspects[:_SUSPECTS]:
            drafts.append(Draft(outline, self._obstacles))
            drafts[-1].add(1 << layout.size + card)
        return min(drafts, key=lambda draft: (self._onset(draft.facts), bit_count(draft.facts)))

    def _onset(self, trap: int) -> int:
        """How many steps along the path a trap was entered."""
        return next(i for i, stage in enumerate(self._path) if stage.outline.satisfies(trap))
