"""The `yukon` command. A subcommand refuses bad input by raising ValueError."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from time import perf_counter

from .. import hosting
from ..deals import deal
from ..notation import LARGEST_BOARD, Board, format_board, heading, parse_board, read_board
from ..solver import UNKNOWN, solve
from ..text import whole_number
from ..variants import VARIANTS
from . import options

WORKER_DIED, BAD_INPUT, INTERRUPTED, READER_LEFT = 1, 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line and return its exit status."""
    with _even_with_closed_streams():
        try:
            arguments = options.parser().parse_args(argv)
            SUBCOMMANDS[arguments.command](arguments)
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


def _stop(status: int, cause: str) -> int:
    with suppress(OSError):
        print("yukon:", *cause.splitlines(), file=sys.stderr)
    return status


def _serve(arguments: Namespace) -> None:
    server = hosting.listen(hosting.packaged_site(), arguments.port)
    hosting.serve(server, open_browser=not arguments.no_open)


def _site(arguments: Namespace) -> None:
    files = hosting.read_site(hosting.packaged_site())
    hosting.write_site(hosting.published_at(files, arguments.url), arguments.folder)
    print(f"Copied the site to {arguments.folder}")


def _deal(arguments: Namespace) -> None:
    print(heading(arguments.variant) + format_board(deal(arguments.variant, arguments.number)))


def _solve(arguments: Namespace) -> None:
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


def _survey(arguments: Namespace) -> None:
    from . import survey  # Only this needs a package from elsewhere.

    survey.run(arguments)


SUBCOMMANDS = {"serve": _serve, "site": _site, "deal": _deal, "solve": _solve, "survey": _survey}
