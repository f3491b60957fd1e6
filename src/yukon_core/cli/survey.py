"""Solve a range of deals and say how many can be won.

Each result goes to a CSV file as it comes. Run the same command again to
resume; with a larger budget, it also retries the deals left unknown. To join
ranges that were run apart, concatenate their files and survey the whole range.
"""

import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path
from time import perf_counter

from ..deals import LAST_DEAL, deal
from ..solver import DEFAULT_SECONDS, UNKNOWN, solve
from ..variants import Variant
from . import records, values, workers
from .progress import with_progress
from .records import Record
from .tally import Tally

SUMMARY = "measure how many deals can be won"
EXAMPLES = """
  yukon survey yukon --count 10000
  yukon survey alaska --start 5001 --count 5000 --nodes 100000 --out b.csv
  cat a.csv b.csv > all.csv; yukon survey alaska --count 10000 --out all.csv"""


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("variant", type=values.variant, metavar="VARIANT", help=values.VARIANT_HELP)
    add("--start", type=values.deal_number, default=1, metavar="N", help="first deal (default: 1)")
    add("--count", type=values.count, default=1000, metavar="N", help="deals (default: 1000)")
    values.add_budget(parser, "a deal")
    add("--jobs", type=values.count, metavar="J", help="processes (default: one for each core)")
    add("--out", type=Path, metavar="FILE", help="results file (default: survey-VARIANT.csv)")


def run(arguments: Namespace) -> None:
    variant, nodes = arguments.variant, arguments.nodes
    seconds = arguments.seconds or (None if nodes else DEFAULT_SECONDS)
    numbers = range(arguments.start, arguments.start + arguments.count)
    if numbers[-1] > LAST_DEAL:
        raise ValueError(f"--count goes past the last deal, which is {LAST_DEAL:,}.")
    jobs = arguments.jobs or workers.cores()
    if jobs > workers.MOST_JOBS:
        raise ValueError(f"--jobs can be at most {workers.MOST_JOBS:,}.")
    path = arguments.out or Path(f"survey-{variant.id}.csv")

    verdicts = {
        number: record.verdict
        for number, record in records.load(path, variant.id).items()
        if number in numbers and _is_settled(record, seconds, nodes)
    }
    if left := len(numbers) - len(verdicts):
        waiting = (number for number in numbers if number not in verdicts)
        search = partial(_search, variant, seconds, nodes)
        resume = f"Saved in {path}. Run the same command to go on"
        try:
            with (
                records.appending(path) as file,
                workers.results_of(search, waiting, min(jobs, left)) as found,
            ):
                for record in with_progress(found, len(verdicts), len(numbers)):
                    print(record, file=file)
                    verdicts[record.deal] = record.verdict
        except KeyboardInterrupt:
            print(f"\n{resume}.", file=sys.stderr)
            raise
        except ChildProcessError as error:
            raise ChildProcessError(f"{error}. {resume}") from None
    print(f"{variant.name}, deals {numbers[0]:,} to {numbers[-1]:,}, in {path}")
    print(_summary(Tally.of(verdicts.values())))


def _is_settled(record: Record, seconds: float | None, nodes: int | None) -> bool:
    """Whether a deal has its verdict, or has already had all that this budget would give it."""
    return (
        record.verdict != UNKNOWN
        or (seconds is not None and record.seconds >= round(seconds, 4))
        or (nodes is not None and record.nodes >= nodes)
    )


def _search(variant: Variant, seconds: float | None, nodes: int | None, number: int) -> Record:
    position = deal(variant, number)
    began = perf_counter()
    result = solve(position, seconds, nodes)
    spent = round(perf_counter() - began, 4)
    return Record(variant.id, number, result.nodes, spent, len(result.moves), result.verdict)


def _summary(tally: Tally) -> str:
    counts = {"won": tally.won, "lost": tally.lost, "unknown": tally.unknown}
    lines = [f"{name:8}{count:10,}{count / tally.deals:9.2%}" for name, count in counts.items()]
    low, high = tally.interval
    lines.append(f"winnable: {low:.2%} to {high:.2%} (95% interval, the unknown counted both ways)")
    return "\n".join(lines)
