"""The records hold what happened, and nothing else."""

import pytest

from app.days import day_number
from app.dealing import daily_deal
from app.storage.records import Calendar
from app.storage.results import percent
from app.storage.saved_game import HINT, SOLVER
from fakes import Storage, Tab, tab_with
from games import won_game
from player import address_of
from screens.records.history import History, outcome
from yukon_core import HOME, VARIANTS, catalogue, deal
from yukon_core.endings import could_all_go_home
from yukon_core.solver import solve

GAME = won_game()
YUKON = VARIANTS["yukon"]
DEALS = catalogue.winnable_deals("yukon")


def has_new_best_time(tab):
    return tab.figures.best_time.is_new_in(tab.table.win)


def win(tab, number=0):
    if number:
        tab.open_deal(YUKON, number)
    for move in solve(tab.game.position, nodes=10_000).moves:
        tab.table.play(move)
    assert tab.game.position.won
    return tab


def begin(tab, number):
    tab.open_deal(YUKON, number)
    return tab.play(tab.game.position.moves()[:1])


def history(tab):
    return History(YUKON, tab.records, tab.games)


def test_a_win_by_hints_is_a_win_but_not_on_your_own_and_sets_no_best():
    tab = tab_with(GAME, -1).with_solver()
    tab.table.play(GAME.moves()[-1], HINT)
    figures = tab.figures
    assert (figures.all.won, figures.all.won_alone, figures.streak.length) == (1, 0, 1)
    assert (figures.best_time.value, figures.fewest_moves.value) == (0, 0)


def test_the_hint_button_signs_its_turns():
    tab = tab_with(GAME, 1).with_solver()
    for _ in range(2):
        tab.do("hint")
        tab.settle()
    assert Tab("", tab.storage).table.saved.makers == "ph"


def test_a_friends_link_is_not_my_daily_deal_or_my_deal_by_number():
    number = daily_deal(YUKON, "2027-01-05")
    tab = Tab(f"deal={number}&moves={deal('yukon', number).moves()[0]}")
    tab.dealer.daily("2027-01-05")
    assert tab.game.move_count == 0
    tab = Tab(address_of(GAME, 9))
    assert Tab(f"deal={GAME.number}", tab.storage).game.move_count == 0
    tab.open_deal(YUKON, GAME.number)
    assert (tab.game.move_count, max(tab.saved_moves), tab.figures.all.played) == (0, 9, 0)


def test_undo_and_redo_on_a_friends_won_game_record_nothing():
    tab = Tab(address_of(GAME, None))
    tab.do("undo")
    tab.do("redo")
    assert (tab.game.position.won, tab.figures.all.played, tab.table.win) == (True, 0, None)


def test_the_solvers_game_never_becomes_the_players_by_undo_and_redo():
    tab = tab_with(GAME, 0)
    for move in GAME.moves():
        tab.table.play(move, SOLVER)
    tab.do("restart")
    tab.table.play(GAME.moves()[0], SOLVER)
    for command in ("undo", "undo", "undo", "redo"):
        tab.do(command)
    assert tab.game.position.won
    assert (tab.figures.all.won, tab.figures.all.solved, tab.figures.best_time.value) == (0, 1, 0)


def test_opening_discarding_and_importing_change_no_streak():
    tab = win(begin(win(win(Tab(), DEALS[0]), DEALS[1]), DEALS[2]), DEALS[3])
    before = tab.figures.to_document()
    assert (tab.figures.streak.length, tab.figures.streak.longest) == (1, 2)
    tab.open_deal(YUKON, DEALS[2])
    tab.do("new")
    tab.take_in(tab.export())
    tab.games.discard(f"play:yukon:{DEALS[2]}")
    assert Tab("", tab.storage).figures.to_document() == before


def test_two_wins_of_one_deal_are_two_rows_each_with_its_own_moves_and_time():
    tab = Tab()
    for detour, seconds in ((0, 4), (1, 2)):
        tab.open_deal(YUKON, GAME.number)
        tab.play(tab.game.position.moves()[-1:] if detour else GAME.moves()[:1])
        tab.scheduler.wait(seconds)
        win(tab) if detour else tab.play(GAME.moves()[1:])
    rows = list(history(tab).recent())
    assert [(row.attempt.moves, row.attempt.seconds) for row in rows] == [
        (tab.game.move_count, 2),
        (GAME.move_count, 4),
    ]
    assert history(tab).game_of(rows[1]).game.moves() == GAME.moves()
    assert (tab.figures.all.won, has_new_best_time(tab)) == (1, True)
    assert has_new_best_time(Tab("", tab.storage))


def test_a_first_win_is_no_new_best():
    assert not has_new_best_time(tab_with(GAME))


def test_a_restarted_attempt_and_one_in_progress_can_be_reviewed():
    tab = tab_with(GAME, 5)
    tab.do("restart")
    past = history(tab.play(GAME.moves()[:2]))
    assert [
        (str(outcome(row.attempt)), past.game_of(row).game.move_count) for row in past.recent()
    ] == [("Not won yet", 2), ("Restarted after 5 moves, 0:00", 5)]


def test_old_deals_are_found_in_the_archive():
    tab = tab_with(GAME)
    for number in range(1000, 1125):
        begin(tab, number)
    played = tab.figures.all.played
    assert len(tab.records.book(YUKON).front().rows) == 100 < played
    tab.open_deal(YUKON, GAME.number)
    assert tab.records.book(YUKON).find(GAME.number).best().moves == GAME.move_count
    win(tab)
    assert (tab.figures.all.played, tab.figures.all.won) == (played, 1)


