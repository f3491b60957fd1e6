"""No cap, clock or rule drops what the player made."""

from functools import cache

import pytest

from app.storage.games import OldestWins
from fakes import Scheduler, Storage, Tab, tab_with
from games import finish, load, won_game
from screens.records.history import History
from yukon_core import VARIANTS, catalogue, deal, format_board
from yukon_core.puzzles import own_puzzle, puzzles
from yukon_core.solver import solve

GAME, YUKON = won_game(), VARIANTS["yukon"]
EASY = [number for number in catalogue.winnable_deals("yukon", "easy") if number != GAME.number]
PUZZLE = next(puzzle for puzzle in puzzles("yukon") if puzzle.limit == 3)
BOARD = GAME.positions[20]
YEAR = 365 * 86_400


def device(clock=0, storage=None):
    scheduler = Scheduler()
    scheduler.time += clock
    return Tab("", storage, scheduler=scheduler)


@cache
def line(number):
    return solve(deal("yukon", number), nodes=10_000).moves


def winning(tab, numbers):
    for number in numbers:
        tab.open_deal(YUKON, number)
        for move in line(number):
            tab.table.play(move)
        tab.scheduler.time += 600
    return tab


def reviewable(tab):
    history = History(YUKON, tab.records, tab.games)
    return [past.deal for past in history.recent() if history.game_of(past)]


def detour(tab):
    return next(move for move in tab.game.position.moves() if move != GAME.moves()[5])


def both_ways(first, second):
    files = second.export(), first.export()
    for tab, file in zip((first, second), files):
        assert tab.take_in(file).startswith("Imported")
    return first, second


def test_fifteen_wins_on_each_of_two_devices_are_thirty_on_both():
    for tab in both_ways(winning(device(), EASY[:15]), winning(device(YEAR), EASY[15:30])):
        assert sorted(reviewable(tab)) == EASY[:30]


def test_records_list_and_review_wins_beyond_their_front_page():
    tab = winning(device(), EASY[:2])
    for number in range(9000, 9101):
        tab.open_deal(YUKON, number)
        tab.table.play(tab.game.position.moves()[0])
    assert reviewable(tab)[-2:] == [EASY[1], EASY[0]]


@cache
def after_39_wins():
    return winning(device(-YEAR), EASY[:39]).storage


@pytest.mark.slow
@pytest.mark.parametrize("is_full", [False, True])
def test_old_moves_go_only_when_the_player_who_was_told_makes_room(is_full):
    tab = device(storage=Storage(after_39_wins()))
    tab.scheduler.wait(10)
    assert (tab.store.warnings, tab.transfer.oldest_wins()) == ([], None)
    tab.storage.quota = tab.storage.size() + (0 if is_full else 20_000)
    winning(tab, EASY[39:40]).scheduler.wait(10)
    assert ("is full" if is_full else "nearly full") in str(tab.store.warnings[0])
    assert reviewable(tab) == EASY[39::-1]
    backup = tab.export()
    for _ in range(2):
        tab.transfer.oldest_wins().drop_moves()
    assert (reviewable(tab), tab.store.warnings) == (EASY[39:18:-1], [])
    later = Tab("", Storage(tab.storage))
    assert later.figures.all.won == 40
    later.take_in(backup)
    assert reviewable(later) == EASY[39::-1]


@pytest.mark.parametrize("moves_are_kept", [True, False])
@pytest.mark.parametrize("clock", [-YEAR, YEAR])
def test_a_game_that_was_won_since_it_was_exported_is_not_unfinished_again(clock, moves_are_kept):
    phone, laptop = tab_with(GAME, 5), device(clock)
    laptop.take_in(phone.play([detour(phone)]).export())
    laptop.do("undo")
    winning(laptop.play(GAME.moves()[5:]), EASY[:20])
    if not moves_are_kept:
        while GAME.number in reviewable(laptop):
            OldestWins(laptop.store).drop_moves()
    for tab in both_ways(phone, laptop):
        assert (list(tab.games.unfinished()), tab.figures.streak.length) == ([], 21)


@pytest.mark.parametrize("moves_are_kept", [True, False])
def test_a_game_that_went_another_way_on_one_device_outlasts_its_win_on_the_other(moves_are_kept):
    phone, laptop = tab_with(GAME, 5), device()
    laptop.take_in(phone.export())
    laptop.play(GAME.moves()[5:]).do("new")
    if not moves_are_kept:
        OldestWins(laptop.store).drop_moves()
    for tab in both_ways(phone.play([detour(phone)]), laptop):
        assert [game.moves for game in tab.games.unfinished()] == [6]


@pytest.mark.parametrize("clock", [-YEAR, YEAR])
def test_a_streak_that_broke_on_the_device_that_knows_all_is_broken_on_both(clock):
    phone, laptop = winning(device(), EASY[:3]), device(clock)
    laptop.take_in(phone.export())
    laptop.open_deal(YUKON, GAME.number)
    winning(laptop.play(GAME.moves()[:1]), EASY[3:4])
    for tab in both_ways(phone, laptop):
        assert (tab.figures.streak.length, tab.figures.streak.longest) == (1, 3)


def test_a_copy_exported_before_its_first_move_is_ended_by_its_win():
    tab = tab_with(GAME, 5)
    tab.play([detour(tab)]).table.play_on(tab.table.saved.attempt(6), 5)
    assert tab.games.discard(f"play:yukon:{GAME.number}")
    backup = tab.export()
    tab.play(GAME.moves()[5:]).do("new")
    tab.take_in(backup)
    assert (len(tab.finished()), list(tab.games.unfinished())) == (1, [])


