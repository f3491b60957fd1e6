"""What the solver needs and MicroPython lacks, with the same results on every runtime.

Of `Random`, use only `random`: no other method gives the same numbers in every Python.
"""

import sys
from math import frexp

__all__ = ["MICROPYTHON", "Random", "bit_count", "bit_length", "perf_counter"]

MICROPYTHON = sys.implementation.name == "micropython"
_SIZE = 624
_WORD = 0xFFFFFFFF


class Twister:
    """MT19937, for MicroPython. From a seed below 2**32, it draws the same numbers as `Random`."""

    _last_seeded: tuple[int, list[int]] | None = None
    """Seeding is dear, and every search starts from the same seed."""

    def __init__(self, seed: int) -> None:
        if not Twister._last_seeded or Twister._last_seeded[0] != seed:
            Twister._last_seeded = seed, _seeded(seed)
        self._state = list(Twister._last_seeded[1])
        self._index = 0

    def random(self) -> float:
        """From 0 up to 1."""
        return ((self._word() >> 5 << 26) + (self._word() >> 6)) / (1 << 53)

    def _word(self) -> int:
        state, i = self._state, self._index
        self._index = (i + 1) % _SIZE
        joined = state[i] & 0x80000000 | state[self._index] & 0x7FFFFFFF
        word = state[i] = state[(i + 397) % _SIZE] ^ joined >> 1 ^ (joined & 1) * 0x9908B0DF
        word ^= word >> 11
        word ^= word << 7 & 0x9D2C5680
        word ^= word << 15 & 0xEFC60000
        return word ^ word >> 18


def _seeded(seed: int) -> list[int]:
    def spread(word: int, factor: int) -> int:
        return (word ^ word >> 30) * factor

    state = [19650218]
    for i in range(1, _SIZE):
        state.append(spread(state[-1], 1812433253) + i & _WORD)
    for turn in range(2 * _SIZE - 1):
        i = 1 + turn % (_SIZE - 1)
        factor, added = (1664525, seed) if turn < _SIZE else (1566083941, -i)
        state[i] = (state[i] ^ spread(state[i - 1], factor)) + added & _WORD
        if i == _SIZE - 1:
            state[0] = state[i]
    state[0] = 0x80000000
    return state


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
