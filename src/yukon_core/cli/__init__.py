"""The `yukon` command.

Each subcommand is a module with `SUMMARY`, `EXAMPLES`, `add_arguments(parser)` and
`run(arguments)`, and its docstring is its help. It refuses bad input by raising ValueError.
"""

import argparse
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import NoReturn

from . import deal, serve, site, solve, survey

SUBCOMMANDS = {"serve": serve, "site": site, "deal": deal, "solve": solve, "survey": survey}

WORKER_DIED, BAD_INPUT, INTERRUPTED, READER_LEFT = 1, 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line and return its exit status."""
    with _even_with_closed_streams():
        try:
            arguments = _parser().parse_args(argv)
            SUBCOMMANDS[arguments.command].run(arguments)
            sys.stdout.flush()
        except KeyboardInterrupt:
            return INTERRUPTED
        except BrokenPipeError:  # As in `yukon solve | head`.
            return READER_LEFT
        except ChildProcessError as error:
            return _stop(WORKER_DIED, f"{error}.")
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            return _stop(BAD_INPUT, f"{where}{error.strerror or error}.")
        except ValueError as error:
            return _stop(BAD_INPUT, str(error))
        return 0


@contextmanager
def _even_with_closed_streams() -> Iterator[None]:
    """A stream that was closed from the start is None. One that broke still holds unsent text."""
    with (
        open(os.devnull, "w", encoding="utf-8") as nowhere,
        redirect_stdout(sys.stdout or nowhere),
        redirect_stderr(sys.stderr or nowhere),
    ):
        try:
            yield
        finally:
            for stream in (sys.stdout, sys.stderr):
                try:
                    stream.flush()
                except OSError:  # Python would try again at exit, and complain.
                    os.dup2(nowhere.fileno(), stream.fileno())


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


def _stop(status: int, cause: str) -> int:
    with suppress(OSError):
        print("yukon:", *cause.splitlines(), file=sys.stderr)
    return status
