"""The catalogue keeps its promises, and it and the docs say what the survey found."""

import os
import subprocess
import sys
from itertools import count
from random import Random

import pytest

from app.worker.protocol import UNSURE, YES, Question, VerdictAnswer
from app.worker.responder import Answerer
from games import CATALOGUED, finish
from solver.samples import wins
from tools import winnability
from tools.casual import casual_grade
from tools.fair import hints_win
from yukon_core import VARIANTS, Game, catalogue, deal
from yukon_core.catalogue.daily import daily_number
from yukon_core.hints import fair_hint
from yukon_core.solver import solve

pytestmark = pytest.mark.slow

every_variant = pytest.mark.parametrize("variant", CATALOGUED)
GRADED = list(filter(catalogue.is_graded, CATALOGUED))


@every_variant
def test_a_sample_is_won_within_the_budget(variant):
    records, listed = winnability.surveyed(variant), catalogue.winnable_deals(variant)
    budget = catalogue.NODE_BUDGET[variant]
    assert all(records[n - 1].verdict == "winnable" for n in listed)
    assert max(records[n - 1].nodes for n in listed) <= budget
    for number in Random(0).sample(listed, 4 // VARIANTS[variant].decks):
        result = solve(deal(variant, number), nodes=budget)
        assert wins(deal(variant, number), result.moves)
    assert catalogue.survey_of(variant) == winnability.tally(records)


def test_the_answerer_keeps_the_promise_on_a_device_with_no_time_to_think():
    def verdict(number):
        question = Question(VerdictAnswer.ASK, Game("moosehide", number).origin, "", seconds=3)
        slowest_clock = count(step=60).__next__
        return finish(Answerer(slowest_clock).answer(question.to_json()))["verdict"]

    assert (verdict(67), verdict(1_000_001)) == (YES, UNSURE)


@every_variant
def test_there_are_plenty(variant):
    least = 2000 if variant == "yukon" else 400 if VARIANTS[variant].decks == 1 else 100
    assert len(catalogue.winnable_deals(variant)) >= least
    assert len(catalogue.winnable_deals(variant, fair=True)) >= 100


def test_the_variants_that_were_released_with_grades_keep_them():
    assert GRADED[:5] == ["yukon", "russian", "alaska", "alaska-ascending", "moosehide"]


@pytest.mark.parametrize("variant", GRADED)
def test_the_grades_share_out_the_deals_by_the_stated_measure(variant):
    by_grade = {grade: catalogue.winnable_deals(variant, grade) for grade in catalogue.GRADES}
    graded = [number for numbers in by_grade.values() for number in numbers]
    assert sorted(graded) == catalogue.winnable_deals(variant)
    for grade, numbers in by_grade.items():
        assert catalogue.grade_of(variant, numbers[-1]) == grade
        assert casual_grade(variant, numbers[-1]) == grade


def test_an_unlisted_deal_has_no_grade():
    listed = set(catalogue.winnable_deals("russian"))
    for number in (-1, 0, *range(1, 100), 10_001, 2**31 - 1):
        assert catalogue.is_winnable("russian", number) == (number in listed)
        assert (catalogue.grade_of("russian", number) is None) == (number not in listed)


def test_an_ungraded_deal_is_listed_under_no_grade():
    number = catalogue.winnable_deals("double-yukon")[0]
    assert catalogue.is_winnable("double-yukon", number)
    assert catalogue.grade_of("double-yukon", number) is None
    assert catalogue.winnable_deals("double-yukon", "easy") == []


def test_an_unknown_grade_is_refused():
    with pytest.raises(ValueError, match="no grade expert"):
        catalogue.winnable_deals("yukon", "expert")


@every_variant
def test_the_fair_deals_are_a_part_of_each_grade(variant):
    for grade in (None, *catalogue.GRADES) if catalogue.is_graded(variant) else (None,):
        fair = [
            n for n in catalogue.winnable_deals(variant, grade) if catalogue.is_fair(variant, n)
        ]
        assert catalogue.winnable_deals(variant, grade, fair=True) == fair != []


@every_variant
def test_the_fair_hints_win_a_fair_deal(variant):
    grade = "hard" if catalogue.is_graded(variant) else None
    position = deal(variant, catalogue.winnable_deals(variant, grade, fair=True)[-1])
    while hint := fair_hint(position):
        for move in hint.moves:
            position = position.play(move)
    assert position.won


def test_a_deal_is_fair_only_if_every_way_of_following_the_hints_wins():
    """The hints lose deal 1 however they are followed, and deal 12 if each plan is played out."""
    for number, is_fair in ((1, False), (2, True), (12, False)):
        assert catalogue.is_fair("yukon", number) == hints_win("yukon", number) == is_fair


def test_a_variant_that_is_not_surveyed_lists_nothing_and_has_dailies(monkeypatch):
    monkeypatch.setitem(sys.modules, "yukon_core.catalogue.data.russian", None)
    assert catalogue.has_catalogue("yukon")
    assert not catalogue.has_catalogue("russian")
    assert not catalogue.is_graded("russian")
    assert not catalogue.is_winnable("russian", 16)
    assert catalogue.winnable_deals("russian") == []
    days = range(740_000, 740_030)
    assert len({deal("russian", daily_number("russian", day)) for day in days}) == len(days)
    with pytest.raises(ValueError, match="no variant"):
        catalogue.has_catalogue("klondike")


def test_it_loads_only_the_variant_that_is_wanted_and_not_the_solver():
    script = """
import sys
from yukon_core.catalogue import SURVEY, is_fair
assert SURVEY["russian"]
is_fair("double-yukon", 1)
print(*[name for name in sys.modules if ".solver" in name or ".data." in name])"""
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert [name.rpartition(".")[2] for name in printed.split()] == ["surveys", "double_yukon"]


def test_the_published_tables_are_up_to_date():
    assert winnability.FOLDER.with_suffix(".md").read_text("utf-8") == winnability.published()
