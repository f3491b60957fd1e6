"""The answers to the questions of `yukon_core.protocol`.

Each is worked out by a generator, so that it can be dropped between slices when a newer question
comes.
"""

from collections.abc import Callable, Generator
from typing import Any

from .. import catalogue
from ..game import Game
from ..hints import explanation, fair_hint_slices
from ..moves import Move, parse_move
from ..position import Position
from ..protocol.hints import FairHintAnswer, HintAnswer
from ..protocol.question import Question
from ..protocol.review import ReviewAnswer
from ..protocol.verdicts import NEVER, NO, NO_LONGER, UNSURE, YES, VerdictAnswer, WayBackAnswer
from .findings import Findings
from .mending import mend
from .reviewing import Reviewing

Message = dict[str, Any]
Answer = Generator[None, None, Message]

_LONGEST_DETOUR = 8
"""Turns. A line is not worth mending after more."""
_POLISH_SECONDS = 0.25
_GLANCE_SECONDS = 0.1


class Adviser:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._reviewing = Reviewing(now)
        self._take_up("yukon", 1)

    def answer(self, question: Message) -> Answer:
        asked = Question.from_json(question)
        self._follow(asked.variant, asked.deal, asked.turns)
        work_out = {
            VerdictAnswer.ASK: self._verdict,
            HintAnswer.ASK: self._hint,
            FairHintAnswer.ASK: self._fair_hint,
            WayBackAnswer.ASK: self._way_back,
            ReviewAnswer.ASK: self._review,
        }[asked.ask]
        return (yield from work_out(asked.seconds)).to_json()

    def _take_up(self, variant: str, number: int) -> None:
        self._game = Game(variant, number)
        self._turns: list[str] = []
        self._findings = Findings(self._now)
        self._promised: set[Position] = set()
        """The positions of the line that the hints are keeping to."""
        self._catalogued = catalogue.is_winnable(variant, number)

    def _follow(self, variant: str, number: int, turns: list[str]) -> None:
        if (variant, number) != (self._game.variant.id, self._game.number):
            self._take_up(variant, number)
        shared = 0
        while shared < min(len(turns), len(self._turns)) and turns[shared] == self._turns[shared]:
            shared += 1
        self._game.go_to(shared)
        del self._turns[shared:]
        for turn in turns[shared:]:
            self._game.play(*map(parse_move, turn.split("+")))
            self._turns.append(turn)

    def _decide(self, cursor: int, seconds: float) -> Generator[None, None, bool | None]:
        """Whether the position after `cursor` turns can be won."""
        game, findings = self._game, self._findings
        position = game.positions[cursor]
        if (known := findings.winnable(position)) is not None:
            return known
        if any(findings.winnable(earlier) is False for earlier in game.positions[:cursor]):
            findings.lose(position)
        for start in reversed(range(max(0, cursor - _LONGEST_DETOUR), cursor)):
            if findings.winnable(earlier := game.positions[start]):
                detour = [move for turn in game.turns[start:cursor] for move in turn]
                if line := mend(earlier, findings.line(earlier), detour):
                    passed = findings.learn(position, line)
                    if earlier in self._promised:
                        self._promised.update(passed)
                break
        # The catalogue promises a win within its budget, however slow the device.
        promised = self._catalogued and position == game.positions[0]
        least_nodes = catalogue.NODE_BUDGET[game.variant.id] if promised else 0
        return (yield from findings.search(position, seconds, least_nodes))

    def _verdict(self, seconds: float) -> Generator[None, None, VerdictAnswer]:
        deadline, game = self._now() + seconds, self._game
        winnable = yield from self._decide(game.cursor, seconds)
        if winnable is not False:
            return VerdictAnswer(YES if winnable else UNSURE)
        if self._catalogued or any(map(self._findings.winnable, game.positions[: game.cursor])):
            return VerdictAnswer(NO_LONGER)
        at_first = yield from self._decide(0, (deadline - self._now()) / 2)
        return VerdictAnswer({True: NO_LONGER, False: NEVER, None: NO}[at_first])

    def _hint(self, seconds: float) -> Generator[None, None, HintAnswer]:
        position = self._game.position
        if not (yield from self._decide(self._game.cursor, seconds)):
            lost = self._findings.winnable(position) is False
            fair = yield from self._fair_hint()
            return HintAnswer(fair.moves, fair.reason, lost=lost)
        if position not in self._promised:
            line = yield from self._natural_line(position)
            self._promised = set(self._findings.learn(position, line))
        line = self._findings.line(position)
        return HintAnswer(line[:1], explanation(position, line), winning=True)

    def _review(self, seconds: float) -> Generator[None, None, ReviewAnswer]:
        return self._reviewing.answer(self._game, seconds)

    def _fair_hint(self, _seconds: float = 0) -> Generator[None, None, HintAnswer]:
        hint = yield from fair_hint_slices(self._game.position)
        return HintAnswer(list(hint.moves), hint.sentence) if hint else HintAnswer([], None)

    def _natural_line(self, position: Position) -> Generator[None, None, list[Move]]:
        """A winning line that begins as a good player would, for as long as that is seen to win."""
        deadline, findings = self._now() + _POLISH_SECONDS, self._findings
        opening: list[Move] = []
        while not position.won and (not opening or self._now() < deadline):
            hint = yield from fair_hint_slices(position, quick=True)
            if not hint:
                break
            after = position
            for move in hint.moves:
                after = after.play(move)
            if mended := mend(position, findings.line(position), list(hint.moves)):
                findings.learn(after, mended)
            if not (yield from findings.search(after, _GLANCE_SECONDS)):
                break
            opening += hint.moves
            position = after
        return opening + findings.line(position)

    def _way_back(self, seconds: float) -> Generator[None, None, WayBackAnswer]:
        deadline, cursor = self._now() + seconds, self._game.cursor
        positions = self._game.positions[: cursor + 1]
        known = [self._findings.winnable(position) for position in positions]
        won = max((turn for turn, winnable in enumerate(known) if winnable), default=-1)
        lost = known.index(False) if False in known else cursor + 1
        glance, tried = _GLANCE_SECONDS, set[int]()
        while won + 1 < lost and self._now() < deadline:
            untried = [turn for turn in range(won + 1, lost) if turn not in tried]
            if not untried:
                glance, tried = glance * 4, set()
                continue
            turn = untried[len(untried) // 2]
            tried.add(turn)
            winnable = yield from self._decide(turn, min(glance, deadline - self._now()))
            if winnable:
                won = turn
            elif winnable is False:
                lost = turn
            yield
        if self._catalogued:
            won = max(won, 0)
        return WayBackAnswer(won, proved=won + 1 == lost <= cursor)
