"""A program that wires a tab as the release did still plays."""

import json

import pytest
from yukon_core.table.address import Address
from yukon_core.table.cursor import Cursor
from yukon_core.table.embedding import Host
from yukon_core.table.messages import menus, play
from yukon_core.table.notice import Notice
from yukon_core.table.records import Ledger
from yukon_core.table.sitting import restore

from games import finish, won_game, yukon_game
from released.tab import Storage, Tab, tab_with
from yukon_core import VARIANTS, words
from yukon_core.table import backup, view

GAME = won_game()


def test_it_taps_undoes_and_comes_back_after_a_reload():
    tab, heard = Tab("deal=617"), []
    tab.table.listeners.append(heard.append)
    for place in [(6, 0), (5, 5), (0, 0)]:
        tab.hand.tap(place)
    assert view.marks(tab.table, tab.hand) == [((0, 1), "last")]
    assert tab.table.speech[-1].endswith("Turned up the 3 of hearts in column 6.")
    tab.table.undo()
    assert heard == ["refusal", "turn", "step"]
    assert view.usable(tab.table)["redo"]
    assert str(Tab("", tab.storage).game.turns[0][0]) == "6-1x5"
    assert restore("", json.loads(tab.table.sitting.to_text(0))).game.turns == tab.game.turns


def test_it_wins_by_hints_and_counts_the_win():
    tab = tab_with(GAME, 60).with_solver()
    while not tab.game.position.won:
        tab.hinter.press()
        tab.settle()
        assert tab.notice.startswith("Winning hint.")
        tab.hinter.press()
    assert (tab.table.wins, tab.statistics.won, tab.statistics.streak) == (1, 1, 1)
    assert tab.table.records.ledger(VARIANTS["yukon"]).entry(GAME.number).outcome == 2
    assert play.victory(tab.table.sitting)[0] == "You won!"
    assert menus.figures(tab.statistics)[0] == ("Played", "1")


def test_it_judges_goes_back_and_shows():
    game = yukon_game("mistake")
    tab = tab_with(game).with_solver()
    tab.judge.judge()
    tab.settle()
    assert tab.table.notice.title == "No longer."
    tab.judge.take_back()
    tab.settle()
    assert tab.game.position == game.positions[-2]
    tab.show.start()
    tab.settle()
    assert "take-over" in view.actions(tab.table)
    tab.show.step()
    assert tab.game.cursor == game.cursor


@pytest.mark.parametrize("text", ["Hello.", "{braces}"])
def test_its_messages_are_plain_text(text):
    tab = Tab("deal=617")
    tab.table.say(Notice(text))
    assert (tab.notice, tab.table.speech[-1]) == (text, text)
    Cursor(tab.hand).press("c")
    assert tab.notice == "Column 1: 6 of clubs."
    assert words.spelled_out("the 10♥ on the J♠") == "the 10 of hearts on the Jack of spades"
    assert words.rules(VARIANTS["yukon"])[1] == "Only a King can fill an empty column."


def test_it_deals_backs_up_and_talks_to_a_host():
    tab, posted = tab_with(GAME, 3), []
    host = Host(tab.table, tab.dealer, False, posted.append)
    host.receive('{"yukon": 1, "type": "new-game"}')
    assert json.loads(posted[-1])["deal"] == tab.game.number != GAME.number
    other = Tab("deal=617", Storage())
    assert finish(backup.import_all(other.table, backup.export_all(tab.table))).startswith("Imp")
    assert 3 in [save["moves"] for _, save in other.table.shelf.saves()]


def test_what_it_reads_and_sets_has_the_shape_that_it_had():
    assert " ".join(Address({"variant": "x"}.get).problems).startswith("There is no variant")
    assert "no variant" in Tab("variant=x").notice
    table = tab_with(GAME).table
    table.sitting.shown, table.remedies, table.way_home = [2, 3], [], None
    table.shelf.save(table.sitting)
    save = table.shelf.saves()[0][1]
    assert (save["shown"], save["seconds"][0][0]) == ([2, 3], 0)
    assert table.shelf.open("game:yukon:4").game.position.won
    assert Ledger(json.loads(backup.export_all(table))["records"]["yukon"]).wins == 1
