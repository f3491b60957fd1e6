"""The link as it was released: one worker, whose download has a `percent`."""

import json
from collections.abc import Callable
from typing import Any

from ..table.coach import advisers


class SolverLink(advisers.Advisers):
    percent = 0

    def __init__(self, starter: Callable[..., Any] | None, scheduler: Any) -> None:
        def start(report: Callable[[str], None]) -> Any:
            def hear(text: str) -> None:
                self.percent = json.loads(text).get("percent", self.percent)
                report(text)

            assert starter
            self.percent = 0
            return starter(hear)

        super().__init__(advisers.Workers(start if starter else None), scheduler)

    def ask(self, question: Any, then: Any, turns: list[str] | None = None) -> None:
        super().ask(_whole(question, turns), then)

    def ask_aside(self, question: Any, then: Any, turns: list[str] | None = None) -> None:
        super().ask_aside(_whole(question, turns), then)


def _whole(question: dict[str, Any], turns: list[str] | None) -> dict[str, Any]:
    """A program's own worker expects every question to hold all of its turns."""
    return question if turns is None else question | {"turns": " ".join(turns)}
