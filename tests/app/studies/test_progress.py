"""Which puzzle comes next, the rating, and what Records may say of a player's progress."""

import json
from datetime import date, timedelta
from random import Random

import pytest

from app.days import day_number
from app.storage.logs import Log
from app.storage.results import ALONE, GIVEN_UP, HELPED, WON, Attempt, DealRecord
from app.studies.puzzles import queue_on
from fakes import Storage, Tab
from games import DATA, finish
from puzzlers import SKILLS, Puzzler, career_of, false_trends
from screens.records import trends
from yukon_core import VARIANTS
from yukon_core.puzzles import puzzles

YUKON = VARIANTS["yukon"]


def up(tab):
    return tab.stage.study.puzzle


def solve(tab):
    return tab.play(up(tab).solution)


def reloaded(tab):
    again = Tab(f"queue={queue_on(tab.stage)}", tab.storage, today=tab.today)
    again.do("puzzle", up(tab).id)
    return again


def ratings(tab, variant=YUKON):
    return [rating.value for _, rating in finish(tab.practice.progress.career(variant))]


@pytest.mark.parametrize("skill", SKILLS.values())
def test_a_player_solves_three_in_four_new_puzzles_and_the_rating_finds_their_skill(skill):
    player = Puzzler("yukon", skill).practise(days=15, a_day=10)
    assert player.first_repeat() is None
    assert 0.66 < player.share_solved() < 0.84
    assert abs(player.ratings()[-1] - skill) < 120
    assert len({puzzle.theme for puzzle in player.served}) == 8
    assert ratings(player.tab, VARIANTS["alaska"]) == []


@pytest.mark.parametrize("skill", [-9000, 9000])
def test_whoever_misses_all_or_none_meets_every_puzzle_before_one_comes_again(skill):
    player = Puzzler("alaska", skill).practise(days=1, a_day=420)
    assert player.first_repeat() == len(puzzles("alaska")) - 3 + 1  # Today's three are apart.
    assert player.served[404:] == player.served[:16]


def test_a_weak_player_gets_a_forgotten_puzzle_rather_than_a_hopeless_one():
    player = Puzzler("alaska", 900).practise(days=70, a_day=2)
    assert player.least_gap() >= 14
    assert max(puzzle.level for puzzle in player.served) <= 2


def test_easier_and_harder_are_so():
    easier, normal, harder = (
        sum(each.level for each in Puzzler("yukon", 1350, step).practise(1, 40).served) / 40
        for step in ("easier", "", "harder")
    )
    assert easier + 0.5 < normal < harder - 0.5


def test_a_theme_outlasts_reloads_and_gives_way_when_it_is_used_up():
    tab, kings = Tab(), {each for each in puzzles("alaska") if each.theme == "king"}
    tab.do("endless", "alaska.king.harder")
    while kings:
        kings.remove(up(tab))
        tab = solve(reloaded(tab))
        tab.do("study-next")
    assert tab.message.startswith("“Choose the better King” has no more new puzzles")
    assert queue_on(tab.stage) == "harder"
    tab = Tab("", tab.storage, today="2027-01-30")
    tab.scheduler.time += 15 * 86_400
    tab.do("endless", "alaska.king")
    assert (up(tab).theme, queue_on(tab.stage)) == ("king", "king")


@pytest.mark.parametrize("queue", ["<b>.yukon", "." * 9999, "mistake", "three"])
def test_any_queue_in_an_address_leads_on(queue):
    tab = Tab("queue=" + queue)
    tab.do("puzzle", "russian-1")
    tab.do("study-next")
    assert (up(tab).variant.id, up(tab).id == "russian-1") == ("russian", False)
    assert not tab.message.startswith("1 of 3.")


def test_a_miss_comes_back_at_growing_intervals_until_it_is_solved_cleanly():
    tab, came = Tab(), []
    tab.do("puzzle", "yukon-1")
    tab.do("hint")
    for day in range(1, 200):
        tab.today = str(date(2027, 1, 15) + timedelta(day))
        tab.scheduler.time += 86_400
        if tab.practice.waiting():
            came.append(day)
            tab.do("puzzles-waiting")
            tab.do("hint" if len(came) < 6 else "nudge")
            solve(tab)
    assert came == [1, 4, 11, 25, 55, 85]


def test_skip_is_no_miss_and_previous_leads_back():
    tab, seen = Tab(), []
    before = dict(tab.storage)
    tab.do("endless", "yukon")
    assert tab.view.actions() == ["nudge", "skip"]
    for _ in range(30):
        seen.append(up(tab))
        tab.do("study-next")
    assert (len(set(seen)), tab.storage) == (30, before)
    for command, index in (("previous", -1), ("previous", -2), ("study-next", -1)):
        tab.do(command)
        assert up(tab) is seen[index]


