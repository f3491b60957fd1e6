"""The advisers. A light worker answers at once, and a fast one takes over if that is too slow.

Each answer comes with the adviser's notes. They go to whichever worker is asked next, so that a
newcomer keeps to the plan that the player was given, and goes on with a review.
"""

from .connection import ASLEEP, FAILED, LOADING, OFF, READY, Connection

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...protocol.question import Json, Report
    from ..play.clock import Scheduler
    from .connection import Starter, Worker

    Listener = Callable[[Json | None], None]


__all__ = ["ASLEEP", "FAILED", "LOADING", "OFF", "READY", "Advisers", "Workers"]

_TOO_SLOW = 3
"""Seconds of thought on one question."""


class Workers:
    """How to start each worker. The `spare` stands in if the `light` one cannot start.

    The `fast` one is a large download, which waits until the light one has kept the player
    waiting. When `saving_data`, it waits for `Advisers.speed_up`.
    """

    def __init__(
        self,
        light: "Starter | None",
        spare: "Starter | None" = None,
        fast: "Starter | None" = None,
        saving_data: bool = False,
    ) -> None:
        self.light = [starter for starter in (light, spare) if starter]
        self.fast = [fast] if fast else []
        self.saving_data = saving_data


class _Asked:
    def __init__(
        self, id_: int, question: "Json", then: "Listener", turns: list[str] | None
    ) -> None:
        self.id = id_
        self.question = question
        self.turns = turns
        self.then = then


class Advisers:
    def __init__(self, workers: Workers, scheduler: "Scheduler") -> None:
        self.listeners: list[Callable[[], None]] = []
        """Told whenever `state` or `is_fast` may have changed."""
        self._light, self._fast = (
            Connection(name, starters, scheduler, self._changed, self._heard)
            for name, starters in (("light", workers.light), ("fast", workers.fast))
        )
        self._saving_data = workers.saving_data
        self._last_id = 0
        self._asked: _Asked | None = None
        self._aside: _Asked | None = None
        self._notes: Json | None = None
        self._briefed: Worker | None = None
        """The worker that has no need of the notes."""

    @property
    def is_fast(self) -> bool:
        return self._fast.state == READY

    @property
    def state(self) -> str:
        return self._best().state

    def wake(self) -> None:
        """Start the light worker ahead of the first question."""
        self._best().start()

    def speed_up(self) -> None:
        """Fetch the fast worker, even when saving data."""
        if self._fast.state == ASLEEP:
            self._fast.start()

    def note_wait(self, seconds: float) -> None:
        """A worker has thought for so long about something that the player is waiting for."""
        if seconds >= _TOO_SLOW and not self._saving_data:
            self.speed_up()

    def ask(self, question: "Json", then: "Listener", turns: list[str] | None = None) -> None:
        """`then` gets the answer, or None if there is no solver. An earlier question is dropped.

        `turns` stand in for the question's own, and a worker is sent only those that it lacks.
        """
        self._last_id += 1
        self._asked = _Asked(self._last_id, question, then, turns)
        self.wake()
        self._carry_on()

    def forget(self) -> None:
        """Drop the open question, so that its answer is never seen."""
        self._asked = None
        self._carry_on()

    def ask_aside(self, question: "Json", then: "Listener", turns: list[str] | None = None) -> None:
        """Likewise, for a question that the player did not ask. It gives way to theirs."""
        self._last_id += 1
        self._aside = _Asked(self._last_id, question, then, turns)
        self._carry_on()

    def forget_aside(self) -> None:
        self._aside = None
        self._carry_on()

    def _best(self) -> Connection:
        return self._fast if self.is_fast else self._light

    def _carry_on(self) -> None:
        """Set the workers to what is wanted now. A question under way stays where it is."""
        due, best, both = self._asked or self._aside, self._best(), (self._light, self._fast)
        for connection in both:
            if connection.working_on not in (0, due.id if due else 0):
                connection.send(0, {})
        if due and not any(connection.working_on for connection in both):
            if best.state == READY:
                self._send(best, due)
            elif best.state == ASLEEP:
                best.start()
            elif best.state != LOADING:
                self._give_up()

    def _send(self, connection: Connection, due: _Asked) -> None:
        request = due.question | {"id": due.id}
        if self._notes and connection.worker is not self._briefed:
            request["notes"] = self._notes
        connection.send(due.id, request, due.turns)

    def _give_up(self) -> None:
        open_questions, self._asked, self._aside = (self._asked, self._aside), None, None
        for asked in open_questions:
            if asked:
                asked.then(None)

    def _heard(self, worker: "Worker", report: "Report") -> None:
        seconds = report.get("seconds", 0) if self._asked else 0
        if "answer" in report:
            self._answered(worker, report)
        self.note_wait(seconds)

    def _answered(self, worker: "Worker", report: "Report") -> None:
        due = self._asked or self._aside
        assert due
        self._notes, self._briefed = report.get("notes"), worker
        self._asked, self._aside = None, (self._aside if self._asked else None)
        due.then(report["answer"])
        self._carry_on()

    def _changed(self) -> None:
        for listener in self.listeners:
            listener()
        self._carry_on()
