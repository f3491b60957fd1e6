"""Print a deal's opening board: a column a line, the most buried card first,
<..> round a face-down card. A first line names any variant but Yukon.
`yukon solve` reads the same text.
"""

from argparse import ArgumentParser, Namespace

from ..deals import LAST_DEAL, deal
from ..notation import format_board, heading
from . import values

SUMMARY = "print a deal's board"
EXAMPLES = """
  yukon deal yukon 617
  yukon deal russian 12 > board.txt"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("variant", type=values.variant, metavar="VARIANT", help=values.VARIANT_HELP)
    parser.add_argument(
        "number", type=values.deal_number, metavar="NUMBER", help=f"from 1 to {LAST_DEAL:,}"
    )


def run(arguments: Namespace) -> None:
    print(heading(arguments.variant) + format_board(deal(arguments.variant, arguments.number)))
