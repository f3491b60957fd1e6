"""Deals that suit, slips in a review, puzzles, and what is remembered of them."""

import json

import pytest

from app.days import day_number
from app.dealing import suited_grade
from app.storage.results import ALONE, GIVEN_UP, HELPED, WON, Attempt, DealRecord
from app.storage.saved_game import HINT
from fakes import Storage, Tab, tab_with
from games import won_game, yukon_game
from lost_games import lost_game
from player import address_of
from screens.victory.summary import coachs_game, earned
from yukon_core import VARIANTS, Game, catalogue, parse_move
from yukon_core.habits import TAKEAWAYS, all_slips, costliest
from yukon_core.hints import fair_hint
from yukon_core.puzzles import own_puzzle, puzzles, todays_three

YUKON = VARIANTS["yukon"]
SLIPS_AND_BAD_LUCK, CLEAR_SLIPS = lost_game(700013), lost_game(700021)
CHOICE = next(puzzle for puzzle in puzzles("yukon") if puzzle.tempting)
GOAL = next(puzzle for puzzle in puzzles("yukon") if puzzle.limit == 3)


def settled(tab):
    tab.scheduler.wait()
    while tab.started and tab.started[-1].questions:
        tab.settle()
    return tab


def after_results(results):
    """`W` is a win, `h` one with help and `L` a loss, each on the grade that then suits."""
    tab = Tab()
    book = tab.records.book(YUKON)
    for deal, mark in enumerate(results, 100):
        outcome, help = GIVEN_UP if mark == "L" else WON, HELPED if mark == "h" else ALONE
        attempts = [Attempt(deal, outcome, help, 0, 0, 90, 90)]
        book.enter(book.front(), DealRecord(deal, deal, suited_grade(book), attempts))
    return tab


@pytest.mark.parametrize(
    ("results", "grade"),
    [
        ("", "easy"),
        ("WLWLW", "easy"),
        ("WW", "medium"),
        ("hhh", "easy"),
        ("hhhh", "medium"),
        ("WWWWWWW", "hard"),
        ("WWWWLL", "medium"),
        ("WWWW" + "WL" * 25, "hard"),
        ("WWWW" + "L" * 9, "easy"),
    ],
)
def test_new_game_deals_fair_deals_that_follow_the_results(results, grade):
    tab = after_results(results)
    for _ in range(8):
        tab.do("new")
        assert tab.game.number in catalogue.winnable_deals("yukon", grade, fair=True)


def test_a_dead_end_offers_an_easier_deal_and_the_chosen_grade_holds():
    tab = tab_with(yukon_game("only_shuffling"))
    tab.preferences.choose("deals", "hard")
    assert tab.view.actions() == ["take-back", "review", "easier"]
    tab.do("easier")
    assert tab.game.number in catalogue.winnable_deals("yukon", "easy", fair=True)
    assert not tab.stage.can("easier")
    tab.do("new")
    assert catalogue.grade_of("yukon", tab.game.number) == "hard"


def test_a_review_shows_slips_with_no_solver_and_each_leads_to_practice():
    tab, slips = tab_with(CLEAR_SLIPS), costliest(all_slips(CLEAR_SLIPS))
    tab.do("review")
    tab.scheduler.wait()
    for slip in slips:
        tab.do("review-go", str(slip.turn))
        assert tab.message == f"Move {slip.turn + 1}: a slip. {slip.sentence}"
    tab.do("why")
    assert str(TAKEAWAYS[slip.habit]) in tab.message
    tab.do("practise")
    assert tab.stage.study.puzzle.theme == slip.habit
    assert tab.game.moves() == CLEAR_SLIPS.moves()


