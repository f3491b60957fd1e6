"""The review of the game last asked about, which each question takes further."""

from ..protocol.question import Question
from ..protocol.review import Moment, ReviewAnswer
from ..review import Review
from ..review.timeline import Searches
from .followed import FollowedGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator


class Reviewing:
    """It may go on from the `searches` that another adviser made for its `subject`."""

    def __init__(
        self, now: "Callable[[], float]", subject: Question | None = None, searches: str = ""
    ) -> None:
        self.subject = subject
        self.searches = Searches(searches)
        self._now = now
        self._review: Review | None = None
        self._work: Iterator[None] = iter(())

    def answer(
        self, followed: FollowedGame, seconds: float
    ) -> "Generator[None, None, ReviewAnswer]":
        subject = followed.as_question()
        if not self.subject or subject.to_json() != self.subject.to_json():
            self.subject, self.searches, self._review = subject, Searches(), None
        if not self._review:
            self._review = Review(followed.game)
            # The page finds the slips itself.
            self._work = self._review.solve(self.searches)
        review, deadline, done = self._review, self._now() + seconds, True
        # Not `yield from`, which would close the work along with a question that is dropped.
        for _ in self._work:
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
        return _so_far(review, done)


def _so_far(review: Review, done: bool) -> ReviewAnswer:
    timeline = review.timeline
    moments = [
        Moment(
            miss.index,
            miss.move,
            [miss.chosen],
            "",
            miss.places,
            played=miss.warning,
            advice=miss.praise,
            reason=miss.reason,
        )
        for miss in review.near_misses
    ]
    if loss := review.loss:
        moments = [
            Moment(
                timeline.last_winnable,
                loss.move,
                list(loss.judgement.better),
                loss.judgement.blame,
                loss.places,
                played=loss.played,
                advice=loss.advice,
                reason=loss.reason,
                finding=loss.finding,
                evidence=loss.evidence,
            )
        ]
    return ReviewAnswer(timeline.last_winnable, timeline.first_lost, moments, done)
