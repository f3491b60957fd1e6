"""A progress bar on standard error."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import timedelta
from time import monotonic
from typing import TypeVar

_Item = TypeVar("_Item")
_WIDTH = 24


def with_progress(items: Iterable[_Item], done: int, total: int) -> Iterator[_Item]:
    """Pass items on, counting from `done`. A terminal's bar is redrawn; a log gets a few lines."""
    live = sys.stderr.isatty()
    pause = 0.1 if live else 30
    began = shown = monotonic()

    def show(fresh: int) -> None:
        bar = _bar(done + fresh, total, (monotonic() - began) / fresh if fresh else 0)
        _say(f"\r{bar:<78}" if live else f"{bar}\n")

    show(0)
    try:
        for fresh, item in enumerate(items, 1):
            yield item
            if monotonic() - shown >= pause or done + fresh == total:
                shown = monotonic()
                show(fresh)
    finally:
        if live:
            _say("\n")


def _say(text: str) -> None:
    """The work goes on if nobody reads of it any more."""
    with suppress(OSError):
        print(text, end="", file=sys.stderr, flush=True)


def _bar(done: int, total: int, seconds_each: float) -> str:
    filled = "#" * (_WIDTH * done // total)
    bar = f"[{filled:.<{_WIDTH}}] {100 * done // total:3}%  {done:,}/{total:,}"
    left = timedelta(seconds=round(seconds_each * (total - done)))
    return f"{bar}  {left} left" if left else bar