def test_after_a_reload_previous_leads_back_through_those_tried_today():
    tab = Tab()
    for today, id in ("2027-01-14", "yukon-1"), ("2027-01-15", "alaska-2"):
        tab.today = today
        tab.do("puzzle", id)
        solve(tab)
    tab.do("puzzle", "yukon-3")
    tab = reloaded(tab)
    tab.do("previous")
    assert (up(tab).id, tab.view.actions()) == ("alaska-2", ["nudge", "skip"])
    tab.do("study-next")
    assert up(tab).id == "yukon-3"


def test_second_chances_outlast_a_reload_and_a_skip_and_say_when_they_end():
    tab = Tab()
    for id in ("yukon-1", "alaska-2", "yukon-3"):
        tab.do("puzzle", id)
        tab.do("hint")
    tab.today = "2027-01-16"
    tab.do("puzzles-waiting")
    tab = solve(reloaded(tab))
    for id in ("alaska-2", "yukon-1"):
        tab.do("study-next")
        assert (up(tab).id, tab.message.startswith("One that you missed.")) == (id, True)
    tab.do("study-next")
    assert tab.message.startswith("On to endless practice.")
    assert tab.practice.waiting() == ["alaska-2", "yukon-1"]


def test_the_last_of_todays_three_is_an_occasion_only_if_none_was_skipped():
    tab = Tab()
    tab.do("todays-three", "yukon")
    solve(tab).do("study-next")
    tab.do("study-next")
    assert solve(tab).message.startswith("Solved.")
    tab.do("study-next")
    tab.do("hint")
    assert solve(tab).message == "All three are solved! ★☆★ 2 of 3 with no miss or hint."
    assert "share-three" in tab.view.actions()


def test_only_first_tries_are_rated_and_a_backup_brings_the_same_curve():
    player = Puzzler("yukon", 1200).practise(days=1, a_day=60)
    curve, stale = player.ratings(), player.tab.export()
    assert player.practise(days=5, a_day=0).second_chances > 5
    other = Tab()
    for backup in (player.tab.export(), stale):
        other.take_in(backup)
        assert ratings(other) == player.ratings() == curve


def test_a_profile_of_format_2_has_its_rating_at_once():
    sample = DATA / "saves-format-2-practice.json"
    solved, missed = ratings(Tab("", Storage(json.loads(sample.read_text())["storage"])))
    assert 1000 < solved > missed


def test_a_row_with_wild_numbers_stops_nothing():
    tab = Tab()
    for length in range(4, 12):
        for number in (0, 1, 10**11):
            Log(tab.store, "puzzles").note(f"yukon-{length}{number}", 0, [2] + [number] * length)
    tab.do("endless", "yukon")
    assert (
        len(tab.practice.progress.recent())
        == len(ratings(tab))
        == 24
        >= len(tab.practice.waiting())
    )


def test_wins_are_in_order_of_play_by_grade_and_the_deal_in_play_has_not_lost():
    book = Tab().records.book(YUKON)
    ends = [(GIVEN_UP, ALONE)] * 60 + [(WON, HELPED)] * 30 + [(WON, ALONE)] * 30
    for deal, (began, end) in zip(Random(1).sample(range(2, 9999), 120), enumerate(ends, 1)):
        attempts = [Attempt(began * 600, *end, 0, 0, 90, 90)]
        book.enter(book.front(), DealRecord(deal, began * 600, "hard", attempts))
    book.enter(book.front(), DealRecord(1, 99_999, "hard", []))
    *others, hard = finish(trends.results_by_grade(book, in_play=1))
    assert others == [[], [], []]
    assert trends.bars(hard) == [(0, 0)] * 4 + [(100, 0)] * 2 + [(100, 100)] * 2
    assert str(trends.wins_trend(hard)) == "More wins on your own lately."


def test_slips_are_counted_in_order_until_the_records_are_reset():
    tab, games = Tab(), [[0, slips, 0, 0, 1] for slips in [2, 3] * 15 + [0, 1] * 15]
    for game, slips in enumerate(games):
        Log(tab.store, "slips:yukon").note(str(game), 0, slips)
    assert finish(tab.coach.slip_log.counts(YUKON)) == games
    assert str(trends.slips_trend([game[1] for game in games])) == "Fewer slips lately."
    tab.table.reset_records(YUKON)
    assert finish(tab.coach.slip_log.counts(YUKON)) == []


def test_luck_is_seldom_called_a_trend_and_real_progress_is():
    assert max(false_trends(players=150).values()) < 0.02
    assert str(trends.rating_trend(career_of(range(1100, 1600), Random(1)))).startswith("Up from")


def test_a_month_is_complete_only_with_its_every_day():
    records = Tab().records
    records.mark_days(YUKON, list(range(day_number("2028-01-02"), day_number("2028-03-02"))))
    assert trends.daily_months(records.calendar(YUKON), "2028-04-01") == [
        ("2028-01-01", 30, 31),
        ("2028-02-01", 29, 29),
        ("2028-03-01", 1, 31),
        ("2028-04-01", 0, 30),
    ]