def test_a_slips_better_plan_can_be_tried_and_is_never_said_to_win_unproved():
    tab = tab_with(SLIPS_AND_BAD_LUCK).with_solver()
    tab.do("review")
    slip = settled(tab).stage.study.replay.slips[0]
    tab.do("review-go", str(slip.turn))
    tab.do("review-try")
    assert f"in column {slip.better[-1].source + 1}" in tab.message
    assert settled(tab.play(slip.better[:1])).message.startswith("Find a way to turn")
    settled(tab.play(slip.better[1:]))
    assert tab.message == "Yes, that is the better plan."  # The game was lost before it.
    tab.do("review-try")
    said = settled(tab.play([slip.move])).message
    cause = str(slip.sentence).partition(". ")[2]
    assert said == f"Not that way. That is the move from the game. {cause}"
    marked = {tab.stage.position.columns[pile][at] for (pile, at), _ in tab.view.message().marks}
    assert marked == set(tab.view.message().text.cards()) != set()


@pytest.mark.parametrize("maker", ["hint", "friend"])
def test_nobody_is_blamed_for_anothers_moves(maker):
    tab = Tab(address_of(CLEAR_SLIPS, None if maker == "friend" else 0))
    for move in CLEAR_SLIPS.moves() if maker == "hint" else ():
        tab.stage.play(move, HINT)
    tab.do("review")
    assert settled(tab).stage.study.replay.slips == []
    assert not [name for name in tab.storage if name.startswith("log:")]


def solve(tab, *wrong):
    puzzle = tab.stage.study.puzzle
    if wrong:
        assert tab.play(wrong).view.puzzle_outcome() == "failed"
        tab.do("study-again")
    assert tab.play(puzzle.solution).view.puzzle_outcome() == "solved"
    return puzzle


@pytest.mark.parametrize("ending", ["dead end", "new", "restart"])
def test_clear_slips_become_puzzles_however_the_game_ends(ending):
    tab = tab_with(CLEAR_SLIPS, None if ending == "dead end" else 14)
    assert bool(tab.practice.waiting()) == (ending == "dead end")
    clear = [slip for slip in costliest(all_slips(tab.game)) if slip.clear]
    tab.do(ending)
    back = Tab("", settled(tab).storage)
    back.do("puzzles-waiting")
    for slip in clear:
        assert solve(back).position.hidden == slip.position.hidden
        back.do("study-next")
    assert clear
    assert not back.practice.waiting()


def test_a_mistake_that_a_review_finds_becomes_a_puzzle():
    tab = tab_with(lost_game(700014)).with_solver()
    slips = tab.practice.waiting()
    tab.do("review")
    assert settled(tab).practice.waiting() == slips  # That mistake is a slip too.
    tab = tab_with(lost_game(800003, "triple-yukon")).with_solver()
    tab.do("review")
    settled(tab).do("puzzles-waiting")
    assert solve(tab).theme == "mistake"


@pytest.mark.parametrize("miss", ["wrong try", "hint"])
def test_a_missed_puzzle_comes_back_on_later_days_until_it_is_solved(miss):
    tab = Tab()
    tab.do("puzzle", CHOICE.id)
    for day in ("2027-01-16", "2027-01-20"):
        if miss == "hint":
            tab.do("hint")
        solve(tab, *[CHOICE.tempting] * (miss != "hint"))
        assert "comes back on another day" in tab.message
        assert tab.practice.waiting() == []
        tab = Tab("", tab.storage, today=day)
        assert tab.practice.waiting() == [CHOICE.id]
        tab.do("puzzles-waiting")
    solve(tab)
    assert "comes back" not in tab.message
    assert Tab("", tab.storage, today="2027-02-01").practice.waiting() == []


def test_nudge_names_a_card_and_hints_play_to_the_answer():
    tab = Tab()
    tab.do("puzzle", GOAL.id)
    tab.do("nudge")
    assert (tab.message.startswith("Look at"), tab.view.picture().arrows) == (True, ())
    for left in ("2 moves are left.", "1 move is left.", "another day."):
        tab.do("hint")
        assert tab.view.picture().arrows
        tab.do("hint")
        assert tab.message.endswith(left)
    tab.do("why")
    assert tab.message == str(GOAL.why_right())
    tab.do("undo")
    assert tab.view.puzzle_outcome() == "open"


