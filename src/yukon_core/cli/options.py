"""What the `yukon` command accepts, and its help. A subcommand's docstring here is its help."""

import inspect
import math
from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn, TypeVar

from .. import hosting
from ..deals import LAST_DEAL, parse_deal_number
from ..solver import DEFAULT_SECONDS
from ..text import quoted, whole_number
from ..variants import VARIANTS, variant_named

_VARIANT_HELP = "one of " + ", ".join(VARIANTS)

_Value = TypeVar("_Value")


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message.rstrip('.')}. See {self.prog} --help.")


def parser() -> ArgumentParser:
    main = _Parser(prog="yukon", description="Yukon Solitaire and its variants.")
    commands = main.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, add_arguments, summary in (
        ("serve", _serve, "play the game in your browser"),
        ("site", _site, "copy the game's site into a folder or a zip"),
        ("deal", _deal, "print a deal's board"),
        ("solve", _solve, "find a winning line, or prove that there is none"),
        ("survey", _survey, "measure how many deals can be won"),
    ):
        description, _, examples = (inspect.getdoc(add_arguments) or "").rpartition("\n\n")
        command = commands.add_parser(
            name,
            help=summary,
            description=description,
            epilog=examples,
            formatter_class=RawDescriptionHelpFormatter,
        )
        add_arguments(command)
    return main


def _serve(parser: ArgumentParser) -> None:
    """Play the game: serve the site that ships in this package on loopback, and open a browser.

    examples:
      yukon serve
      yukon serve --port 8617 --no-open
    """
    hosting.add_arguments(parser)


def _site(parser: ArgumentParser) -> None:
    """Copy the game's site into a folder or a zip, for any static host.
    An earlier copy there is replaced. Other files are left alone.

    examples:
      yukon site public/yukon
      yukon site yukon.zip
      yukon site public/yukon --url https://example.org/yukon/
    """
    parser.add_argument(
        "folder", type=Path, metavar="DIR", help="a folder, or a name that ends in .zip"
    )
    hosting.add_url_argument(parser)


def _deal(parser: ArgumentParser) -> None:
    """Print a deal's opening board: a column a line, the most buried card first,
    <..> round a face-down card. A first line names any variant but Yukon.
    `yukon solve` reads the same text.

    examples:
      yukon deal yukon 617
      yukon deal russian 12 > board.txt
    """
    parser.add_argument("variant", type=variant, metavar="VARIANT", help=_VARIANT_HELP)
    parser.add_argument(
        "number", type=deal_number, metavar="NUMBER", help=f"from 1 to {LAST_DEAL:,}"
    )


def _solve(parser: ArgumentParser) -> None:
    """Say whether a deal or a board can be won, looking at the face-down cards too.

    The first line is the verdict: winnable, unwinnable (proved), or unknown (out
    of time). A winning line follows on the second: 3-5 moves one card from column
    3 to column 5, 3-5x4 moves four, and 3-f sends one to its foundation.

    examples:
      yukon solve --deal 617
      yukon solve --variant russian --json board.txt
      yukon deal alaska 9 | yukon solve --seconds 10 -
    """
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--deal", type=deal_number, metavar="N", help="a deal's number")
    source.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="a board as `yukon deal` prints it, or - for standard input",
    )
    parser.add_argument(
        "--variant",
        type=variant,
        metavar="V",
        help=f"{_VARIANT_HELP} (default: the one that the board names, or yukon)",
    )
    _add_budget(parser, "the search")
    parser.add_argument("--json", action="store_true", help="print one JSON object instead")


def _survey(parser: ArgumentParser) -> None:
    """Solve a range of deals and say how many can be won.

    Each result goes to a CSV file as it comes. Run the same command again to
    resume; with a larger budget, it also retries the deals left unknown. To join
    ranges that were run apart, concatenate their files and survey the whole range.

    examples:
      yukon survey yukon --count 10000
      yukon survey alaska --start 5001 --count 5000 --nodes 100000 --out b.csv
      cat a.csv b.csv > all.csv; yukon survey alaska --count 10000 --out all.csv
    """
    add = parser.add_argument
    add("variant", type=variant, metavar="VARIANT", help=_VARIANT_HELP)
    add("--start", type=deal_number, default=1, metavar="N", help="first deal (default: 1)")
    add("--count", type=count, default=1000, metavar="N", help="deals (default: 1000)")
    _add_budget(parser, "a deal")
    add("--jobs", type=count, metavar="J", help="processes (default: one for each core)")
    add("--out", type=Path, metavar="FILE", help="results file (default: survey-VARIANT.csv)")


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


def _add_budget(parser: ArgumentParser, subject: str) -> None:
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
