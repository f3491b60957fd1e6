"""The review at the table, with the real worker."""

import re

import pytest

from app.coach.workers import Starters, Workers
from app.storage.saved_game import HINT
from app.studies.report import LINES
from app.studies.review import open_review
from app.worker.answers import ReviewAnswer
from fakes import Tab, Worker, tab_with
from games import won_game, yukon_game
from hints.claims import cards_meant
from lost_games import lost_game
from player import address_of
from screens.records.history import History
from yukon_core import parse_move
from yukon_core.solver import solve

pytestmark = pytest.mark.slow

MISTAKE, BAD_LUCK = 700014, 700013
BETTER = parse_move("3-2x6")


def settled(tab):
    while tab.started[-1].questions:
        tab.settle()
    return tab


def summary(tab):
    lines = tab.stage.study.replay.lines()
    return [str(lines[name][0]) for name in LINES if name in lines]


def follow(tab, name):
    tab.do("review-go", str(tab.stage.study.replay.lines()[name][1]))
    return tab


def at_the_loss(tab):
    return follow(settled(tab), "turning-point")


def reviewing(game, tab=None):
    tab = (tab or tab_with(game)).with_solver()
    tab.do("review")
    return at_the_loss(tab)


@pytest.fixture(scope="module")
def answerer():
    """It remembers its last review, which spares each test the search."""
    return reviewing(lost_game(MISTAKE)).started[-1].answerer


@pytest.fixture
def tab(answerer):
    tab = tab_with(lost_game(MISTAKE)).with_solver()
    tab.started[-1].answerer = answerer
    tab.do("review")
    return at_the_loss(tab)


def arrows(tab):
    return [kind for _, _, kind in tab.view.picture().arrows]


def attempt(tab, move):
    tab.stage.play(move)
    settled(tab).scheduler.wait(2)


def test_the_summary_fills_in_where_it_stands_and_each_line_is_read_out_once():
    game = lost_game(MISTAKE)
    tab = tab_with(game).with_solver()
    tab.do("review")
    assert ["Looking" in text for text in summary(tab)] == [True, True, False, True]
    assert tab.stage.study.replay.stretches()["unknown"] == 2 * game.cursor
    assert summary(settled(tab)) == [
        "Dead end after 49 moves.",
        "Move 30 lost the game. That was a mistake.",
        "Slips:",
        "Your best play: the plan of moves 23 to 28.",
    ]
    assert (tab.stage.study.is_at_the_summary, tab.stage.position) == (True, game.position)
    assert [sum(text in said for said in tab.speech) for text in summary(tab)] == [1] * 4
    marks = tab.stage.study.replay.marks()
    assert {turn + 1: str(marks[turn]) for turn in marks} == {
        15: "slip",
        23: "well planned",
        30: "lost here",
    }


def test_each_line_leads_to_its_move_and_back(tab):
    lines = tab.stage.study.replay.lines()
    places = [lines[name][1] for name in ("ending", "turning-point", "best")]
    titles = (
        "After the last move.",
        "Lost at move 30.",
        "Move 23: well planned.",
        "Move 15: a slip.",
    )
    for index, title in zip([*places, lines["slips"][2][0][0]], titles, strict=True):
        tab.do("review-go", str(index))
        assert (tab.message[: len(title)], tab.view.actions()[-1]) == (title, "summary")
        assert tab.stage.position == tab.game.positions[index]
        tab.do("summary")
        assert tab.stage.study.is_at_the_summary
        assert tab.speech[-3] == "Move 30 lost the game. That was a mistake."


def out_of_time(won, lost, moves=None, fast_one_comes=False):
    """The light worker finds that positions up to `won` can be won, and those from `lost` not."""
    tab = tab_with(lost_game(MISTAKE), moves)

    def start(report):
        tab.started.append(Worker(report))
        return tab.started[-1]

    tab.coach.workers = Workers(
        Starters(start, fast=start if fast_one_comes else None), tab.scheduler
    )
    tab.coach.workers.wake()
    tab.started[-1].report(ready=True)
    tab.do("review")
    worker, began = tab.started[-1], tab.scheduler.now()
    while any(worker.questions):
        asked, worker.questions = worker.questions[-1], []
        tab.scheduler.wait(0.5)
        worker.report(id=asked["id"], answer=ReviewAnswer(won, lost, [], False).to_json())
        assert tab.scheduler.now() - began < 10
    return tab


