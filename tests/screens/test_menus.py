"""Choosing a game, and what the frame says of it."""

from types import SimpleNamespace

import pytest
from babel import Locale

from app.days import day_number
from app.dealing import Choice
from app.storage.saved_game import HINT, LINK, PLAYER, SOLVER
from builder import LOCALES
from builder.languages import compiled, speaking
from fakes import Tab, tab_with
from games import won_game
from screens.games.choices import (
    deal_chosen,
    difficulty,
    first_variants,
    kind_meaning,
    other_variants,
)
from screens.records.history import figure_tiles
from screens.victory.summary import Victory, earned
from yukon_core import VARIANTS, catalogue
from yukon_core.origin import Origin
from yukon_core.solver import solve

GAME = won_game()
TODAY = "2031-03-09"


def win_in(tab, seconds):
    tab.play(GAME.moves()[:1]).scheduler.wait(seconds)
    return tab.play(GAME.moves()[1:])


def panel(tab, timed=True):
    return Victory(tab.table, tab.records, TODAY, "9 Mar" if tab.table.saved.day else "", timed)


def figures(tab, timed=True):
    return {str(name): value for name, value, _ in panel(tab, timed).figures}


def listed(tab):
    first = first_variants(tab.game.variant, tab.games)
    assert sorted(variant.id for variant in first + other_variants(first)) == sorted(VARIANTS)
    return [variant.id for variant in first]


def test_the_best_known_games_and_the_three_latest_come_first_and_none_is_left_out():
    tab = Tab()
    assert listed(tab) == ["yukon", "russian", "alaska"]
    for variant in ("odessa", "roslin", "moosehide", "russian", "brisbane", "roslin", "yukon"):
        tab.open_deal(VARIANTS[variant], 5)
    first = listed(Tab(storage=tab.storage))
    assert first == ["yukon", "russian", "alaska", "roslin", "brisbane", "moosehide"]


def test_an_unknown_variant_is_answered_with_names_that_the_address_takes():
    names = Tab("variant=klondike").message.partition("The variants are ")[2]
    assert names[:-1].replace(" and ", ", ").split(", ") == list(VARIANTS)


def test_a_grade_waits_while_a_variant_without_grades_is_chosen():
    choice = Choice(VARIANTS["double-yukon"], "hard")
    assert str(deal_chosen(choice)) == "Deal a game of Double Yukon"
    assert "not sorted by difficulty" in str(kind_meaning(choice))
    choice = Choice(VARIANTS["russian"], choice.kind)
    assert str(deal_chosen(choice)) == "Deal a hard game of Russian"


def test_a_label_under_a_1_is_singular():
    tiles = figure_tiles(win_in(Tab(f"deal={GAME.number}"), 60).records.figures(GAME.variant))
    with speaking(compiled(LOCALES / "fr.po"), Locale("fr")):
        assert [f"{value} {name}" for name, value in tiles[:2]] == ["1 Jouée", "1 Gagnée"]


def test_a_deal_is_called_only_what_is_known_of_it():
    yukon, hard = VARIANTS["yukon"], catalogue.winnable_deals("yukon", "hard")[0]
    assert str(difficulty(Origin(yukon, hard))) == "Hard"
    assert str(difficulty(Origin(VARIANTS["double-yukon"], 1))) == "Winnable"
    assert difficulty(Origin(yukon, 10)) is None


def test_new_game_tells_of_undo_only_when_that_brings_a_game_back():
    for moves in (0, None):
        tab = tab_with(GAME, moves)
        tab.do("new")
        assert tab.message == ""
    tab = tab_with(GAME, 3)
    for _ in range(2):
        tab.do("new")
        assert tab.message == "A new game. Undo brings the old one back."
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
    tab.do("study-leave")
    assert seconds_counted() == 3


