"""The coach's workers. A light one answers at once, and a fast one takes over if that is too slow.

Each answer comes with the worker's notes. They go to whichever is asked next, so that a newcomer
keeps to the plan that the player was given.
"""

import json
from collections.abc import Callable, Sequence

from app.types import Callback, Document, Listener, Port, Scheduler, Starter, WorkerReport

OFF, ASLEEP, LOADING, READY, FAILED = "off", "asleep", "loading", "ready", "failed"

# Seconds of silence that mean a hang. A worker reports that it is still loading, or thinking.
_LOADING_PATIENCE = 45
_THINKING_PATIENCE = 10
_FIRST_REST = 20
_LONGEST_REST = 3600

_TOO_SLOW = 3
"""Seconds of thought on one question."""


class Connection:
    """It uses the first of its `starters` that works. After a failure it rests, then is ASLEEP.

    `heard` gets each report on the question in hand, of which the last has the answer.
    """

    def __init__(
        self,
        name: str,
        starters: Sequence[Starter],
        scheduler: Scheduler,
        changed: Callback,
        heard: Callable[[Port, WorkerReport], None],
    ) -> None:
        self.state = ASLEEP if starters else OFF
        self.worker: Port | None = None
        self.working_on = 0
        """The id of the question that it has been sent and has not answered, or 0."""
        self._timer = name + " worker"
        self._starters = starters
        self._untried: list[Starter] = []
        self._scheduler = scheduler
        self._changed = changed
        self._heard = heard
        self._rest = _FIRST_REST

    def start(self) -> None:
        if self.state in (ASLEEP, FAILED):
            self._untried = list(self._starters)
            self._try_next()

    def send(self, request: Document) -> None:
        """It replaces any earlier request. An empty one only drops that."""
        assert self.worker
        self.working_on = request.get("id", 0)
        self.worker.send(json.dumps(request))
        self._watch()

    def _try_next(self) -> None:
        def receive(text: str) -> None:
            if worker is self.worker:
                self._receive(worker, json.loads(text))

        try:
            worker = self.worker = self._untried.pop(0)(receive)
        except OSError:
            self._fail()
        else:
            self._become(LOADING)

    def _receive(self, worker: Port, report: WorkerReport) -> None:
        if "error" in report:
            self._fail()
        elif "ready" in report:
            self._untried = []
            self._become(READY)
        elif report.get("id") == self.working_on:
            if "answer" in report:
                self.working_on, self._rest = 0, _FIRST_REST
            self._watch()
            self._heard(worker, report)
        else:
            self._watch()

    def _fail(self) -> None:
        if self.worker:
            self.worker.stop()
        self.worker, self.working_on = None, 0
        if self._untried:
            self._try_next()
        else:
            self._become(FAILED)
            self._rest = min(4 * self._rest, _LONGEST_REST)

    def _become(self, state: str) -> None:
        self.state = state
        self._watch()
        self._changed()

    def _watch(self) -> None:
        if self.state == FAILED:
            self._scheduler.after(self._timer, self._rest, lambda: self._become(ASLEEP))
        elif self.state == LOADING:
            self._scheduler.after(self._timer, _LOADING_PATIENCE, self._fail)
        elif self.working_on:
            self._scheduler.after(self._timer, _THINKING_PATIENCE, self._fail)
        else:
            self._scheduler.cancel(self._timer)


class Starters:
    """How to start each worker. The `spare` stands in if the `light` one cannot start.

    The `fast` one is a large download, which waits until the light one has kept the player
    waiting. When `saving_data`, it waits for `Workers.speed_up`.
    """

    def __init__(
        self,
        light: Starter | None,
        spare: Starter | None = None,
        fast: Starter | None = None,
        saving_data: bool = False,
    ) -> None:
        self.light = [starter for starter in (light, spare) if starter]
        self.fast = [fast] if fast else []
        self.saving_data = saving_data


class Workers:
    def __init__(self, starters: Starters, scheduler: Scheduler) -> None:
        self.listeners: list[Callback] = []
        """Told whenever `state` or `is_fast` may have changed."""
        self._light, self._fast = (
            Connection(name, starters, scheduler, self._changed, self._heard)
            for name, starters in (("light", starters.light), ("fast", starters.fast))
        )
        self._saving_data = starters.saving_data
        self._last_id = 0
        self._asked: tuple[Document, Listener] | None = None
        """A question with its `id`, and who waits for the answer."""
        self._aside: tuple[Document, Listener] | None = None
        self._notes: Document | None = None
        self._briefed: Port | None = None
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

    def ask(self, question: Document, then: Listener) -> None:
        """`then` gets the answer, or None if there is no solver. An earlier question is dropped."""
        self._last_id += 1
        self._asked = question | {"id": self._last_id}, then
        self.wake()
        self._carry_on()

    def forget(self) -> None:
        """Drop the open question, so that its answer is never seen."""
        self._asked = None
        self._carry_on()

    def ask_aside(self, question: Document, then: Listener) -> None:
        """Likewise, for a question that the player did not ask. It gives way to theirs."""
        self._last_id += 1
        self._aside = question | {"id": self._last_id}, then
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
            if connection.working_on not in (0, due[0]["id"] if due else 0):
                connection.send({})
        if due and not any(connection.working_on for connection in both):
            if best.state == READY:
                self._send(best, due[0])
            elif best.state == ASLEEP:
                best.start()
            elif best.state != LOADING:
                self._give_up()

    def _send(self, connection: Connection, question: Document) -> None:
        needs_notes = self._notes and connection.worker is not self._briefed
        connection.send(question | {"notes": self._notes} if needs_notes else question)

    def _give_up(self) -> None:
        open_questions, self._asked, self._aside = (self._asked, self._aside), None, None
        for _question, then in filter(None, open_questions):
            then(None)

    def _heard(self, worker: Port, report: WorkerReport) -> None:
        seconds = report.get("seconds", 0) if self._asked else 0
        if "answer" in report:
            self._answered(worker, report)
        self.note_wait(seconds)

    def _answered(self, worker: Port, report: WorkerReport) -> None:
        due = self._asked or self._aside
        assert due
        self._notes, self._briefed = report.get("notes"), worker
        self._asked, self._aside = None, (self._aside if self._asked else None)
        due[1](report["answer"])
        self._carry_on()

    def _changed(self) -> None:
        for listener in self.listeners:
            listener()
        self._carry_on()