@pytest.mark.parametrize(
    ("known", "said", "there"),
    [
        ((9, 40), "One of moves 10 to 40 lost the game.", "Before move 10 "),
        ((9, 50), "One of moves 10 to 49 lost the game.", "Before move 10 "),  # A dead end.
        ((9, 21, 20), "Still winnable before move 10, and unknown after it.", "Before move 10 "),
        ((-1, 40), "Lost by move 40, but the coach is not sure where.", "Before move 1 "),
        ((19, 20), "Move 20 lost the game. The coach is not sure why.", "Lost at move 20."),
        ((14, 15), "Move 15 lost the game.", "Lost at move 15."),  # A slip, which says why.
    ],
)
def test_a_slow_review_says_what_it_has_in_time(known, said, there):
    tab = out_of_time(*known)
    assert summary(tab)[1] == said
    assert "Looking" not in " ".join(summary(tab))
    assert follow(tab, "turning-point").message.startswith(there)
    assert tab.view.actions()[0] in ("review-play-on", "better")
    assert "think-longer" in tab.view.actions()


def test_no_move_is_praised_that_may_be_the_one_that_lost():
    assert "moves 23 to 28" in summary(out_of_time(9, 22))[3]
    assert "moves 23 to 28" not in summary(out_of_time(9, 23))[3]


@pytest.mark.parametrize("fast_one_comes", [False, True])
def test_a_slow_review_can_go_on(fast_one_comes):
    tab = out_of_time(9, 40, fast_one_comes=fast_one_comes)
    if fast_one_comes:
        tab.started[-1].report(ready=True)
    else:
        tab.do("think-longer")
    assert summary(settled(tab))[1] == "Move 30 lost the game. That was a mistake."


def test_the_answer_is_kept_back_until_the_player_has_tried_or_asks(tab):
    assert tab.view.actions() == ["review-try", "why", "summary"]
    assert arrows(tab) == ["mistake"]
    assert "7♥" not in tab.message
    tab.do("why")
    assert "the 7♥ has nowhere else to go" in tab.message
    assert arrows(tab) == ["hint"]
    assert [mark for _, mark in tab.marks] == ["named"] * 3 + ["mistake"]


def test_why_shows_the_better_plan_with_the_cards_and_comes_back_to_the_reason():
    tab = reviewing(lost_game(800003, "triple-yukon"))
    before, better = tab.stage.position, tab.stage.study.replay.moment.better
    assert len(tab.message.split()) <= 20
    tab.do("why")
    reason, seen = tab.message, []
    while tab.stage.preview:
        tab.scheduler.wait(0.5)
        seen.append(tab.stage.position.columns)
    assert before.play(better[0]).columns in seen
    assert (tab.stage.position, tab.message) == (before, reason)
    meant = cards_meant(before, reason)  # Both 3♠ are named.
    assert {column + 1 for column, _ in meant} >= {4, 5}
    assert meant <= set(tab.view.picture().spoken_of)
    tab.do("why")
    tab.do("study-leave")
    assert tab.stage.position == tab.game.position


def test_a_try_that_loses_can_be_made_again_and_any_that_keeps_the_win_is_accepted(tab):
    before, moment = tab.stage.position, tab.stage.study.replay.moment
    tab.do("review-try")
    attempt(tab, moment.move)
    assert "That is the move that lost." in tab.message
    tab.do("study-again")
    assert tab.stage.position == before
    outcomes = set()
    for move in before.moves():
        tab.do("review-try")
        attempt(tab, move)
        accepted = "keeps the win" in tab.message
        assert accepted == (solve(before.play(move), nodes=20_000).verdict == "winnable")
        assert ("review-play-on" in tab.view.actions()) == accepted
        outcomes.add(tab.message)
    assert len(outcomes) >= 3, outcomes


def test_nothing_done_in_a_review_changes_the_game_or_what_is_stored(tab):
    stored, position = dict(tab.storage), tab.game.position
    attempt(tab, BETTER)
    for command in ("undo", "undo", "redo", "restart", "hint", "auto-play", "put-away"):
        tab.do(command)
    tab.do("review-go", "0")
    attempt(tab, tab.stage.position.moves()[0])
    tab.do("study-leave")
    assert (tab.stage.study, tab.stage.position, dict(tab.storage)) == (None, position, stored)


def test_a_refused_move_leaves_the_reviews_buttons(tab):
    tab.do("review-try")
    tab.stage.play(parse_move("1-f"))
    assert (tab.view.message().tone, tab.view.actions()) == ("refusal", ["why", "summary"])


def test_playing_on_takes_the_game_back_and_makes_the_move_that_was_found(tab):
    before, index = tab.stage.position, tab.stage.study.replay.index
    attempt(tab, BETTER)
    tab.do("review-play-on")
    assert (tab.stage.study, tab.game.cursor) == (None, index + 1)
    assert tab.game.position == before.play(BETTER)


