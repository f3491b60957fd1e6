"""The answers to the questions of `yukon_core.protocol`.

Each is worked out by a generator, so that it can be dropped between slices when a newer question
comes. A new kind of question is one more row in `Adviser.answer`.
"""

from ..moves import Move
from ..origin import Origin
from ..protocol.hints import FairHintAnswer, FinishAnswer, HintAnswer, OwnGameAnswer
from ..protocol.notes import Notes
from ..protocol.question import Question
from ..protocol.review import ReviewAnswer
from ..protocol.verdicts import VerdictAnswer, WayBackAnswer
from ..solver.portable import MICROPYTHON
from ..variants import VARIANTS
from .followed import FollowedGame
from .hinting import Guide, best_hint, fair_hint, finish, own_game
from .reviewing import Reviewing
from .verdicts import verdict, way_back

if not MICROPYTHON:
    from collections.abc import Callable, Generator
    from typing import Any

    Message = dict[str, Any]
    Answer = Generator[None, None, Message]

_MOST_POSITIONS = 8000
"""With more findings than this, the adviser starts afresh from its notes."""


class Adviser:
    def __init__(self, now: "Callable[[], float]") -> None:
        self._now = now
        self._take_up(Origin(VARIANTS["yukon"], 1))

    def answer(self, question: "Message") -> "Answer":
        asked = Question.from_json(question)
        if self._followed.findings.size() > _MOST_POSITIONS:
            yield from self.take_over(self.notes())
        if asked.origin != self._followed.game.origin:
            self._take_up(asked.origin)
        followed, seconds = self._followed, asked.seconds
        yield from followed.follow(asked.turns)
        ways: dict[str, Callable[[], Generator[None, None, Any]]] = {
            VerdictAnswer.ASK: lambda: verdict(followed, seconds),
            WayBackAnswer.ASK: lambda: way_back(followed, seconds),
            HintAnswer.ASK: lambda: best_hint(followed, self._guide, seconds),
            FairHintAnswer.ASK: lambda: fair_hint(followed.game.position),
            FinishAnswer.ASK: lambda: finish(followed, seconds),
            OwnGameAnswer.ASK: lambda: own_game(followed.game.positions[0]),
            ReviewAnswer.ASK: lambda: self._reviewing.answer(followed, seconds),
        }
        found: Message = (yield from ways[asked.ask]()).to_json()
        return found

    def notes(self) -> "Message":
        """Enough for another adviser to go on with the plan or review, and take back no verdict."""
        followed, known = self._followed, self._followed.known()
        lost = known.index(False) if False in known else -1
        won = max((turn for turn, winnable in enumerate(known) if winnable), default=-1)
        plan: tuple[Move, ...] = ()
        line = []
        if won >= 0:
            position = followed.game.positions[won]
            plan = self._guide.standing_plan(position)
            for move in plan:
                position = position.play(move)
            line = list(plan) + followed.findings.line(position)
        reviewed, searches = self._reviewing.subject, self._reviewing.searches.text()
        return Notes(followed.as_question(), won, line, plan, lost, reviewed, searches).to_json()

    def take_over(self, handed: "Message") -> "Generator[None, None, None]":
        """Forget all else, and go on from an adviser's `notes`."""
        notes = Notes.from_json(handed)
        followed = FollowedGame(notes.game.origin, self._now)
        guide = Guide(followed.findings)
        yield from followed.follow(notes.game.turns)
        positions = followed.game.positions
        if notes.won >= 0:
            followed.findings.learn(positions[notes.won], notes.line)
            guide.keep_to(positions[notes.won], tuple(notes.plan))
        if notes.lost >= 0:
            followed.findings.lose(positions[notes.lost])
        self._followed, self._guide = followed, guide
        self._reviewing = Reviewing(self._now, notes.reviewed, notes.searches)
        yield

    def _take_up(self, origin: Origin) -> None:
        self._followed = FollowedGame(origin, self._now)
        self._guide = Guide(self._followed.findings)
        self._reviewing = Reviewing(self._now)
