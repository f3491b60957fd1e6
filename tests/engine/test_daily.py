from functools import cache

import pytest

from games import CATALOGUED, load
from tools import catalogue as tool
from tools.winnability import surveyed
from yukon_core.catalogue import daily

PINNED = load("dailies.json")


def test_every_pool_is_pinned():
    assert sorted(PINNED) == sorted(CATALOGUED)


@pytest.mark.parametrize("variant", PINNED)
def test_every_date_keeps_its_deal(variant, monkeypatch):
    monkeypatch.setattr(daily, "daily_pool", cache(daily.daily_pool))
    assert tool.daily_digest(variant) == PINNED[variant]
    length = len(daily.daily_pool(variant))
    assert daily.daily_number(variant, 740_000) == daily.daily_number(variant, 740_000 + length)


@pytest.mark.parametrize("variant", PINNED)
def test_every_daily_deal_was_won_in_the_survey(variant):
    records = surveyed(variant)
    assert {records[number - 1].verdict for number in daily.daily_pool(variant)} == {"winnable"}