def test_the_summary_survives_a_reload_after_take_me_back(tab, answerer):
    whole, lost_here, position = summary(tab), tab.message, tab.stage.position
    tab.do("study-leave")
    tab.do("take-back")
    assert settled(tab).view.actions() == ["review"]
    tab = Tab("", tab.storage).with_solver()
    tab.started[-1].answerer = answerer
    assert "review" in tab.offers
    tab.do("review")
    assert summary(settled(tab)) == whole
    assert (at_the_loss(tab).message, tab.game.position) == (lost_here, position)
    attempt(tab, BETTER)
    tab.do("review-play-on")
    assert tab.game.position == position.play(BETTER)
    tab.do("review")
    assert summary(settled(tab))[:2] == ["Unfinished after 30 moves.", "No move lost the game."]


def test_what_a_review_has_told_narrows_what_the_coach_offers(tab):
    def offered_after(tab):
        tab.do("study-leave")
        return tab.offers

    assert offered_after(tab) == ["take-back", "review"]
    hopeless = yukon_game("never_winnable")
    hopeless.play(hopeless.position.moves()[0])
    assert offered_after(reviewing(hopeless)) == ["nudge"]


def test_an_answer_that_comes_after_the_player_has_moved_on_changes_nothing(tab):
    replay = tab.stage.study.replay
    tab.stage.play(
        next(m for m in tab.stage.position.moves() if m not in (BETTER, replay.moment.move))
    )
    tab.do("review-go", "3")
    message = tab.message
    settled(tab).scheduler.wait(2)
    assert (tab.message, tab.stage.position) == (message, replay.positions[replay.index])


def test_a_player_who_is_browsing_is_not_taken_elsewhere(answerer):
    tab = tab_with(lost_game(MISTAKE)).with_solver()
    tab.started[-1].answerer = answerer
    tab.do("review")
    tab.do("review-go", "2")
    assert settled(tab).stage.study.replay.index == 2
    assert tab.message == "Before move 3 of 49. The game could still be won."


def test_bad_luck_does_not_excuse_the_slip_that_lost():
    tab = reviewing(lost_game(700002))
    replay = tab.stage.study.replay
    assert (replay.moment.blame, summary(tab)[1]) == ("bad luck", "Move 10 lost the game.")
    tab.do("why")
    assert tab.message == f"{replay.slip.sentence} {replay.moment.advice}"


def test_bad_luck_is_called_so_in_the_review_of_another_game():
    tab = Tab("variant=russian").with_solver()
    open_review(tab.coach, tab_with(lost_game(BAD_LUCK)).table.saved)
    assert "That one move was bad luck." in at_the_loss(tab).message
    tab.do("study-leave")
    assert tab.stage.position.variant.id == "russian"


@pytest.mark.parametrize("since", ["restart", "restart and play", "new deal"])
def test_any_reviewed_game_can_be_played_on_and_no_other_is_lost(answerer, since):
    lost = lost_game(MISTAKE)
    tab = tab_with(lost)
    tab.with_solver().started[-1].answerer = answerer
    tab.do("new" if since == "new deal" else "restart")
    tab.play(tab.game.position.moves()[-1:] if since != "restart" else [])
    history = History(lost.variant, tab.records, tab.games)
    open_review(tab.coach, history.game_of(list(history.recent())[-1]))
    index = at_the_loss(tab).stage.study.replay.index
    attempt(tab, BETTER)
    tab.do("review-play-on")
    back = Tab("", tab.storage)
    assert back.game.moves() == lost.moves()[:index] + [BETTER]
    as_played = " ".join(map(str, lost.moves()))
    assert any(game.turns.startswith(as_played) for game in back.games.unfinished())


@pytest.mark.parametrize("explores", [False, True])
def test_playing_on_from_the_middle_keeps_the_game_as_played(explores):
    tab = tab_with(won_game(), 40).with_solver()
    tab.do("review")
    tab.do("review-go", "3")
    settled(tab).play([parse_move("1-5")] * explores).do("review-play-on")
    assert "as you played it is kept" in tab.message
    assert tab.play([parse_move("1-5")] * (not explores)).saved_moves == [4, 40]


def test_playing_on_from_the_end_makes_no_copy():
    tab = tab_with(won_game(), 40).with_solver()
    for command in (("review",), ("review-go", "40"), ("review-play-on",)):
        settled(tab).do(*command)
    assert (tab.stage.study, tab.saved_moves, "kept" in tab.message) == (None, [40], False)


def test_playing_on_from_an_old_attempt_spares_a_later_one_that_opened_alike():
    game = won_game()
    tab = tab_with(game, 5).with_solver()
    tab.do("restart")
    tab.play(game.moves()[:40])
    history = History(game.variant, tab.records, tab.games)
    open_review(tab.coach, history.game_of(list(history.recent())[-1]))
    for command in (("review-go", "3"), ("review-play-on",)):
        settled(tab).do(*command)
    assert tab.play([parse_move("1-5")]).saved_moves == [4, 40]


