"""The adviser's end of a connection: messages in, reports out, and thinking in slices."""

import json

from ..protocol.question import LastTurns
from .answers import Adviser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from ..protocol.question import Json, Report

_HEARTBEAT_SECONDS = 1


class Responder:
    """Whoever runs it calls `think` for as long as it `is_busy`, and passes on the reports."""

    def __init__(self, now: "Callable[[], float]") -> None:
        self._now = now
        self._adviser = Adviser(now)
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
        work, last_heard = adviser.answer(request), self._now()
        while True:
            try:
                next(work)
            except StopIteration as done:
                yield {"id": id_, "answer": done.value, "notes": adviser.notes()}
                return
            if self._now() > last_heard + _HEARTBEAT_SECONDS:
                last_heard = self._now()
                yield {"id": id_}
            else:
                yield None