def test_a_hint_that_has_no_move_to_show_is_no_miss():
    tab = Tab()
    tab.do("puzzle", GOAL.id)
    astray = next(move for move in GOAL.position.moves() if not GOAL.next_move([move]))
    tab.play([astray]).do("hint")
    assert tab.message.startswith("There is no answer in sight")
    tab.do("undo")
    solve(tab)
    assert "comes back" not in tab.message


def test_a_tap_on_a_hint_or_a_reason_brings_back_what_stood_before():
    tab = Tab()
    tab.do("puzzle", GOAL.id)
    for command in ("hint", "put-away"):
        tab.do(command)
    assert (tab.message, tab.view.picture().arrows) == (str(GOAL.task()), ())
    solve(tab)
    for command in ("why", "put-away", "put-away"):
        tab.do(command)
    assert tab.message.startswith("Solved.")


@pytest.mark.parametrize(("moves", "is_praised"), [("", True), ("1-3x2 1-f 7-1x2 3-7x3", False)])
def test_only_digging_a_deep_column_is_praised_as_that(moves, is_praised):
    tab = Tab()
    tab.do("puzzle", "yukon-1107")
    tab.play([parse_move(move) for move in moves.split()] or tab.stage.study.puzzle.solution)
    assert tab.message.startswith("Solved.")
    assert ("the most face-down cards" in tab.message) == is_praised


def test_todays_three_go_on_where_they_were_left_and_never_touch_the_game():
    tab = tab_with(won_game(), 7)
    before = {name: text for name, text in tab.storage.items() if name != "log:puzzles"}
    three = todays_three("russian", day_number(tab.today))
    for number, puzzle in enumerate(three, 1):
        tab.do("todays-three", "russian")
        assert tab.message.startswith(f"{number} of 3.")
        assert solve(tab) is puzzle
        tab.do("study-leave")
    assert all(map(tab.practice.is_done, three))
    assert {name: text for name, text in tab.storage.items() if name != "log:puzzles"} == before
    tab.today = "2027-01-16"
    assert not any(map(tab.practice.is_done, tab.practice.three(VARIANTS["russian"])))


def test_todays_three_go_on_after_a_reload_and_begin_anew_after_midnight():
    tab = Tab()
    three = todays_three("yukon", day_number(tab.today))
    tab.do("puzzle", three[1].id)
    solve(tab)
    tab.do("study-next")
    assert solve(tab) is three[2]
    tab.today = "2027-01-16"
    tab.do("study-next")
    assert tab.stage.study.puzzle is todays_three("yukon", day_number(tab.today))[0]


def test_a_puzzle_outlasts_another_tabs_move_and_its_task_can_be_put_away():
    tab = tab_with(won_game(), 1)
    tab.do("puzzle", GOAL.id)
    Tab("", tab.storage).play(won_game().moves()[1:2])
    tab.catch_up()
    for command, message in (("new", GOAL.task()), ("put-away", ""), ("coach", GOAL.task())):
        tab.do(command)
        assert tab.message == str(message)
    tab.do("study-leave")
    assert tab.stage.position == won_game().positions[2]


def test_a_locked_table_goes_on_to_its_own_variants_puzzles():
    tab = Tab("lock=1&variant=alaska")
    tab.do("puzzle", "russian-1")
    tab.do("study-next")
    assert tab.stage.position.variant.id == "alaska"


def test_the_slip_that_lost_leads_to_practice():
    tab = tab_with(lost_game(700038)).with_solver()
    tab.do("review")
    replay = settled(tab).stage.study.replay
    (fatal,) = [slip for slip in replay.slips if slip.turn == replay.losing_turn]
    for command in (("review-go", str(fatal.turn)), ("why",)):
        tab.do(*command)
    assert "practise" in tab.view.actions()
    tab.do("practise")
    assert tab.stage.study.puzzle.theme == fatal.habit != replay.slips[0].habit


def test_the_slip_that_lost_makes_a_puzzle_even_if_it_is_not_clear():
    game = lost_game(700013)
    tab = tab_with(game).with_solver()
    tab.do("review")
    replay = settled(tab).stage.study.replay
    (slip,) = [slip for slip in all_slips(game) if slip.turn == replay.losing_turn]
    assert (slip.clear, replay.found.loss.blame) == (False, "bad luck")
    puzzle = own_puzzle(slip.position, slip.move, slip.better, slip.habit)
    assert puzzle.id in tab.coach.slip_log.progress.waiting()


