"""The kinds of value that the subcommands take, as argparse types."""

import math
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from typing import TypeVar

from ..deals import parse_deal_number
from ..solver import DEFAULT_SECONDS
from ..text import quoted, whole_number
from ..variants import VARIANTS, variant_named

VARIANT_HELP = "one of " + ", ".join(VARIANTS)

_Value = TypeVar("_Value")


def _explaining(read: Callable[[str], _Value]) -> Callable[[str], _Value]:
    """Keep a ValueError's own words, which argparse would replace with "invalid value"."""

    def convert(text: str) -> _Value:
        try:
            return read(text)
        except ValueError as error:
            raise ArgumentTypeError(error) from None

    return convert


variant = _explaining(variant_named)
deal_number = _explaining(parse_deal_number)


def count(text: str) -> int:
    """`10000` or `10,000`."""
    first, *thousands = text.strip().replace("_", ",").split(",")
    number = whole_number(first + "".join(thousands))
    if not number or any(len(group) != 3 for group in thousands):
        raise ArgumentTypeError(f"{quoted(text)} is not a whole number above 0")
    return number


def seconds(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"{quoted(text)} is not a number of seconds above 0, such as 2 or 0.5")


def add_budget(parser: ArgumentParser, subject: str) -> None:
    parser.add_argument(
        "--seconds",
        type=seconds,
        metavar="S",
        help=f"give up on {subject} after S seconds (default: {DEFAULT_SECONDS:g}, "
        "or no limit with --nodes)",
    )
    parser.add_argument(
        "--nodes",
        type=count,
        metavar="N",
        help=f"give up on {subject} after N nodes, for the same result on every machine",
    )
