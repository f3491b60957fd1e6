"""Depth-first search by steps, which learns a trap from each failure and backs out of it whole."""

from heapq import heappop, heappush

from ..moves import HOME
from ..types import Play, Work
from ..variants import EITHER
from .layout import END, Layout, members, played, union
from .obstacles import Obstacles
from .outline import Outline, binding, guess_mark, steps_made
from .portable import MICROPYTHON, Random, bit_count
from .traps import Draft, Traps

if not MICROPYTHON:
    from collections.abc import Generator

    Visit = Generator[int, int, int]
    """Yields steps to try, is sent the trap that each led into, and returns its outline's trap."""

_SUSPECTS = 4
_BOARDS_FOR_A_STEP = 16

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


class Outcome:
    """How one run of a search ended: `won` with its line, `lost` with proof, or neither."""

    def __init__(self, won: bool = False, lost: bool = False, line: list[Play] | None = None):
        self.won = won
        self.lost = lost
        self.line = line or []


class _Stage:
    def __init__(self, outline: Outline, board: bytes | None, plays: list[Play], visit: "Visit"):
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

    def run(self, patience: int, on_board: bool) -> Work[Outcome]:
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

    def _stage(self, outline: Outline, board: bytes | None, plays: list[Play]) -> _Stage:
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


class Priorities:
    """Which step to try first. This steers the search, and no proof depends on it.

    They are a player's instincts, shaken up for each descent and wary of steps that led into traps.
    """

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


def make_step(step: int, outline: Outline, board: bytes) -> tuple[bytes, list[Play]] | int:
    """The board after a step and the plays that lead there, or else the cards that were in the way.

    It tries only swaps that bear on the step, and not for long, so a failure proves nothing.
    """
    going_home, card = divmod(step, outline.layout.size)
    queue: list[tuple[int, int, bytes, list[Play]]] = [(0, 0, board, [])]
    seen = {board}
    involved = 0
    for _ in range(_BOARDS_FOR_A_STEP):
        if not queue:
            break
        _, _, board, plays = heappop(queue)
        if going_home and (after := played(board, card, HOME)):
            return after, plays + [(card, HOME)]
        first = board[board.index(card) + 1] if going_home else card
        # Each card that has to move, and how far removed it is from the step itself.
        movers, listed = [(first, 0)], 1 << first
        for mover, remove in movers:
            for place in members(outline.layout.places[mover] & outline.open):
                after = played(board, mover, place)
                if after is None:
                    for other in _in_the_way(board, mover, place):
                        if (outline.loose & ~listed) >> other & 1:
                            listed |= 1 << other
                            movers.append((other, remove + 1))
                elif mover == card and not going_home:
                    return after, plays + [(card, place)]
                elif after not in seen:
                    seen.add(after)
                    heappush(queue, (remove, -len(seen), after, plays + [(mover, place)]))
        involved |= listed
    return involved


def suspected_trap(step: int, after: Outline, involved: int) -> int:
    """A guess at the facts that kept a step from being made, given the cards in its way."""
    layout = after.layout
    places = union(layout.places, involved)
    facts = after.confining(involved, places & ~after.open)
    facts |= binding(places & after.open, involved, after.stuck)
    return facts | 1 << 2 * layout.size + step | guess_mark(layout)


def _in_the_way(board: bytes, card: int, place: int) -> bytes:
    """The cards whose leaving would help a card onto a place."""
    start, target = board.index(card), board.index(place) + 1
    if start < target <= board.index(END, start):
        return board[start + 1 : target + 1]
    return board[target : target + 1]
