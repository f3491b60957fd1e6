"""The line to the solver's worker: starting it, asking it, and surviving its faults."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from ...protocol.question import Json, Report
    from ..play.scheduler import Scheduler

    class Worker(Protocol):
        def send(self, text: str) -> None: ...
        def stop(self) -> None: ...

    Starter = Callable[[Callable[[str], None]], Worker]
    """Starts a worker that reports to the given function, or raises OSError."""

OFF, ASLEEP, LOADING, READY, FAILED = "off", "asleep", "loading", "ready", "failed"

# Seconds of silence that mean a hang. A worker reports its progress, and that it is still thinking.
_LOADING_PATIENCE = 45
_THINKING_PATIENCE = 10
_FIRST_RETRY = 20


class SolverLink:
    def __init__(self, starter: "Starter | None", scheduler: "Scheduler") -> None:
        self.state = ASLEEP if starter else OFF
        self.percent = 0
        self.listeners: list[Callable[[], None]] = []
        """Told of each change of `state` or `percent`."""
        self._starter = starter
        self._scheduler = scheduler
        self._worker: Worker | None = None
        self._id = 0
        self._question = ""
        self._then: Callable[[Json | None], None] | None = None
        self._retry_wait = _FIRST_RETRY

    def wake(self) -> None:
        if self._starter and not self._worker:
            self._scheduler.cancel("solver retry")
            self.percent = 0
            try:
                self._worker = self._starter(self._receive)
            except OSError:
                self._fail()
                return
            self._watch(_LOADING_PATIENCE)
            self._become(LOADING)

    def ask(self, question: "Json", then: "Callable[[Json | None], None]") -> None:
        """`then` gets the answer, or None if there is no solver. An earlier question is dropped."""
        self._id += 1
        question["id"] = self._id
        self._question, self._then = json.dumps(question), then
        if self.state == READY:
            self._send()
        elif self.state == OFF:
            self._answer(None)
        else:
            self.wake()

    def forget(self) -> None:
        """Drop the open question, so that its answer is never seen."""
        if self._then and self._worker and self.state == READY:
            self._worker.send("{}")
            self._scheduler.cancel("solver watch")
        self._then = None

    def _send(self) -> None:
        if self._worker and self._then:
            self._worker.send(self._question)
            self._watch(_THINKING_PATIENCE)

    def _receive(self, text: str) -> None:
        report: Report = json.loads(text)
        if "error" in report:
            self._fail()
        elif "percent" in report and self.state == LOADING:
            self.percent = report["percent"]
            self._watch(_LOADING_PATIENCE)
            self._become(LOADING)
        elif "ready" in report:
            self._scheduler.cancel("solver watch")
            self._become(READY)
            self._send()
        elif report.get("id") == self._id and self._then:
            if "answer" in report:
                self._scheduler.cancel("solver watch")
                self._retry_wait = _FIRST_RETRY
                self._answer(report["answer"])
            else:
                self._watch(_THINKING_PATIENCE)

    def _fail(self) -> None:
        if self._worker:
            self._worker.stop()
        self._worker = None
        self._scheduler.cancel("solver watch")
        self._scheduler.after("solver retry", self._retry_wait, self.wake)
        self._retry_wait = min(self._retry_wait * 4, 3600)
        self._become(FAILED)
        self._answer(None)

    def _answer(self, answer: "Json | None") -> None:
        then, self._then = self._then, None
        if then:
            then(answer)

    def _watch(self, seconds: float) -> None:
        self._scheduler.after("solver watch", seconds, self._fail)

    def _become(self, state: str) -> None:
        self.state = state
        for listener in self.listeners:
            listener()
