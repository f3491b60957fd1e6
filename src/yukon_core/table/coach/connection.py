"""One adviser at work somewhere: starting it, hearing it, and noticing that it has failed."""

import json

from ...protocol.question import LastTurns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Protocol

    from ...protocol.question import Json, Report
    from ..play.clock import Scheduler

    class Worker(Protocol):
        def send(self, text: str) -> None: ...
        def stop(self) -> None: ...

    Starter = Callable[[Callable[[str], None]], Worker]
    """Starts a worker that reports to the given function, or raises OSError."""

OFF, ASLEEP, LOADING, READY, FAILED = "off", "asleep", "loading", "ready", "failed"

# Seconds of silence that mean a hang. A worker reports that it is still loading, or thinking.
_LOADING_PATIENCE = 45
_THINKING_PATIENCE = 10
_FIRST_REST = 20
_LONGEST_REST = 3600


class Connection:
    """It uses the first of its `starters` that works. After a failure it rests, then is ASLEEP.

    `heard` gets each report on the question in hand, of which the last has the answer.
    """

    def __init__(
        self,
        name: str,
        starters: "Sequence[Starter]",
        scheduler: "Scheduler",
        changed: "Callable[[], None]",
        heard: "Callable[[Worker, Report], None]",
    ) -> None:
        self.state = ASLEEP if starters else OFF
        self.worker: Worker | None = None
        self.working_on = 0
        """The id of the question that it has been sent and has not answered, or 0."""
        self._last_turns = LastTurns()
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

    def send(self, id_: int, request: "Json", turns: list[str] | None = None) -> None:
        """It replaces any earlier request. An empty one, with the id 0, only drops that."""
        assert self.worker
        self.working_on = id_
        if turns is not None:
            request = self._last_turns.abridge(request, turns)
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

    def _receive(self, worker: "Worker", report: "Report") -> None:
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
        self.worker, self.working_on, self._last_turns = None, 0, LastTurns()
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
