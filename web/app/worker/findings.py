"""The worker's copy of the player's game, and all that it has proved about that deal."""

from collections.abc import Callable

from app.types import Work
from app.worker.protocol import NEVER, NO, NO_LONGER, UNSURE, YES, VerdictAnswer, WayBackAnswer
from yukon_core import catalogue
from yukon_core.game import Game
from yukon_core.moves import Move, parse_move
from yukon_core.origin import Origin
from yukon_core.plans.lines import carried_over
from yukon_core.position import Position
from yukon_core.solver.layout import Layout, as_moves
from yukon_core.solver.shorten import shorten
from yukon_core.solver.strategy import find_line
from yukon_core.types import Play

SLICE_SECONDS = 0.005
"""Between slices a worker can hear a newer question, and the page can draw."""

_LONGEST_DETOUR = 8
"""Turns. A winning line is seldom carried over a longer one."""

_GLANCE_SECONDS = 0.1
_GLANCES_WITH_SEVERAL_DECKS = 16


class _Inquiry:
    """A search that can show its first winning line while it is still shortening it."""

    def __init__(self, position: Position, doubtful: bool) -> None:
        self.position = position
        self.nodes = 0
        self.is_over = False
        self._layout = Layout(position)
        self._line: list[Play] | None = None
        self._work = self._search(doubtful)

    def advance(self) -> None:
        self.nodes += 1
        self.is_over = next(self._work, True) is True

    def line(self) -> list[Move] | None:
        return list(as_moves(self._layout, self._line)) if self._line else None

    def _search(self, doubtful: bool) -> Work[None]:
        self._line = yield from find_line(self._layout, doubtful)
        if self._line:
            self._line = yield from shorten(self._layout, self._line)


class Findings:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._onward: dict[Position, tuple[Move, Position]] = {}
        self._lost: set[Position] = set()
        self._inquiry: _Inquiry | None = None

    def size(self) -> int:
        """How many positions it holds."""
        return len(self._onward) + len(self._lost)

    def winnable(self, position: Position) -> bool | None:
        """None while it is not known."""
        if position.won or position in self._onward:
            return True
        return False if position in self._lost else None

    def line(self, position: Position) -> list[Move]:
        """The winning line from a position known to be winnable."""
        moves = []
        while not position.won:
            move, position = self._onward[position]
            moves.append(move)
        return moves

    def learn(self, position: Position, line: list[Move]) -> list[Position]:
        """Every position on the newest line points along it, so no chain of hints can loop."""
        passed = []
        for move in line:
            known = self._onward.get(position)
            if not known or known[0] != move:
                known = self._onward[position] = move, position.play(move)
            passed.append(position)
            position = known[1]
        return passed

    def lose(self, position: Position) -> None:
        self._lost.add(position)

    def search(self, position: Position, seconds: float, least_nodes: int = 0) -> Work[bool | None]:
        """Think for `seconds`, and on to `least_nodes`. A second call carries on the first."""
        if (known := self.winnable(position)) is not None:
            return known
        deadline = self._now() + seconds
        if not self._inquiry or self._inquiry.position != position:
            self._inquiry = _Inquiry(position, doubtful=not least_nodes)
        inquiry = self._inquiry
        while True:
            yield
            pause = self._now() + SLICE_SECONDS
            inquiry.advance()
            while not inquiry.is_over and self._now() < pause:
                inquiry.advance()
            if inquiry.is_over or (pause >= deadline and inquiry.nodes >= least_nodes):
                break
        yield
        if line := inquiry.line():
            self.learn(position, line)
            yield
        elif inquiry.is_over:
            self.lose(position)
        else:
            return None
        self._inquiry = None
        return bool(line)


class FollowedGame:
    def __init__(self, origin: Origin, now: Callable[[], float]) -> None:
        self.game = Game.from_origin(origin)
        self.turns: list[str] = []
        """In notation, as far as the cursor."""
        self.findings = Findings(now)
        self.is_catalogued = catalogue.is_winnable(origin.variant.id, origin.number)
        self.now = now

    def follow(self, notation: str) -> Work[None]:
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

    def known(self) -> list[bool | None]:
        """Whether each position so far is winnable, where that is known."""
        return [self.findings.winnable(each) for each in self.game.positions[: len(self.turns) + 1]]

    def decide(self, cursor: int, seconds: float) -> Work[bool | None]:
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


def verdict(followed: FollowedGame, seconds: float) -> Work[VerdictAnswer]:
    deadline = followed.now() + seconds
    winnable = yield from followed.decide(followed.game.cursor, seconds)
    if winnable is not False:
        return VerdictAnswer(YES if winnable else UNSURE)
    if followed.is_catalogued or any(followed.known()):
        return VerdictAnswer(NO_LONGER)
    at_first = yield from followed.decide(0, (deadline - followed.now()) / 2)
    return VerdictAnswer({True: NO_LONGER, False: NEVER, None: NO}[at_first])


def way_back(followed: FollowedGame, seconds: float) -> Work[WayBackAnswer]:
    """Bisect the game, with a longer glance each time that all in between have had one.

    With several decks a loss is seldom proved, and a glance is dear. So a position that one leaves
    open stands for all after it, and the search comes close even if it proves nothing.
    """
    now, cursor, known = followed.now, followed.game.cursor, followed.known()
    deadline, one_deck = now() + seconds, followed.game.variant.decks == 1
    glance = _GLANCE_SECONDS if one_deck else seconds / _GLANCES_WITH_SEVERAL_DECKS
    won = max((turn for turn, winnable in enumerate(known) if winnable), default=-1)
    lost = known.index(False) if False in known else cursor + 1
    tried: set[int] = set()
    while won + 1 < lost and now() < deadline:
        untried = [turn for turn in range(won + 1, lost) if turn not in tried]
        if not untried:
            glance, tried = glance * 4, set()
            continue
        turn = untried[len(untried) // 2]
        winnable = yield from followed.decide(turn, min(glance, deadline - now()))
        if winnable:
            won = turn
        elif winnable is False:
            lost = turn
        else:
            tried.update([turn] if one_deck else range(turn, lost))
        yield
    if followed.is_catalogued:
        won = max(won, 0)
    return WayBackAnswer(won, proved=won + 1 == lost <= cursor)
