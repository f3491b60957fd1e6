"""A survey's results file: CSV with a row for each deal searched. Joined files are valid too."""

import csv
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, TextIO

from ..deals import parse_deal_number
from ..solver import UNKNOWN, UNWINNABLE, WINNABLE
from ..text import quoted
from ..variants import variant_named


class Record(NamedTuple):
    """`moves` is the length of the winning line. The verdict is last, so a torn row is invalid."""

    variant: str
    deal: int
    nodes: int
    seconds: float
    moves: int
    verdict: str

    def __str__(self) -> str:
        return ",".join(map(str, self))


HEADER = ",".join(Record._fields)
_LONGEST_LINE = 1000


def read_records(lines: Iterable[str], variant_id: str) -> dict[int, Record]:
    """Each deal's best record: a verdict if it has one, or else its longest search."""
    best: dict[int, Record] = {}
    is_survey = False
    for number, line in enumerate(lines, 1):
        try:
            record = _record(line)
        except ValueError:
            if is_survey and _is_torn(line):
                continue
            raise ValueError(
                f"line {number} is not a survey's row of {HEADER}: {quoted(line.strip())}."
            ) from None
        is_survey = is_survey or bool(record) or HEADER in line
        if record and record.variant == variant_id:
            best[record.deal] = max(best.get(record.deal, record), record, key=_thoroughness)
    return best


def load(path: Path, variant_id: str) -> dict[int, Record]:
    if not path.is_file():
        return {}
    with path.open(encoding="utf-8", errors="replace") as file:
        try:
            return read_records(iter(lambda: file.readline(_LONGEST_LINE), ""), variant_id)
        except ValueError as error:
            raise ValueError(f"{path}: {error} Mend it, or choose another --out.") from None


@contextmanager
def appending(path: Path) -> Iterator[TextIO]:
    """Open a file that `load` has accepted, ready for the next row, which is saved at once."""
    with path.open("a", encoding="utf-8", newline="\n", buffering=1) as file:
        written = path.read_bytes() if path.is_file() else b""
        last_line = written[max(written.rfind(b"\n"), written.rfind(b"\r")) + 1 :]
        if not written:
            print(HEADER, file=file)
        elif _is_torn(last_line.decode(errors="replace")):
            file.truncate(len(written) - len(last_line))
        elif last_line:
            print(file=file)
        yield file


def _record(line: str) -> Record | None:
    """A line's record, or None for a header or a blank."""
    row = next(csv.reader([line.replace("\0", "?").strip("\ufeff\r\n")], skipinitialspace=True))
    fields = [field.strip().lower() for field in row]
    if not any(fields) or tuple(fields) == Record._fields:
        return None
    variant, deal, nodes, seconds, moves, verdict = fields
    if verdict not in (WINNABLE, UNWINNABLE, UNKNOWN):
        raise ValueError(verdict)
    number = parse_deal_number(deal)
    return Record(
        variant_named(variant).id, number, int(nodes), float(seconds), int(moves), verdict
    )


def _is_torn(line: str) -> bool:
    """Whether a line is the start of a row whose writing was cut off."""
    if line.endswith("\n") or len(line) >= _LONGEST_LINE:
        return False
    try:
        _record(line)
    except ValueError:
        return True
    return False


def _thoroughness(record: Record) -> tuple[bool, int]:
    return record.verdict != UNKNOWN, record.nodes
