"""A module for each surveyed variant, written by `python -m tools.catalogue`."""

import sys

from ...variants import variant_named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Data(Protocol):
        MARKS: str
        """From deal 1 up: a listed deal's mark, or in digits how many deals are passed over."""
        DAILY: str
        """In hexadecimal, a bit for each deal from 1 up, set if it is in the daily pool."""


_decoded: "dict[Data, tuple[list[int], str]]" = {}


def module_name(variant_id: str) -> str:
    return __name__ + "." + variant_named(variant_id).id.replace("-", "_")


def data_of(variant_id: str) -> "Data | None":
    """Imported when first wanted. An absence is not remembered, since the page may yet fetch it."""
    name = module_name(variant_id)
    try:
        __import__(name)
    except ImportError:
        return None
    return sys.modules[name]


def listing(variant_id: str) -> tuple[list[int], str]:
    """The listed deals in ascending order, and the mark of each."""
    data = data_of(variant_id)
    if not data:
        return [], ""
    if data not in _decoded:
        numbers, marks, number, gap = [], [], 0, 0
        for character in data.MARKS:
            if character.isdigit():
                gap = 10 * gap + int(character)
            else:
                number, gap = number + gap + 1, 0
                numbers.append(number)
                marks.append(character)
        _decoded[data] = numbers, "".join(marks)
    return _decoded[data]
