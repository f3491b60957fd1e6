"""Checks of what a program passes to the functions that docs/python.md lists, and to no others.

A call is dear on MicroPython. So a function that inner loops use tests its argument in line, and
calls here only to refuse it.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

LAST_DAY = 3_652_059
"""The ordinal of 31 December 9999."""
_LONGEST_VALUE = 40


def check_type(name: str, value: object, *kinds: type, advice: str = "") -> None:
    """True and False do not pass for numbers."""
    if type(value) not in kinds and (type(value) is bool or not isinstance(value, kinds)):
        wanted = " or ".join(kind.__name__ for kind in kinds).replace("NoneType", "None")
        fault = f"{name} must be of type {wanted}, not {_described(value)}."
        raise ValueError(f"{fault} {advice}" if advice else fault)


def check_each(name: str, values: "Collection[object]", kind: type) -> None:
    check_type(name, values, list, tuple)
    for value in values:
        check_type("each of " + name, value, kind)


def check_number(name: str, value: int, lowest: int, highest: int) -> None:
    check_type(name, value, int)
    if not lowest <= value <= highest:
        raise ValueError(f"{name} must be from {lowest} to {highest}, not {value}.")


def _described(value: object) -> str:
    if value is None:
        return "None"
    kind = type(value).__name__
    is_plain = isinstance(value, (str, int, float)) and len(repr(value)) <= _LONGEST_VALUE
    return f"{kind} ({value!r})" if is_plain else kind
