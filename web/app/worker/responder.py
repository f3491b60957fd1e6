"""The worker's end: questions in, reports out, and thinking in slices.

Each answer is worked out by a generator, so that it can be dropped between slices when a newer
question comes. A new kind of question is one more row in `Answerer.answer`.
"""

import json
from collections.abc import Callable, Generator, Iterator
from typing import Any

from app.types import Document, Work, WorkerReport
from app.worker.answers import (
    FairHintAnswer,
    FinishAnswer,
    HintAnswer,
    Moment,
    OwnGameAnswer,
    ReviewAnswer,
)
from app.worker.findings import FollowedGame, verdict, way_back
from app.worker.hinting import Guide, best_hint, fair_hint, finish, own_game
from app.worker.protocol import Question, VerdictAnswer, WayBackAnswer, running_time
from yukon_core.moves import Move, parse_move
from yukon_core.origin import Origin
from yukon_core.plans.lines import after
from yukon_core.review import Review
from yukon_core.review.moments import Loss, Trap
from yukon_core.variants import VARIANTS

_MOST_POSITIONS = 8000
"""With more findings than this, the worker starts afresh from its notes."""

_HEARTBEAT_SECONDS = 1
_LONGEST_STEP = 0.25
"""Seconds. The clock is read at every step of thought."""


class Answerer:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._reviewed: object = None
        self._review: Review | None = None
        self._reviewing: Iterator[None] = iter(())
        self._take_up(Origin(VARIANTS["yukon"], 1))

    def answer(self, question: Document) -> Work[Document]:
        asked = Question.from_json(question)
        if self._followed.findings.size() > _MOST_POSITIONS:
            yield from self.take_over(self.notes())
        if asked.origin != self._followed.game.origin:
            self._take_up(asked.origin)
        followed, seconds = self._followed, asked.seconds
        yield from followed.follow(asked.turns)
        ways: dict[str, Callable[[], Work[Any]]] = {
            VerdictAnswer.ASK: lambda: verdict(followed, seconds),
            WayBackAnswer.ASK: lambda: way_back(followed, seconds),
            HintAnswer.ASK: lambda: best_hint(followed, self._guide, seconds),
            FairHintAnswer.ASK: lambda: fair_hint(followed.game.position),
            FinishAnswer.ASK: lambda: finish(followed, seconds),
            OwnGameAnswer.ASK: lambda: own_game(followed.game.positions[0]),
            ReviewAnswer.ASK: lambda: self._go_on_reviewing(followed, seconds),
        }
        found: Document = (yield from ways[asked.ask]()).to_json()
        return found

    def notes(self) -> Document:
        """Enough for another worker to go on with the plan, and take back no verdict.

        The `line` wins after `won` turns of the `game`, and so many moves of it are the `plan`
        last hinted there. After `lost` turns the game is proved lost. -1 stands for not known.
        """
        followed, known = self._followed, self._followed.known()
        lost = known.index(False) if False in known else -1
        won = max((turn for turn, winnable in enumerate(known) if winnable), default=-1)
        plan: tuple[Move, ...] = ()
        line = []
        if won >= 0:
            position = followed.game.positions[won]
            plan = self._guide.standing_plan(position)
            line = list(plan) + followed.findings.line(after(position, plan))
        game = Question("", followed.game.origin, " ".join(followed.turns), 0).to_json()
        moves = " ".join(map(str, line))
        return {"game": game, "won": won, "line": moves, "plan": len(plan), "lost": lost}

    def take_over(self, notes: Document) -> Work[None]:
        """Forget all else, and go on from a worker's notes."""
        game, line = Question.from_json(notes["game"]), list(map(parse_move, notes["line"].split()))
        followed = FollowedGame(game.origin, self._now)
        guide = Guide(followed.findings)
        yield from followed.follow(game.turns)
        positions = followed.game.positions
        if notes["won"] >= 0:
            followed.findings.learn(positions[notes["won"]], line)
            guide.keep_to(positions[notes["won"]], tuple(line[: notes["plan"]]))
        if notes["lost"] >= 0:
            followed.findings.lose(positions[notes["lost"]])
        self._followed, self._guide = followed, guide
        yield

    def _go_on_reviewing(self, followed: FollowedGame, seconds: float) -> Work[ReviewAnswer]:
        """One review goes on from question to question, for as long as they are about it."""
        subject = followed.game.origin, followed.turns[:]
        if not self._review or subject != self._reviewed:
            self._reviewed, self._review = subject, Review(followed.game)
            # The page finds the slips itself.
            self._reviewing = self._review.solve()
        review, deadline, done = self._review, self._now() + seconds, True
        # Not `yield from`, which would close the work along with a question that is dropped.
        for _ in self._reviewing:
            if self._now() >= deadline:
                done = False
                break
            yield
        # No hint may go against what the review has proved.
        timeline, findings = review.timeline, followed.findings
        if timeline.line and not findings.winnable(timeline.positions[timeline.last_winnable]):
            findings.learn(timeline.positions[timeline.last_winnable], list(timeline.line))
        for lost in timeline.positions[timeline.first_lost :]:
            findings.lose(lost)
        moments = [_moment(timeline.last_winnable, review.loss)] if review.loss else []
        moments += [_moment(trap.index, trap) for trap in review.traps]
        return ReviewAnswer(timeline.last_winnable, timeline.first_lost, moments, done)

    def _take_up(self, origin: Origin) -> None:
        self._followed = FollowedGame(origin, self._now)
        self._guide = Guide(self._followed.findings)


def _moment(index: int, found: Loss | Trap) -> Moment:
    said = found.played, found.advice, found.reason, found.finding, found.evidence
    return Moment(
        {
            "index": index,
            "move": str(found.move),
            "better": [str(move) for move in found.better],
            "blame": found.blame,
            "places": found.places,
            "said": [sentence and sentence.to_json() for sentence in said],
        }
    )


class Responder:
    """Whoever runs it calls `think` for as long as it `is_busy`, and passes on the reports."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = running_time(now, _LONGEST_STEP)
        self._answerer = Answerer(self._now)
        self._work: Generator[WorkerReport | None, None, None] | None = None

    def hear(self, text: str) -> None:
        """A new question takes the place of the old. An empty one only drops it."""
        request = json.loads(text)
        self._work = self._respond(request) if request else None

    def is_busy(self) -> bool:
        return self._work is not None

    def think(self, seconds: float) -> str:
        """Work for about so long, or until there is a report to return."""
        pause = self._now() + seconds
        while self._work:
            try:
                if report := next(self._work):
                    return json.dumps(report)
            except StopIteration:
                self._work = None
            if self._now() >= pause:
                break
        return ""

    def _respond(self, request: Document) -> Generator[WorkerReport | None, None, None]:
        """A request is a question with an `id`, and perhaps the `notes` of another worker."""
        answerer, id_ = self._answerer, request["id"]
        if "notes" in request:
            yield from answerer.take_over(request.pop("notes"))
        work = answerer.answer(request)
        began = last_heard = self._now()
        while True:
            try:
                next(work)
            except StopIteration as done:
                seconds, notes = self._now() - began, answerer.notes()
                yield {"id": id_, "seconds": seconds, "answer": done.value, "notes": notes}
                return
            if self._now() > last_heard + _HEARTBEAT_SECONDS:
                last_heard = self._now()
                yield {"id": id_, "seconds": last_heard - began}
            else:
                yield None
