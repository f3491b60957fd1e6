"""Hints, nudges and the coach's offers, as the player meets them."""

import pytest

from app.play.messages import lifted
from fakes import Tab, tab_with
from games import CATALOGUED, RULE_SETS, won_game, yukon_game
from hints.claims import cards_meant, check
from yukon_core import catalogue
from yukon_core.hints import safe_moves
from yukon_core.solver import solve


def asked(tab, command="hint"):
    tab.do(command)
    tab.settle()
    return tab


def hints_of(tab):
    """Follows winning hints to the end, giving each one while it stands."""
    seen = set()
    while not tab.game.position.won:
        assert tab.game.position not in seen
        seen.add(tab.game.position)
        assert asked(tab).view.hint_kind() == "winning"
        yield tab.coach.activity
        tab.do("hint")


def offered(tab):
    return tab.offers


@pytest.mark.slow
@pytest.mark.parametrize("variant", [key for key in RULE_SETS if key in CATALOGUED])
def test_winning_hints_win_and_all_that_they_say_is_true_and_lit(variant):
    tab = Tab(f"variant={variant}&deal={catalogue.winnable_deals(variant)[3]}").with_solver()
    for hinting in hints_of(tab):
        position = tab.game.position
        check(position, hinting.hint.moves, hinting.hint.losing)
        assert len(tab.message.split()) <= 20
        assert lifted(position, hinting.hint.moves[0]) in cards_meant(position, tab.message)
        for _ in ("the move", "the reason"):
            picture = tab.view.picture()
            assert len(picture.arrows) == 1
            lit = {place for place, _ in picture.marks}
            assert cards_meant(position, tab.message) <= lit & set(picture.spoken_of)
            if "why" in tab.view.actions():
                tab.do("why")
    assert tab.table.wins == 1


def test_a_plan_keeps_its_goal_and_counts_down():
    tab = Tab("deal=100&solver=0")
    asked(asked(tab))
    for moves, count in ((3, " (3 moves)"), (2, " (2 moves)"), (1, "")):
        assert asked(tab).message.startswith("Fair hint. Move the ")
        tab.do("why")
        assert tab.message.startswith(f"To turn a card up in column 7{count}: move the ")
        assert tab.view.actions() == (["plan"] if moves > 1 else [])
        hidden = tab.game.position.hidden[6]
        tab.do("hint")
    assert tab.game.position.hidden[6] == hidden - 1
    assert tab.view.hint_kind() == ""


def test_why_is_offered_only_where_it_adds_to_the_hint():
    """Not for the one move that turns a card, but for a plan, and for a choice between columns."""
    tab, offers = Tab("deal=100&solver=0"), []
    for _ in range(4):
        offers.append(asked(tab).view.actions())
        last = asked(tab, "why").message if offers[-1] else ""
        tab.do("hint")
    assert offers == [[], ["why"], ["why"], ["why"]]
    assert last.endswith("turns a card up, but column 7 has more face-down cards.")


def test_a_run_of_safe_moves_is_played_by_one_press_and_taken_back_by_one_undo():
    tab = tab_with(won_game(), -9).with_solver()
    start = tab.game.position
    assert safe_moves(start)
    assert "Send 8 cards home" in asked(tab).message
    assert "It is safe to send 8 cards home" in asked(tab, "why").message
    tab.do("hint")
    assert sum(tab.game.position.foundations) == sum(start.foundations) + 8
    tab.do("undo")
    assert tab.game.position == start


def test_a_move_that_is_said_to_lose_does():
    tab, texts = Tab("deal=9").with_solver(), []
    for hinting in hints_of(tab):
        if losing := hinting.hint.losing:
            assert solve(tab.game.position.play(losing), nodes=50_000).verdict == "unwinnable"
            check(tab.game.position, hinting.hint.moves, losing)
            assert "lose" not in tab.message
            texts.append(asked(tab, "why").message)
    assert any("would lose the game" in text for text in texts)


def test_a_nudge_gives_no_move_away_until_hint_is_pressed():
    tab = asked(Tab("deal=100").with_solver(), "nudge")
    assert tab.message.startswith("Nudge. Look for")
    assert (tab.marks, tab.view.picture().arrows, tab.view.hint_kind()) == ([], (), "")
    tab.do("hint")
    assert (tab.view.hint_kind(), tab.game.move_count) == ("winning", 0)


