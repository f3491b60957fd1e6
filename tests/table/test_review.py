"""The review at the table, with the real worker."""

import re

import pytest

from app.studies.review import open_review
from fakes import Tab, tab_with
from games import won_game, yukon_game
from hints.claims import cards_meant
from lost_games import lost_game
from player import address_of
from screens.records.history import History
from yukon_core import parse_move
from yukon_core.solver import solve

MISTAKE, BAD_LUCK = 700014, 700013
BETTER = parse_move("3-2x6")


def settled(tab):
    while tab.started[-1].questions:
        tab.settle()
    return tab


def at_the_loss(tab):
    """Past any slips before it."""
    if settled(tab).stage.study and tab.stage.study.replay.losing_turn is not None:
        tab.do("review-loss")
    return tab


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


def test_the_timeline_fills_in_and_the_review_stops_at_the_move_that_lost():
    game = lost_game(MISTAKE)
    tab = Tab(address_of(game, None)).with_solver()  # Nobody is blamed for a friend's slips.
    tab.scheduler.wait()
    tab.do("review")
    assert "Looking through the game" in tab.message
    assert tab.stage.study.replay.stretches() == {
        "winnable": 0,
        "unknown": 2 * game.cursor,
        "lost": 0,
    }
    tab.settle()
    assert "Working out why" in tab.message
    settled(tab)
    replay = tab.stage.study.replay
    assert tab.stage.position == game.positions[replay.index]
    assert [replay.standing(replay.index + n) for n in (0, 1)] == ["winnable", "lost"]
    assert f"Lost at move {replay.index + 1}." in tab.message
    assert "That was a mistake" in tab.speech[-1]


def test_the_answer_is_kept_back_until_the_player_has_tried_or_asks(tab):
    assert tab.view.actions() == ["review-try", "why", "review-next"]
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
    assert (tab.view.message().tone, tab.view.actions()) == ("refusal", ["why"])


def test_playing_on_takes_the_game_back_and_makes_the_move_that_was_found(tab):
    before, index = tab.stage.position, tab.stage.study.replay.index
    attempt(tab, BETTER)
    tab.do("review-play-on")
    assert (tab.stage.study, tab.game.cursor) == (None, index + 1)
    assert tab.game.position == before.play(BETTER)


def test_after_take_me_back_the_review_still_shows_the_move_that_lost(tab):
    lost_here, position = tab.message, tab.stage.position
    tab.do("study-leave")
    tab.do("take-back")
    assert settled(tab).view.actions() == ["review"]
    tab.do("review")
    assert (settled(tab).message, tab.game.position) == (lost_here, position)
    attempt(tab, BETTER)
    tab.do("review-play-on")
    assert tab.game.position == position.play(BETTER)
    tab.do("review")
    settled(tab).do("review-go", "1")
    assert "No move lost it." in tab.message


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
    assert tab.view.actions()[0] == "review-loss"
    tab.do("review-loss")
    assert "That was a mistake" in tab.message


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
    settled(tab).do("why")
    assert "In the game" in tab.message
    assert not re.search(r"\byour?\b", " ".join(tab.speech[-3:]), re.IGNORECASE)


def test_a_won_game_opens_its_review_on_cards():
    assert reviewing(won_game()).stage.position in won_game().positions[:10]


def test_a_won_game_goes_from_one_near_miss_to_the_next():
    tab = reviewing(won_game("russian"))
    assert (
        "Move 11: a near miss. To move the K♣ pile to the empty column 4 would have lost."
        in tab.message
    )
    tab.do("review-next")
    assert "Move 43: a near miss." in tab.message
    assert arrows(tab) == ["mistake"]


@pytest.mark.parametrize(
    ("game", "moves", "said"),
    [
        (yukon_game("never_winnable"), None, "never could be won"),
        (won_game(), 5, "No move lost it."),
        (won_game(), None, "found no tempting move"),
        (won_game(), 0, "nothing to review yet"),
    ],
)
def test_a_game_with_no_losing_move_says_why(game, moves, said):
    if moves is None and not game.move_count:
        game.play(game.position.moves()[0])
    tab = reviewing(game, tab_with(game, moves))
    while "review-next" in tab.view.actions():
        tab.do("review-next")
    assert said in tab.message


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
    assert "a slip" in tab.message
    tab.do("review-go", str(game.cursor))
    tab.do("undo")
    assert "cannot be judged" in tab.message
    assert tab.stage.position == game.positions[-2]
