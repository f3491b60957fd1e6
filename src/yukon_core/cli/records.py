"""A survey's results, and what they say about all deals.

The file is CSV with a row for each deal searched. Joined files are valid too.
"""

import csv
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from math import sqrt
from pathlib import Path
from statistics import NormalDist
from typing import Any, NamedTuple, TextIO

from ..deals import parse_deal_number
from ..solver import UNKNOWN, UNWINNABLE, WINNABLE
from ..text import quoted
from ..variants import VARIANTS, variant_named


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
_Z = NormalDist().inv_cdf(0.975)
_LONGEST_LINE = 1000
_VERDICTS = (WINNABLE, UNWINNABLE, UNKNOWN)
_OTHER_SEPARATORS = {";": "semicolons", "\t": "tabs", "|": "bars"}
_COLUMNS: tuple[Callable[[str], Any], ...] = (
    lambda text: variant_named(text).id,
    parse_deal_number,
    int,
    float,
    int,
    lambda text: _VERDICTS[_VERDICTS.index(text)],
)
"""How each column is read. Each raises ValueError."""


def read_records(lines: Iterable[str], variant_id: str) -> dict[int, Record]:
    """Each deal's best record: a verdict if it has one, or else its longest search."""
    best: dict[int, Record] = {}
    is_survey = False
    for number, line in enumerate(lines, 1):
        try:
            record = _record(line)
        except ValueError as error:
            if is_survey and _is_torn(line):
                continue
            cause = _how_it_was_saved(line) or error
            raise ValueError(f"line {number} is not a survey's row: {cause}.") from None
        is_survey = is_survey or bool(record) or tuple(_fields(line)) == Record._fields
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
    fields = _fields(line)
    if not any(fields) or tuple(fields) == Record._fields:
        return None
    if len(fields) != len(_COLUMNS):
        amount = "more" if len(fields) > len(_COLUMNS) else "fewer"
        raise ValueError(f"{quoted(line.strip())} has {amount} columns than {HEADER}")
    values = []
    for name, read, text in zip(Record._fields, _COLUMNS, fields):
        try:
            values.append(read(text))
        except ValueError:
            raise ValueError(f"its {name} cannot be {quoted(text)}") from None
    return Record(*values)


def _fields(line: str, separator: str = ",") -> list[str]:
    plain = line.replace("\0", "?").strip("\ufeff\r\n")
    row = next(csv.reader([plain], delimiter=separator, skipinitialspace=True))
    fields = [field.strip().lower() for field in row]
    return fields if any(fields[len(_COLUMNS) :]) else fields[: len(_COLUMNS)]


def _how_it_was_saved(line: str) -> str | None:
    """What a spreadsheet has done to the file, if that is why this line cannot be read."""
    if "\0".join("deal") in line.lower():
        return "the file is in UTF-16, and must be saved as UTF-8 with commas"
    for separator, name in _OTHER_SEPARATORS.items():
        if len(_fields(line, separator)) >= len(_COLUMNS) or line.strip() == f"sep={separator}":
            return f"its columns are separated by {name}, and must be separated by commas"
    if sorted(_fields(line)) == sorted(Record._fields):
        return f"its columns are in another order than {HEADER}"
    return None


def _is_torn(line: str) -> bool:
    """Whether a line is the start of a row as we write it, cut off. Any other is someone's own."""
    *whole, last = line.split(",")
    if not line or len(whole) >= len(_COLUMNS) or last in _VERDICTS:
        return False
    numbers = (whole + [last])[1:5]
    return (
        (whole[0] in VARIANTS if whole else any(name.startswith(last) for name in VARIANTS))
        and not any(number.strip("0123456789.") for number in numbers)
        and (len(whole) < 5 or any(verdict.startswith(last) for verdict in _VERDICTS))
    )


def _thoroughness(record: Record) -> tuple[bool, int]:
    return record.verdict != UNKNOWN, record.nodes


class Tally(NamedTuple):
    deals: int
    won: int
    lost: int
    unknown: int

    @classmethod
    def of(cls, verdicts: Iterable[str]) -> "Tally":
        counts = Counter(verdicts)
        return cls(counts.total(), counts[WINNABLE], counts[UNWINNABLE], counts[UNKNOWN])

    @property
    def interval(self) -> tuple[float, float]:
        """The winnable share at 95%: the low end counts the unknown as lost, the high as won."""
        return wilson(self.won, self.deals)[0], wilson(self.won + self.unknown, self.deals)[1]


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% score interval, which stays honest near 0% and 100%."""
    centre = successes + _Z**2 / 2
    spread = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    scale = trials + _Z**2
    return max(0, (centre - spread) / scale), min(1, (centre + spread) / scale)
