"""Choosing a game, and what the frame says of it."""

import pytest

from fakes import Tab, tab_with
from games import won_game
from yukon_core import VARIANTS, catalogue
from yukon_core.table.menus import games_wording
from yukon_core.table.menus.choice import Choice

GAME = won_game()


def test_a_grade_waits_while_a_variant_without_grades_is_chosen():
    choice = Choice(VARIANTS["double-yukon"], "hard")
    assert str(games_wording.deal_chosen(choice)) == "Deal a winnable game of Double Yukon"
    assert "not graded" in str(games_wording.kind_meaning(choice))
    choice = Choice(VARIANTS["russian"], choice.kind)
    assert str(games_wording.deal_chosen(choice)) == "Deal a hard game of Russian"


@pytest.mark.parametrize(
    ("variant", "share"), [("yukon", "89%"), ("russian", "7%"), ("triple-yukon", "99%+")]
)
def test_each_variant_says_how_often_it_can_be_won(variant, share):
    assert str(games_wording.share_winnable(VARIANTS[variant])) == share + " winnable"


def test_a_deal_is_called_only_what_is_known_of_it():
    yukon, hard = VARIANTS["yukon"], catalogue.winnable_deals("yukon", "hard")[0]
    assert str(games_wording.difficulty(yukon, hard)) == "Hard"
    assert str(games_wording.difficulty(VARIANTS["double-yukon"], 1)) == "Winnable"
    assert games_wording.difficulty(yukon, 10) is None


def test_new_game_tells_of_undo_only_when_that_brings_a_game_back():
    for moves in (0, None):
        tab = tab_with(GAME, moves)
        tab.do("new")
        assert tab.notice == ""
    tab = tab_with(GAME, 3)
    for _ in range(2):
        tab.do("new")
        assert tab.notice == "A new game. Undo brings the old one back."
    tab.do("undo")
    assert tab.game.position == GAME.positions[3]


def test_the_clock_stops_during_a_review():
    tab = Tab(f"deal={GAME.number}").play(GAME.moves()[:3])

    def seconds_counted():
        before = tab.table.saved.attempt_seconds
        tab.scheduler.wait(3)
        tab.table.tick()
        return round(tab.table.saved.attempt_seconds - before)

    tab.do("review")
    assert seconds_counted() == 0
    tab.do("review-close")
    assert seconds_counted() == 3