def test_the_coach_offers_only_what_can_help():
    game = yukon_game("mistake")
    tab = tab_with(game, 0).with_solver()
    assert offered(tab) == ["nudge", "judge", "show"]
    tab.play(game.moves()[:-1])
    assert offered(tab) == ["nudge", "judge", "take-back", "review", "show"]
    assert offered(asked(tab, "judge")) == ["nudge", "review", "show"]
    tab.play(game.moves()[-1:])
    assert offered(asked(tab, "judge")) == ["nudge", "take-back", "review"]
    assert offered(tab_with(won_game())) == ["review"]
    assert offered(Tab("solver=0")) == ["nudge"]


def test_going_back_is_not_offered_on_a_deal_that_never_could_be_won():
    tab = tab_with(yukon_game("never_winnable"), 0).with_solver()
    tab.play(tab.game.position.moves()[:1])
    assert asked(tab).message.endswith("But this deal never could be won.")
    assert set(tab.view.actions()) <= {"why"}
    tab.play(tab.game.position.moves()[:1])
    assert "take-back" not in offered(tab)
    tab.do("new")
    assert "take-back" in offered(tab.play(tab.game.position.moves()[:1]))


def test_a_dead_end_offers_no_way_back_once_the_deal_is_found_hopeless():
    tab = Tab("variant=russian&deal=15").with_solver()
    while not tab.endgame.dead_end:
        moves = tab.game.position.moves()
        tab.play(moves[:1])
    assert "review" in tab.view.actions()
    tab.settle()
    assert (tab.message[:9], tab.view.actions()) == ("Dead end.", ["easier"])


@pytest.mark.parametrize(
    ("query", "is_easy", "buttons", "gold"),
    [
        ("", False, ["take-back", "review", "easier"], []),
        ("", True, ["take-back", "review"], []),
        ("&solver=0", False, ["easier"], ["try-undo"]),
        ("&solver=0", True, [], ["try-new", "try-undo"]),
    ],
)
def test_a_dead_end_offers_take_me_back_first(query, is_easy, buttons, gold, monkeypatch):
    game = yukon_game("no_moves")
    monkeypatch.setattr(catalogue, "grade_of", lambda *_: "easy" if is_easy else "hard")
    tab = Tab(f"deal={game.number}{query}").play(game.moves())
    lit = [flag for flag, is_on in tab.view.flags().items() if is_on and flag.startswith("try-")]
    assert (tab.view.actions(), sorted(lit)) == (buttons, gold)
    assert ("Try Undo or New game." in tab.message) == (not buttons)
    assert "Restart" not in tab.message


def test_press_hint_again_is_said_three_times_and_not_again_after_a_reload():
    tab, told = Tab("deal=100&solver=0"), []
    for _ in range(5):
        told.append("Press Hint again" in asked(tab).message)
        tab.do("hint")
    assert told == [True] * 3 + [False] * 2
    assert "again" not in asked(Tab("deal=100&solver=0", tab.storage)).message


def all_face_up():
    """A tab on a game that has just turned its last card, and cannot simply go home."""
    game = won_game("double-yukon")
    tab = tab_with(game, [any(each.hidden) for each in game.positions].index(False) - 1)
    tab.with_solver().settle()
    assert not tab.view.actions()
    tab.play([game.moves()[tab.game.move_count]]).settle()
    assert not tab.endgame.way_home
    return tab


def test_auto_play_comes_with_the_last_turned_card_and_its_win_is_the_players():
    tab = all_face_up()
    start = tab.game.position
    assert tab.view.actions() == ["auto-play"]
    tab.do("auto-play")
    assert (tab.game.position.won, tab.figures.all.won, tab.figures.all.solved) == (True, 1, 0)
    assert tab.table.saved.is_own_work
    reloaded = Tab(f"variant=double-yukon&deal={tab.game.number}", tab.storage)
    reloaded.do("undo")
    assert reloaded.game.position == start


def test_a_finish_for_an_earlier_position_is_never_offered():
    tab = all_face_up()
    tab.do("undo")
    tab.do("redo")
    tab.scheduler.wait()
    tab.do("undo")
    tab.settle()
    assert not tab.view.actions()


def test_auto_play_straight_after_watching_the_solver_is_not_the_players_win():
    tab = tab_with(won_game("moosehide"), 0).with_solver()
    tab.do("show")
    while any(tab.game.position.hidden):
        tab.settle(7)
    tab.do("take-over")
    tab.settle()
    tab.settle()
    assert not tab.endgame.way_home
    tab.do("auto-play")
    assert (tab.game.position.won, tab.figures.all.won, tab.figures.all.solved) == (True, 0, 1)