def test_the_win_panel_names_a_best_only_when_it_beat_an_earlier_one():
    tab = win_in(tab_with(GAME, 0), 4)
    assert figures(tab) == {"Moves": "88", "Time": "0:04"}
    assert str(panel(tab).boast) == "Yukon, deal 4 · Medium\nI won in 88 moves and 0:04. Your turn:"
    tab.do("restart")
    assert figures(win_in(tab, 2)) == {"Moves": "88", "Best time yet!": "0:02"}
    assert [str(news) for news in panel(tab).news()] == ["Best time yet!"]
    assert figures(Tab(storage=tab.storage)) == figures(tab)
    tab.do("undo")
    tab.scheduler.wait(3)
    tab.do("redo")
    assert figures(tab) == {"Moves": "88", "Time": "0:05"}


def test_the_win_panel_does_not_call_a_won_deal_winnable():
    assert str(panel(tab_with(won_game("double-yukon"))).deal) == "Double Yukon, deal 1"


def test_a_hidden_clock_stays_out_of_the_win_panel():
    tab = win_in(tab_with(GAME, 0), 4)
    assert figures(tab, timed=False) == {"Moves": "88"}
    assert "I won in 88 moves. " in str(panel(tab, timed=False).boast)


def test_a_shared_result_owns_up_to_help_and_the_solvers_is_not_shared():
    helped, solved = tab_with(GAME, -1), tab_with(GAME, -1)
    helped.table.play(GAME.moves()[-1], HINT)
    solved.table.play(GAME.moves()[-1], SOLVER)
    assert "I won in 88 moves, with some help." in str(panel(helped).boast)
    assert panel(solved).boast is None
    assert figures(solved) == {"Moves": "88"}


def test_the_win_panel_names_the_daily_deal_and_its_streak():
    tab = tab_with(GAME, 0)
    tab.records.mark_days(GAME.variant, [day_number(TODAY) - ago for ago in (1, 2, 4)])
    tab.open_deal(GAME.variant, GAME.number, TODAY)
    victory = panel(win_in(tab, 1))
    assert str(victory.deal) == "Yukon, daily deal of 9 Mar · Medium"
    assert str(victory.streak) == "Daily streak: 3 days"
    assert [day[-1] for day, won in victory.week if won] == ["5", "7", "8", "9"]
    assert [day for day, _ in victory.week][::6] == ["2031-03-03", TODAY]


def test_a_daily_deal_that_the_coach_finished_stamps_no_day():
    tab = tab_with(GAME, 0)
    tab.open_deal(GAME.variant, GAME.number, TODAY)
    tab.play(GAME.moves()[:-1]).table.play(GAME.moves()[-1], SOLVER)
    assert panel(tab).week == []


@pytest.mark.parametrize(
    ("coachs_moves", "first_maker", "said"),
    [
        (96, PLAYER, "8 moves fewer than the coach."),
        (89, PLAYER, "1 move fewer than the coach."),
        (0, PLAYER, "You beat the coach."),
        (88, PLAYER, "None"),
        (None, PLAYER, "None"),
        *[(moves, maker, "None") for moves in (0, 96) for maker in (HINT, SOLVER, LINK)],
    ],
)
def test_only_a_win_without_help_is_set_against_the_coachs(coachs_moves, first_maker, said):
    tab = tab_with(GAME)
    tab.do("restart")
    tab.table.play(GAME.moves()[0], first_maker)
    tab.play(GAME.moves()[1:5]).do("undo")  # A move that is taken back is not counted.
    tab.play(GAME.moves()[4:])
    found = SimpleNamespace(coachs_moves=coachs_moves, has_no_slips=False)
    assert str(earned(tab.table, tab.records, found)) == said


def test_auto_play_is_announced_when_it_becomes_possible_and_not_after_every_move():
    game = won_game("alaska")  # Its last eight moves only send cards home.
    tab = tab_with(game, 0)
    for _ in range(2):
        for move in game.moves():
            tab.play([move])
        tab.do("restart")
        tab.scheduler.wait()
    assert tab.speech.count("Auto Play can finish the game.") == 2


def test_the_win_panel_counts_wins_in_a_row_from_the_second():
    tab = tab_with(GAME)
    assert panel(tab).streak is None
    tab.open_deal(GAME.variant, 15)
    tab.play(solve(tab.game.position).moves)
    assert str(panel(tab).streak) == "2 wins in a row"
