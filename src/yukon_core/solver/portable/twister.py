"""CPython's random numbers for MicroPython, which has no seeded generator of its own."""

_SIZE = 624
_WORD = 0xFFFFFFFF


class Twister:
    """The Mersenne Twister, MT19937. For a seed below 2**32, it draws what `Random` does."""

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