def test_a_safe_move_home_leaves_as_many_moves_as_before():
    tab = Tab()
    tab.do("puzzle", "yukon-121")
    assert tab.play([parse_move("3-f")]).message.endswith("4 moves are left.")


def test_slips_worked_out_while_the_player_thinks_are_the_same(monkeypatch):
    tab = Tab(f"deal={CLEAR_SLIPS.number}")
    for move in CLEAR_SLIPS.moves()[:14]:
        tab.play([move]).scheduler.wait(2)
    expected = costliest(all_slips(tab.game))
    monkeypatch.delattr("yukon_core.habits.plan_to_turn")
    tab.do("review")
    assert settled(tab).stage.study.replay.slips == expected != []


def test_puzzles_that_come_late_interrupt_no_move_and_a_failed_fetch_is_tried_again():
    tab, fetches = tab_with(won_game(), 1), []
    tab.fetch = lambda variant, then: fetches.append(then)
    tab.do("endless", "yukon")
    fetches.pop()(False)
    assert "could not be fetched" in tab.message
    tab.do("endless", "yukon")
    tab.play(won_game().moves()[1:2])
    fetches.pop()(True)
    assert tab.stage.study is None


@pytest.mark.parametrize(
    "id", ["yukon-0", "yukon-99999", "<b>", "yukon.king.A.1-2.2-3", "x" * 9999]
)
def test_an_unknown_puzzle_is_refused_by_name(id):
    tab = Tab()
    tab.do("puzzle", id)
    assert (tab.stage.study, tab.message.startswith("There is no puzzle")) == (None, True)


def test_backups_and_two_tabs_keep_all_practice():
    here, there = tab_with(CLEAR_SLIPS), Tab()
    beside = Tab("", here.storage)
    for tab, puzzle in ((here, GOAL), (beside, CHOICE), (there, puzzles("alaska")[0])):
        tab.do("puzzle", puzzle.id)
        solve(tab)
    there.take_in(here.export())
    once = dict(there.storage)
    there.take_in(here.export())
    ours, theirs = (json.loads(tab.export())["logs"] for tab in (here, there))
    assert {row[0] for row in theirs.pop("puzzles")} == {GOAL.id, CHOICE.id, "alaska-1"}
    assert theirs == {title: ours[title] for title in ("own-puzzles", "slips:yukon")}
    assert there.storage == once


def test_a_damaged_row_of_a_log_costs_only_itself():
    file = json.loads(tab_with(CLEAR_SLIPS).export())
    file["logs"]["own-puzzles"] += [["short"], ["no puzzle", 2_000_000_000, 0, 0, 0, 1]]
    tab = Tab()
    assert "1 damaged row" in tab.take_in(json.dumps(file))
    for _ in range(2):
        tab.do("puzzles-waiting")
    assert tab.view.puzzle_outcome() == "open"


def hinted_game(number):
    game = Game("yukon", number)
    while hint := fair_hint(game.position):
        for move in hint.moves:
            game.play(move)
    return game


def test_the_win_panel_says_one_earned_thing_and_what_the_coach_took():
    game = hinted_game(catalogue.winnable_deals("yukon", "hard", fair=True)[0])
    storage, said = Storage(), []
    for _ in range(2):
        tab = Tab("", storage).with_solver()
        tab.table.open_afresh(game.origin)
        settled(tab.play(game.moves()))
        said.append(str(earned(tab.table, tab.records, tab.win_summary)))
        assert str(coachs_game(tab.win_summary)).endswith(f"took {game.move_count} moves.")
    assert said == ["Your first Hard win.", "The coach found no slips."]
    for _ in range(2):
        tab.table.open_afresh(won_game().origin)
        settled(tab.play(won_game().moves()))
    fewer = hinted_game(won_game().number).move_count - won_game().move_count
    assert str(earned(tab.table, tab.records, tab.win_summary)).startswith(f"{fewer} moves fewer")
