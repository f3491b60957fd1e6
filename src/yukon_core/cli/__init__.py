"""The `yukon` command.

Each subcommand is a module with `SUMMARY`, `EXAMPLES`, `add_arguments(parser)` and
`run(arguments)`, and its docstring is its help. It refuses bad input by raising ValueError.
"""

import argparse
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from . import deal, serve, site, solve, survey

SUBCOMMANDS = {"serve": serve, "site": site, "deal": deal, "solve": solve, "survey": survey}

BAD_INPUT, INTERRUPTED, READER_LEFT = 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line and return its exit status."""
    try:
        arguments = _parser().parse_args(argv)
        SUBCOMMANDS[arguments.command].run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # As in `yukon solve | head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return READER_LEFT
    except OSError as error:
        cause = error.strerror or str(error)
        return _refuse(f"{error.filename}: {cause}." if error.filename else f"{cause}.")
    except ValueError as error:
        return _refuse(str(error))
    return 0


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message.rstrip('.')}. See {self.prog} --help.")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="yukon", description="Yukon Solitaire and its variants.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, module in SUBCOMMANDS.items():
        command = commands.add_parser(
            name,
            help=module.SUMMARY,
            description=module.__doc__,
            epilog="examples:" + module.EXAMPLES,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        module.add_arguments(command)
    return parser


def _refuse(cause: str) -> int:
    print("yukon:", *cause.splitlines(), file=sys.stderr)
    return BAD_INPUT