def test_a_damaged_finished_game_spoils_no_other_and_no_backup():
    tab, other = winning(device(), EASY[:3]), Tab()
    name = f"won:yukon:{EASY[0]}"
    tab.storage[name] = tab.storage[name].replace('"","', '"","","1-1', 1)
    assert other.take_in(tab.export()).endswith("1 damaged row of the records was left out.")
    assert sorted(game.deal for game in other.finished()) == EASY[1:3]


def test_every_puzzle_keeps_its_standing_and_every_own_one_waits():
    tab, listed = Tab(), puzzles("yukon")[:600]
    progress = tab.practice.progress
    choices = [each for each in puzzles("yukon") if each.tempting][:80]
    own = [own_puzzle(each.position, each.tempting, each.solution, each.theme) for each in choices]
    own = list(filter(None, own))
    for puzzle in own + own:
        progress.add(puzzle)
    for puzzle in listed:
        progress.note(puzzle, solved=puzzle is not listed[0])
    elsewhere = Tab(today="2027-01-16")
    elsewhere.take_in(tab.export())
    for other in (Tab("", tab.storage, today="2027-01-16"), elsewhere):
        assert other.practice.waiting() == [each.id for each in own[::-1]] + [listed[0].id]
        assert len(other.practice.progress.form(PUZZLE.variant).days_since) == 600 > len(own) > 50


@pytest.mark.parametrize("today", ["2027-01-14", "2027-01-15", "2027-01-16"])
@pytest.mark.parametrize("clock", [-YEAR, YEAR])
def test_a_hint_on_one_device_unsolves_no_puzzle_of_the_other(clock, today):
    solved, hinted = device(), device(clock)
    hinted.today = today
    for tab in (solved, hinted):
        tab.do("puzzle", PUZZLE.id)
    solved.play(PUZZLE.solution)
    hinted.do("hint")
    for tab in both_ways(solved, hinted):
        tab.today = "2027-02-01"
        assert tab.practice.waiting() == []


@pytest.mark.parametrize(("reloads", "seconds"), [(False, 60), (False, 9 * 3600), (True, 60)])
def test_midnight_turns_no_miss_into_a_clean_answer(reloads, seconds):
    tab = Tab()
    tab.do("puzzle", PUZZLE.id)
    tab.do("hint")
    tab.scheduler.time += seconds
    if reloads:
        tab = device(seconds, tab.storage)
        tab.do("puzzle", PUZZLE.id)
    tab.today = "2027-01-16"
    tab.play(PUZZLE.solution).today = "2027-01-17"
    assert tab.practice.waiting() == [PUZZLE.id]


@pytest.mark.parametrize("new_games", [1, 3])
def test_a_board_with_no_move_outlasts_new_game_and_undo_brings_it_back(new_games):
    tab = tab_with(GAME, 3)
    tab.dealer.play_board(format_board(BOARD), YUKON)
    for _ in range(new_games):
        tab.do("new")
    assert "Undo brings the old one back" in tab.message
    tab = Tab("", tab.storage)
    for position in (BOARD, GAME.positions[3]):
        tab.do("undo")
        assert tab.game.position == position
    assert len(list(tab.games.unfinished())) == 2


def test_each_win_on_a_board_is_kept_and_ends_its_exported_game():
    tab = Tab()
    for _ in range(2):
        tab.dealer.play_board(format_board(BOARD), YUKON)
        backup = tab.play(GAME.moves()[20:25]).export()
        tab.play(GAME.moves()[25:]).do("new")
    tab.take_in(backup)
    assert (reviewable(tab), list(tab.games.unfinished())) == ([0, 0], [])


class LateStorage(Storage):
    """A second window's view of storage, which has not heard of the first one's last move."""

    def __init__(self, real):
        super().__init__(real)
        self.real = real

    def put(self, name, text):
        super().put(name, text)
        self.real[name] = text


def test_an_idle_window_keeps_its_time_without_undoing_the_others_move():
    tab = tab_with(GAME, 5)
    late = LateStorage(tab.storage)
    tab.play(GAME.moves()[5:6])
    idle = Tab("", late)
    idle.scheduler.wait(4)
    idle.table.save()
    saved = Tab("", tab.storage).table.saved
    assert (saved.game.move_count, saved.attempt_seconds) == (6, 4)


@pytest.mark.parametrize("sample", ["1", "2", "3"])
def test_other_copies_games_move_here(sample):
    old, older = Storage(load(f"saves-format-{sample}.json")["storage"]), device(-9 * YEAR)
    tab = Tab()
    assert tab.transfer.is_empty
    finish(tab.transfer.bring_over([old, winning(older, EASY[:1]).storage]))
    assert (tab.game.number, tab.game.cursor, tab.preferences["back"]) == (16, 4, "plum")
    assert (len(tab.finished()), tab.transfer.is_empty) == (2, False)
    assert (tab.records.figures(YUKON).all.won, Tab("", old).transfer.is_empty) == (2, True)


def test_games_move_here_though_storage_cannot_hold_them_twice():
    old, tab = winning(device(), EASY[:25]).storage, Tab()
    room, put = old.size() * 1.7, tab.storage.put

    def put_beside_the_old(name, text):
        tab.storage.quota = room - old.size()
        put(name, text)

    tab.storage.put = put_beside_the_old
    assert "here now" in str(finish(tab.transfer.bring_over([old])))
    assert sorted(reviewable(tab)) == EASY[:25]


def test_a_copy_with_a_game_that_cannot_be_read_keeps_all_that_it_has():
    old, tab = winning(device(), EASY[:2]).storage, Tab()
    old["play:yukon:9"] = '{"format": 9}'
    before = dict(old)
    finish(tab.transfer.bring_over([old]))
    assert (len(tab.finished()), old) == (2, before)
