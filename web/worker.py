"""The solver's worker, on Pyodide: questions in, answers out, as JSON text."""

import json
import time
import traceback
from typing import TYPE_CHECKING, Any, Unpack

import js
from pyodide.ffi import create_proxy

from yukon_core.adviser import Adviser
from yukon_core.adviser.answers import Answer
from yukon_core.adviser.findings import SLICE_SECONDS

if TYPE_CHECKING:
    from yukon_core.protocol.question import Report

_HEARTBEAT_SECONDS = 1


def report(**message: "Unpack[Report]") -> None:
    js.postMessage(json.dumps(message))


class Worker:
    def __init__(self) -> None:
        self._adviser = Adviser(time.monotonic)
        self._work: Answer | None = None
        self._id = 0
        self._last_heartbeat = 0.0
        self._slice_queued = False
        # Unlike a timer, a message to itself is not slowed down in a background tab.
        self._channel = js.MessageChannel.new()
        self._channel.port1.onmessage = create_proxy(self._think)

    def hear(self, event: Any) -> None:
        """A new question takes the place of the old. An empty one only drops it."""
        question = json.loads(event.data)
        self._id = question.get("id", 0)
        self._work = self._answer(question) if question else None
        self._queue_slice()

    def _answer(self, question: dict[str, Any]) -> Answer:
        return (yield from self._adviser.answer(question))

    def _queue_slice(self) -> None:
        if self._work and not self._slice_queued:
            self._slice_queued = True
            self._channel.port2.postMessage(0)

    def _think(self, _event: Any) -> None:
        self._slice_queued = False
        started = time.monotonic()
        try:
            while self._work and time.monotonic() < started + SLICE_SECONDS:
                next(self._work)
        except StopIteration as done:
            self._work = None
            report(id=self._id, answer=done.value)
        except Exception:
            self._work = None
            report(error=traceback.format_exc())
        if self._work and started > self._last_heartbeat + _HEARTBEAT_SECONDS:
            self._last_heartbeat = started
            report(id=self._id)
        self._queue_slice()


def start() -> None:
    js.addEventListener("message", create_proxy(Worker().hear))
    report(ready=True)
