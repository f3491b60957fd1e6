"""A module for each surveyed variant, written by `python -m tools.catalogue`."""

import sys

from ...variants import variant_named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Data(Protocol):
        SURVEY: tuple[int, int, int, int]
        """The deals that were surveyed, and those won, lost and unknown."""
        MARKS: str
        """A character for each deal from 1 up. It is a capital if the deal is fair."""
        DAILY: str
        """In hexadecimal, a bit for each deal from 1 up, set if it is in the daily pool."""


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
