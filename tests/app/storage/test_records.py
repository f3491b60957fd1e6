import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.days import day_number, month_grid
from app.dealing import daily_deal
from fakes import Tab, tab_with
from games import CATALOGUED, won_game
from yukon_core import VARIANTS, catalogue

GAME = won_game()
YUKON = VARIANTS["yukon"]


def test_a_deal_counts_once_from_its_first_move_whatever_undo_and_restart_do():
    tab = tab_with(GAME, 0)
    assert tab.figures.all.played == 0
    tab.play(GAME.moves()[:3])
    tab.table.restart()
    tab.play(GAME.moves())
    tab.table.undo()
    tab.table.redo()
    tab.table.restart()
    tab.play(GAME.moves()[:1])
    assert (tab.figures.all.played, tab.figures.all.won) == (1, 1)
    assert tab.figures.fewest_moves.value == GAME.move_count


def test_two_tabs_keep_each_others_wins():
    first = tab_with(GAME, 1)
    second = Tab("deal=617", first.storage)
    first.play(GAME.moves()[1:])
    second.play(second.game.position.moves()[:1])
    assert (first.figures.all.played, second.figures.all.won) == (2, 1)


def seconds_after(tab, seconds):
    tab.scheduler.wait(seconds)
    tab.table.tick()
    return tab.table.saved.attempt_seconds


def test_the_clock_runs_from_the_first_move_to_the_win_while_visible():
    tab = tab_with(GAME, 0)
    assert seconds_after(tab, 3) == 0
    assert seconds_after(tab.play(GAME.moves()[:1]), 3) == 3
    tab.clock.set_visible(False)
    assert seconds_after(tab, 3) == 3
    tab.clock.set_visible(True)
    assert seconds_after(tab.play(GAME.moves()[1:]), 3) == 3
    assert tab.figures.best_time.value == 3


def test_restart_has_its_own_time():
    tab = tab_with(GAME, 2)
    seconds_after(tab, 4)
    tab.table.restart()
    assert seconds_after(tab, 2) == 0
    tab.table.undo()
    assert seconds_after(tab, 1) == 5


def test_a_won_deal_played_again_starts_afresh_and_restart_recalls_its_best():
    tab = tab_with(GAME)
    tab.dealer.new_game()
    tab.open_deal(YUKON, GAME.number)
    assert tab.game.move_count == 0
    tab.play(GAME.moves()[:1]).do("restart")
    assert tab.message.endswith(f"Your best: won, {GAME.move_count} moves.")


def test_moves_from_a_link_set_no_best_time():
    tab = Tab(f"deal={GAME.number}&moves=" + ".".join(map(str, GAME.moves()[:9])))
    figures = tab.play(GAME.moves()[9:]).figures
    assert (figures.all.won, figures.best_time.value, figures.fewest_moves.value) == (1, 0, 0)


@pytest.mark.parametrize("kind", ["winnable", "easy", "medium", "hard"])
def test_new_games_are_of_the_kind_chosen_without_repeats(kind):
    tab, numbers = Tab(), []
    tab.preferences.choose("deals", kind)
    for _ in range(60):
        tab.dealer.new_game()
        numbers.append(tab.game.number)
    assert len(set(numbers)) == 60
    assert set(numbers) <= set(
        catalogue.winnable_deals("yukon", *(() if kind == "winnable" else (kind, True)))
    )


def test_a_used_up_catalogue_starts_over():
    tab = Tab("variant=quadruple-yukon")
    deals, numbers = catalogue.winnable_deals("quadruple-yukon", fair=True), [tab.game.number]
    for _ in range(len(deals) + 3):
        tab.dealer.new_game()
        numbers.append(tab.game.number)
    assert set(numbers[: len(deals) + 1]) >= set(deals)


def test_any_deal_reaches_beyond_the_catalogue():
    tab = Tab()
    tab.preferences.choose("deals", "any")
    tab.dealer.new_game()
    assert tab.game.number > 1_000_000


@pytest.mark.parametrize("variant", [VARIANTS[key] for key in CATALOGUED])
def test_daily_deals_are_winnable_and_differ_from_day_to_day(variant):
    numbers = {daily_deal(variant, day) for day in month_grid(2027, 2)}
    assert len(numbers) == 28
    assert all(catalogue.is_winnable(variant.id, number) for number in numbers)


def test_the_daily_deal_is_kept_beside_the_game_in_progress():
    tab = tab_with(GAME, 3)
    tab.dealer.daily("2027-01-05")
    tab.play(tab.game.position.moves()[:1])
    tab.table.resume(tab.games.last_name(YUKON))
    assert tab.game.moves() == GAME.moves()[:3]
    tab.dealer.daily("2027-01-05")
    assert tab.game.move_count == 1


@given(st.dates())
def test_days_agree_with_the_calendar(day):
    grid = month_grid(day.year, day.month)
    assert day_number(day.isoformat()) == day.toordinal()
    assert grid.index(day.isoformat()) % 7 == day.weekday()
    assert datetime.date.fromisoformat(grid[-1]).day >= max(28, day.day)


def test_a_daily_deal_breaks_no_streak_but_walking_away_does():
    tab = tab_with(GAME)
    for start in (tab.dealer.new_game, lambda: tab.dealer.daily("2027-01-05")):
        start()
        assert tab.play(tab.game.position.moves()[:1]).figures.streak.length == 1
    tab.dealer.new_game()
    assert tab.figures.streak.length == 1
    assert tab.play(tab.game.position.moves()[:1]).figures.streak.length == 0


def test_daily_deals_never_change():
    """They follow from the catalogue, so a catalogue that grows must keep them."""
    numbers = [daily_deal(variant, "2027-01-01") for variant in VARIANTS.values()]
    assert numbers[:8] == [3004, 8583, 849, 1457, 29, 379, 379, 379]
