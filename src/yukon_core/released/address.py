"""The address as it was released, with its problems as plain text."""

from collections.abc import Callable
from typing import Any

from ..table.links import address


class _Texts(list[Any]):
    def append(self, problem: object) -> None:
        super().append(str(problem))


class Address(address.Address):
    def __init__(self, parameter: Callable[[str], str | None]) -> None:
        super().__init__(parameter)
        self.problems = _Texts(map(str, self.problems))