def test_the_win_rate_is_kept_by_difficulty():
    easy, hard = (catalogue.winnable_deals("yukon", grade)[0] for grade in ("easy", "hard"))
    grades = begin(win(Tab(), easy), hard).figures.by_grade
    assert [(count.won, count.played) for count in grades.values()] == [(1, 1), (0, 0), (0, 1)]


def test_a_rate_is_100_only_for_all():
    assert [percent(part, 1000) for part in (0, 1, 666, 999, 1000)] == [0, 1, 67, 99, 100]


def test_a_reset_keeps_the_calendar_and_its_stars():
    tab, days = Tab(), [day_number("2027-01-05"), day_number("2027-01-06")]
    tab.dealer.daily("2027-01-05")
    win(tab).dealer.daily("2027-01-06")
    tab.table.play(solve(tab.game.position).moves[0], HINT)
    assert win(tab).table.reset_records(YUKON)
    elsewhere = Tab()
    elsewhere.take_in(Tab("", Storage(tab.storage)).export())
    for records in (Tab("", tab.storage).records, elsewhere.records):
        assert (records.figures(YUKON).all.played, records.calendar(YUKON).numbers()) == (0, days)
        assert records.starred(YUKON, days) == days[:1]


@pytest.mark.parametrize(
    ("today", "streak"), [(1, 0), (2, 1), (4, 3), (5, 3), (6, 1), (7, 1), (8, 0), (20, 0)]
)
def test_a_daily_streak_lasts_until_a_whole_day_is_missed(today, streak):
    calendar = Calendar({"won": ""})
    calendar.add([1 + day for day in (1, 2, 3, 5)])
    assert (calendar.streak(f"0001-01-{today:02}"), calendar.longest_streak) == (streak, 3)


@pytest.mark.parametrize("change", ["variant", "daily"])
def test_the_standard_embed_comes_back_on_the_players_game(change):
    line = "embed=1&variant=yukon"
    tab = Tab(line)
    russian = VARIANTS["russian"]
    tab.dealer.new_game(russian) if change == "variant" else tab.dealer.daily("2027-01-05")
    tab.play(tab.game.position.moves()[:1])
    assert Tab("embed=1&variant=alaska", tab.storage).game.variant.id == "alaska"
    assert Tab(line, tab.storage).game.position == tab.game.position


def test_a_friends_win_is_not_mine_by_playing_its_end_again():
    tab = Tab(address_of(GAME, None))
    tab.do("undo")
    again = Tab("", tab.storage)
    again.play(GAME.moves()[-1:])
    assert (again.game.position.won, again.figures.all.played, again.table.win) == (True, 0, None)


def test_a_first_move_on_another_device_breaks_no_streak_when_imported():
    mine = win(win(Tab(), DEALS[0]), DEALS[1])
    fresh = Tab()
    fresh.scheduler.time += 1000
    from_mine, from_fresh = mine.export(), begin(fresh, DEALS[2]).export()
    mine.take_in(from_fresh)
    fresh.take_in(from_mine)
    assert (mine.figures.streak.length, fresh.figures.streak.length) == (2, 2)


def test_my_win_stays_mine_in_review_after_the_solver_ends_it_another_way():
    tab = tab_with(GAME)
    tab.table.go_to(80)
    for move in GAME.moves()[80:]:
        tab.table.play(move, SOLVER)
    tab.do("new")
    tab.do("new")
    assert [game.makers for game in tab.finished()] == ["p" * 88]


def test_a_shorter_finish_after_undo_is_the_one_recorded():
    tab = tab_with(GAME, -1)
    last = GAME.moves()[-1]
    aside = next(move for move in tab.game.position.moves() if move != last)
    tab.play([aside]).play([move for move in tab.game.position.moves() if move.target == HOME])
    assert tab.figures.fewest_moves.value == 89
    tab.table.go_to(87)
    tab.play([last])
    assert (tab.figures.fewest_moves.value, next(history(tab).recent()).attempt.moves) == (88, 88)


@pytest.mark.parametrize("undos", [1, 2])
@pytest.mark.parametrize("by_hand", [False, True])
def test_an_idle_move_after_undo_never_makes_the_solvers_game_the_players(undos, by_hand):
    tab = tab_with(GAME, 0).with_solver()
    tab.do("show")
    for _ in range(200):
        tab.settle(2)
    assert tab.game.position.won
    tab.table.go_to(tab.game.cursor - undos)
    position = tab.game.position
    idle = [move for move in position.moves() if move.target != HOME]
    is_ready = could_all_go_home(position)
    tab.play([next(m for m in idle if could_all_go_home(position.play(m)) == is_ready)])
    if by_hand and is_ready:
        tab.play(tab.endgame.way_home)
    else:
        tab.endgame.offer_finish(list(solve(tab.game.position).moves))
        tab.do("auto-play")
    assert tab.game.position.won
    assert (tab.figures.all.won, tab.figures.all.solved, tab.table.win) == (0, 1, None)


def test_a_game_taken_over_from_the_solver_is_the_players_win_with_help():
    tab = tab_with(GAME, 0)
    for move in GAME.moves()[:10]:
        tab.table.play(move, SOLVER)
    figures = tab.play(GAME.moves()[10:]).figures
    assert (figures.all.won, figures.all.won_alone, figures.all.solved) == (1, 0, 0)


@pytest.mark.parametrize(("way_back", "streak"), [(["restart"], 2), (["undo"] * 3, 2), ([], 1)])
def test_a_friends_deal_adds_to_the_streak_if_won_without_their_moves(way_back, streak):
    tab = Tab(address_of(GAME, 3), win(Tab(), DEALS[0]).storage)
    for command in way_back:
        tab.do(command)
    assert tab.play(GAME.moves()[tab.game.move_count :]).figures.streak.length == streak
