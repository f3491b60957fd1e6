"""Sharing work between processes, none of which may outlive the command or leave it waiting."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

_Result = TypeVar("_Result")

MOST_JOBS = 61 if sys.platform == "win32" else 1024
_QUEUED_FOR_EACH = 4


def cores() -> int:
    usable = os.cpu_count()
    if sys.platform == "linux":  # As a statement, since only so does mypy skip it elsewhere.
        usable = len(os.sched_getaffinity(0))
    return min(usable or 1, MOST_JOBS)


@contextmanager
def results_of(
    work: Callable[[int], _Result], numbers: Iterable[int], jobs: int
) -> Iterator[Iterable[_Result]]:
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
    pool: ProcessPoolExecutor, work: Callable[[int], _Result], numbers: Iterator[int], at_once: int
) -> Iterator[_Result]:
    begun: set[Future[_Result]] = set()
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
