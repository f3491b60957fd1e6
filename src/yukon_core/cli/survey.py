"""`yukon survey`, and its worker processes, none of which may outlive it or leave it waiting."""

import multiprocessing
import os
import signal
import sys
import threading
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from time import perf_counter

from tqdm import tqdm

from ..deals import LAST_DEAL, deal
from ..solver import DEFAULT_SECONDS, UNKNOWN, solve
from ..variants import Variant
from . import records
from .records import Record, Tally

_MOST_JOBS = 61 if sys.platform == "win32" else 1024
_QUEUED_FOR_EACH = 4


def run(arguments: Namespace) -> None:
    variant, nodes = arguments.variant, arguments.nodes
    seconds = arguments.seconds or (None if nodes else DEFAULT_SECONDS)
    numbers = range(arguments.start, arguments.start + arguments.count)
    if numbers[-1] > LAST_DEAL:
        raise ValueError(f"--count goes past the last deal, which is {LAST_DEAL:,}.")
    jobs = arguments.jobs or _cores()
    if jobs > _MOST_JOBS:
        raise ValueError(f"--jobs can be at most {_MOST_JOBS:,}.")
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
                _results_of(search, waiting, min(jobs, left)) as found,
                tqdm(initial=len(verdicts), total=len(numbers), unit="deal", disable=None) as bar,
            ):
                for record in found:
                    print(record, file=file)
                    verdicts[record.deal] = record.verdict
                    bar.update()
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


def _cores() -> int:
    usable = os.cpu_count()
    if sys.platform == "linux":  # As a statement, since only so does mypy skip it elsewhere.
        usable = len(os.sched_getaffinity(0))
    return min(usable or 1, _MOST_JOBS)


@contextmanager
def _results_of(
    work: Callable[[int], Record], numbers: Iterable[int], jobs: int
) -> Iterator[Iterable[Record]]:
    """The results as they come. Raises ChildProcessError if a worker dies."""
    if jobs == 1:
        yield map(work, numbers)
        return
    not_ours = set(multiprocessing.active_children())
    with ProcessPoolExecutor(jobs, initializer=_leave_endings_to_the_parent) as pool:
        try:
            yield _as_they_finish(pool, work, iter(numbers), jobs * _QUEUED_FOR_EACH)
        except BrokenProcessPool:
            raise ChildProcessError("A worker was killed, perhaps for lack of memory") from None
        except BaseException:
            # The pool would wait for each search to use up its budget.
            for worker in set(multiprocessing.active_children()) - not_ours:
                worker.terminate()
            raise


def _as_they_finish(
    pool: ProcessPoolExecutor, work: Callable[[int], Record], numbers: Iterator[int], at_once: int
) -> Iterator[Record]:
    begun: set[Future[Record]] = set()
    while begun := begun | {pool.submit(work, n) for n in islice(numbers, at_once - len(begun))}:
        done, begun = wait(begun, return_when=FIRST_COMPLETED)
        yield from (each.result() for each in done)


def _leave_endings_to_the_parent() -> None:
    """A worker ignores Ctrl+C, and goes quietly if its parent is killed."""

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()
