"""Say whether a deal or a board can be won, looking at the face-down cards too.

The first line is the verdict: winnable, unwinnable (proved), or unknown (out
of time). A winning line follows on the second: 3-5 moves one card from column
3 to column 5, 3-5x4 moves four, and 3-f sends one to its foundation.
"""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path
from time import perf_counter

from ..deals import deal
from ..notation import LARGEST_BOARD, Board, parse_board, read_board
from ..solver import UNKNOWN, solve
from ..text import whole_number
from ..variants import VARIANTS
from . import values

SUMMARY = "find a winning line, or prove that there is none"
EXAMPLES = """
  yukon solve --deal 617
  yukon solve --variant russian --json board.txt
  yukon deal alaska 9 | yukon solve --seconds 10 -"""


def add_arguments(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--deal", type=values.deal_number, metavar="N", help="a deal's number")
    source.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="a board as `yukon deal` prints it, or - for standard input",
    )
    parser.add_argument(
        "--variant",
        type=values.variant,
        metavar="V",
        help=f"{values.VARIANT_HELP} (default: the one that the board names, or yukon)",
    )
    values.add_budget(parser, "the search")
    parser.add_argument("--json", action="store_true", help="print one JSON object instead")


def run(arguments: Namespace) -> None:
    board = _board(arguments)
    position = board.position
    began = perf_counter()
    result = solve(position, arguments.seconds, arguments.nodes)
    moves = [str(move) for move in result.moves]
    if arguments.json:
        report = {
            "variant": position.variant.id,
            "deal": arguments.deal,
            "verdict": result.verdict,
            "moves": moves,
            "nodes": result.nodes,
            "seconds": round(perf_counter() - began, 4),
        }
        print(json.dumps(report | ({"guessed": True} if board.is_guessed else {})))
        return
    print(result.verdict)
    if moves:
        print(*moves)
    if result.verdict == UNKNOWN:
        print("The search was cut short. Raise --seconds or --nodes to go on.", file=sys.stderr)
    elif board.is_guessed:
        print("This holds for the guessed cards. The real ones may differ.", file=sys.stderr)


def _board(arguments: Namespace) -> Board:
    if arguments.deal:
        return Board(deal(arguments.variant or "yukon", arguments.deal))
    text = _read(arguments.file)
    try:
        return read_board(text, arguments.variant)
    except ValueError as error:
        raise ValueError(f"{error}{_other_rules(text)}") from None


def _read(name: str) -> bytes:
    """One byte past the limit is enough to refuse a file, however large or endless it is."""
    if name == "-":
        return sys.stdin.buffer.read(LARGEST_BOARD + 1) if sys.stdin else b""
    if whole_number(name) and not Path(name).exists():
        raise ValueError(f"There is no file {name}. For that deal, write --deal {name}.")
    with open(name, "rb") as file:
        return file.read(LARGEST_BOARD + 1)


def _other_rules(text: bytes) -> str:
    """A board need not name its variant, so a sound one may have been read by the wrong rules."""
    for variant in VARIANTS.values():
        with suppress(ValueError):
            parse_board(text, variant)
            return f" It does read as {variant.name}: for that, write --variant {variant.id}."
    return ""
