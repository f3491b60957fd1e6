from datetime import date
from functools import cache
from hashlib import sha256

import pytest

from bench.winnability import surveyed
from yukon_core import VARIANTS
from yukon_core.catalogue import daily

# The length of each cycle, and a digest of the deals that release 3415bbe gives for it from 2026.
RELEASED = {
    "yukon": (3556, "be6d05ed9056edaa"),
    "russian": (680, "e1c6d8a7e2b31650"),
    "alaska": (857, "e3b911d997dd8442"),
    "alaska-ascending": (672, "50897ae5f60f332a"),
    "moosehide": (999, "00e4f4a7cee80146"),
    "double-yukon": (500, "754847a1667b96cc"),
    "triple-yukon": (500, "754847a1667b96cc"),
    "quadruple-yukon": (500, "754847a1667b96cc"),
}


@pytest.mark.parametrize("variant", RELEASED)
def test_every_date_keeps_its_deal(variant, monkeypatch):
    monkeypatch.setattr(daily, "daily_pool", cache(daily.daily_pool))
    length, digest = RELEASED[variant]
    first = date(2026, 1, 1).toordinal()
    numbers = [daily.daily_number(variant, first + day) for day in range(2 * length)]
    assert sha256(str(numbers[:length]).encode()).hexdigest()[:16] == digest
    assert numbers[length:] == numbers[:length]


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_daily_deal_was_won_in_the_survey(variant):
    records = surveyed(variant)
    assert {records[number - 1].verdict for number in daily.daily_pool(variant)} == {"winnable"}