def test_how_sure_gives_the_evidence_and_the_way_back_into_the_game(tab):
    tab.do("why")
    assert len(tab.message.split()) < 55
    tab.do("how-sure")
    assert tab.message.startswith("The coach shuffled the face-down cards into 20 games")
    assert "review-play-on" in tab.view.actions()


def test_any_position_can_be_explored_with_verdicts_hints_and_undo(tab):
    tab.preferences.choose("times_told_to_press_again", 3)
    stored, seen = dict(tab.storage), set()
    for index in (3, tab.stage.study.replay.index - 1, tab.game.cursor - 1):
        tab.do("review-go", str(index))
        start = tab.stage.position
        for move in start.moves()[:4]:
            attempt(tab, move)
            can_win = solve(start.play(move), nodes=20_000).verdict == "winnable"
            assert (
                tab.message == f"Exploring. From here the game can{'not' * (not can_win)} be won."
            )
            seen.add(can_win)
            tab.do("undo")
            assert tab.stage.position == start
    assert seen == {True, False}
    tab.do("review-go", "3")
    while not tab.stage.position.won:
        tab.do("hint")
        assert settled(tab).message.startswith("Winning hint.")
        tab.do("hint")
    assert "That would have won" in tab.message
    tab.do("review-return")
    assert (tab.stage.position, dict(tab.storage)) == (tab.game.positions[3], stored)


def test_the_move_that_a_review_has_drawn_can_be_made(tab):
    tab.do("why")
    before, move = tab.stage.position, tab.stage.study.replay.moment.better[0]
    attempt(tab, move)
    assert (tab.stage.position, "keeps the win" in tab.message) == (before.play(move), True)


def test_a_friends_moves_are_not_called_yours(answerer):
    tab = Tab(address_of(lost_game(MISTAKE), None)).with_solver()
    tab.started[-1].answerer = answerer
    tab.do("review")
    at_the_loss(tab).do("why")
    assert ("In the game" in tab.message, len(summary(tab))) == (True, 2)
    assert not re.search(r"\byour?\b", " ".join(tab.speech), re.IGNORECASE)


def test_a_won_game_opens_on_cards_and_praises_a_trap_avoided():
    tab = tab_with(won_game("russian")).with_solver()
    tab.do("review")
    assert settled(tab).stage.position == tab.game.positions[0]
    assert summary(tab) == [
        "Won in 82 moves.",
        "Move 65 turned up the last face-down card.",
        "The coach found no slips.",
        "Your best play: you avoided a trap at move 43.",
    ]
    assert "the 5♦ onto the 6♦, but that loses." in follow(tab, "best").message
    assert arrows(tab) == ["mistake"]


def test_no_praise_is_given_for_a_hints_moves():
    game = won_game("russian")
    tab = tab_with(game, 1).with_solver()
    for move in game.moves()[1:]:
        tab.stage.play(move, HINT)
    tab.do("review")
    assert summary(settled(tab))[-1] == "No move stood out this time."


@pytest.mark.parametrize(
    ("game", "moves", "said"),
    [
        (yukon_game("never_winnable"), None, "never could be won"),
        (won_game(), 5, "No move lost the game."),
    ],
)
def test_a_game_with_no_losing_move_says_why(game, moves, said):
    if moves is None and not game.move_count:
        game.play(game.position.moves()[0])
    assert said in summary(reviewing(game, tab_with(game, moves)))[1]


def test_a_game_with_no_move_has_no_review():
    tab = tab_with(won_game(), 0)
    tab.do("review")
    assert (tab.stage.study, "nothing to review yet" in tab.message) == (None, True)


def test_a_new_game_or_a_move_in_another_tab_ends_the_review(tab):
    other = Tab(f"deal={MISTAKE}", tab.storage)
    other.do("undo")
    tab.catch_up()
    assert (tab.stage.study, tab.stage.position) == (None, other.game.position)
    tab.do("review")
    tab.do("new")
    assert settled(tab).stage.study is None
    assert tab.message == "A new game. Undo brings the old one back."


def test_without_the_solver_the_game_can_still_be_stepped_through():
    game = lost_game(MISTAKE)
    tab = Tab(f"solver=0&deal={MISTAKE}").play(game.moves())
    assert "review" in tab.offers
    tab.do("review")
    tab.scheduler.wait()
    assert summary(tab)[1:] == [
        "The coach cannot work out here whether a move lost the game.",
        "Slips:",
        "Your best play: the plan of moves 23 to 28.",
    ]
    tab.do("undo")
    assert tab.stage.position == game.positions[-2]
