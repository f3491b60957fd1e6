"""The deal of each day. Players compare their dailies, so neither this nor a pool may change."""

from ..arguments import LAST_DAY, check_number
from ..deals import LAST_DEAL
from .data import data_of

_STRIDE = 104_729
"""A prime larger than any pool, so every deal has its day before one comes again."""
_pools: dict[object, list[int]] = {}


def daily_number(variant_id: str, ordinal: int) -> int:
    """The deal of a day, which is numbered as by `datetime.date.toordinal`.

    A variant with no pool draws on every deal, winnable or not, until it is given one.
    """
    check_number("ordinal", ordinal, 1, LAST_DAY)
    data = data_of(variant_id)
    if data and data not in _pools:
        _pools[data] = daily_pool(variant_id)
    if pool := _pools.get(data):
        return pool[ordinal * _STRIDE % len(pool)]
    return 1 + ordinal * _STRIDE % LAST_DEAL


def daily_pool(variant_id: str) -> list[int]:
    """The deals that a variant's dailies are drawn from, all of them proved winnable."""
    data, pool = data_of(variant_id), []
    for index, digit in enumerate(data.DAILY if data else ""):
        bits = int(digit, 16)
        pool += [4 * index + place + 1 for place in range(4) if bits & 8 >> place]
    return pool
