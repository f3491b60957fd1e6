"""What the solver needs and MicroPython lacks, with the same results on every runtime.

Of `Random`, use only `random`: no other method gives the same numbers in every Python.
"""

import sys
from math import frexp

from .twister import Twister

__all__ = ["MICROPYTHON", "Random", "bit_count", "bit_length", "perf_counter"]

MICROPYTHON = sys.implementation.name == "micropython"

if not MICROPYTHON:
    from random import Random
    from time import perf_counter

    bit_length, bit_count = int.bit_length, int.bit_count

else:
    from time import time as perf_counter

    Random = Twister  # type: ignore[assignment, misc]

    def bit_length(mask: int) -> int:  # type: ignore[misc]
        length = frexp(mask)[1]
        # As a float, a run of more than 53 ones rounds up to the next power of two.
        return length if length <= 53 or mask >= 1 << length >> 1 else length - 1

    def bit_count(mask: int) -> int:  # type: ignore[misc]
        return bin(mask).count("1") if mask else 0
