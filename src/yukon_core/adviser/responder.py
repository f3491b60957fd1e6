"""The adviser's end of a connection: messages in, reports out, and thinking in slices."""

import json

from ..protocol.question import LastTurns
from ..protocol.running_time import running_time
from .answers import Adviser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from ..protocol.question import Json, Report

_HEARTBEAT_SECONDS = 1
_LONGEST_STEP = 0.25
"""Seconds. The clock is read at every step of thought."""


class Responder:
    """Whoever runs it calls `think` for as long as it `is_busy`, and passes on the reports."""

    def __init__(self, now: "Callable[[], float]") -> None:
        self._now = running_time(now, _LONGEST_STEP)
        self._adviser = Adviser(self._now)
        self._last_turns = LastTurns()
        self._work: Generator[Report | None, None, None] | None = None

    def hear(self, text: str) -> None:
        """A new question takes the place of the old. An empty one only drops it."""
        request = self._last_turns.restore(json.loads(text))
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

    def _respond(self, request: "Json") -> "Generator[Report | None, None, None]":
        """A request is a question with an `id`, and perhaps the `notes` of another worker."""
        adviser, id_ = self._adviser, request["id"]
        if "notes" in request:
            yield from adviser.take_over(request["notes"])
        work = adviser.answer(request)
        began = last_heard = self._now()
        while True:
            try:
                next(work)
            except StopIteration as done:
                seconds = self._now() - began
                yield {
                    "id": id_,
                    "seconds": seconds,
                    "answer": done.value,
                    "notes": adviser.notes(),
                }
                return
            if self._now() > last_heard + _HEARTBEAT_SECONDS:
                last_heard = self._now()
                yield {"id": id_, "seconds": last_heard - began}
            else:
                yield None
