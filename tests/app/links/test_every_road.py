"""One fact is known however the player comes by it."""

import json

import pytest

from app.dealing import daily_deal
from app.links.address import Address, deal_link
from app.links.embedding import Host
from app.tab import open_tab
from fakes import Tab, tab_with
from games import won_game
from player import address_of
from screens.records.history import History
from yukon_core import VARIANTS, catalogue
from yukon_core.solver import solve

GAME = won_game()
YUKON = VARIANTS["yukon"]
TODAY, EARLIER = "2027-01-15", "2027-01-05"
EASY = catalogue.winnable_deals("yukon", "easy")


def win(tab, number=0):
    if number:
        tab.open_deal(YUKON, number)
    assert tab.play(solve(tab.game.position, nodes=20_000).moves).game.position.won
    return tab


def history(tab):
    return History(YUKON, tab.records, tab.games)


def test_a_dailys_link_marks_its_day_for_the_friend_who_wins_it():
    mine = Tab()
    mine.dealer.daily(EARLIER)
    link = deal_link("", mine.game, mine.table.saved.day)
    assert win(Tab(link[1:])).records.calendar(YUKON).has(EARLIER)


def test_a_day_alone_opens_its_deal_beside_the_game_in_progress():
    tab = Tab(f"day={EARLIER}", tab_with(GAME, 3).storage)
    assert (tab.game.number, tab.table.saved.day) == (daily_deal(YUKON, EARLIER), EARLIER)
    assert Tab("variant=yukon", Tab("variant=russian", tab.storage).storage).game.move_count == 3


@pytest.mark.parametrize(
    ("day", "cause"),
    [("2027-01-17", "not come yet"), ("2026-02-30", "“2026-02-30”"), ("1999-12-31", "no daily")],
)
def test_a_day_that_has_no_deal_is_refused(day, cause):
    tab = Tab(f"day={day}", tab_with(GAME, 3).storage)
    assert (cause in tab.message, tab.game.move_count) == (True, 3)


@pytest.mark.parametrize("road", ["address", "number"])
def test_todays_daily_is_the_daily_however_it_is_opened(road):
    number = daily_deal(YUKON, TODAY)
    tab = win(Tab(f"deal={number}")) if road == "address" else win(Tab(), number)
    assert (tab.records.calendar(YUKON).has(TODAY), tab.figures.streak.length) == (True, 0)


def test_a_move_in_todays_daily_before_the_dailies_are_known_breaks_no_streak():
    tab = win(Tab(), EASY[0])
    tab.open_deal(YUKON, EASY[1])
    tab.play(tab.game.position.moves()[:1])
    asked = Address({"deal": str(daily_deal(YUKON, TODAY))}.get, TODAY)
    early = open_tab(asked, tab.storage, tab.scheduler, {})
    early.stage.play(early.stage.position.moves()[0])
    assert early.records.figures(YUKON).streak.length == 1


def test_records_name_a_daily_by_its_date_even_when_its_moves_are_gone():
    tab = tab_with(GAME)
    tab.dealer.daily(EARLIER)
    past = list(history(win(tab)).recent())
    assert [history(tab).day_of(game) for game in past] == [EARLIER, ""]
    for game in past:
        game.kept = None
    assert [history(tab).day_of(game) for game in past] == [EARLIER, ""]


def test_a_hidden_tab_learns_that_its_game_was_won_in_another():
    hidden = tab_with(GAME, 5)
    other = win(Tab("", hidden.storage).play(GAME.moves()[5:]), EASY[1])
    other.play([]).do("new")
    assert not other.games.has(hidden.table.saved.name)
    hidden.catch_up()
    assert hidden.game.position.won


def test_a_move_in_a_deal_that_is_won_or_a_friends_breaks_no_streak():
    tab = win(tab_with(GAME), EASY[1])
    tab.open_deal(YUKON, EASY[2])
    storage = tab.play(tab.game.position.moves()[:1]).storage
    tab_with(GAME, 1, storage)
    Tab(address_of(GAME, 9), storage).play(GAME.moves()[9:12])
    friends = Tab("deal=617&moves=3-5", storage)
    friends.play(friends.game.position.moves()[:1])
    assert win(Tab(f"deal={EASY[2]}", storage)).figures.streak.length == 3


@pytest.mark.parametrize("left", ["the way home", "no card to turn"])
def test_a_friend_who_left_nothing_to_find_has_done_the_winning(left):
    turned = next(n for n, position in enumerate(GAME.positions) if not any(position.hidden))
    stop = -3 if left == "the way home" else turned
    tab = Tab(address_of(GAME, stop)).play(GAME.moves()[stop:])
    assert (tab.game.position.won, tab.figures.all.played, tab.table.win) == (True, 0, None)


def test_a_game_is_going_on_again_once_its_restart_is_undone():
    tab = tab_with(GAME, 5)
    tab.do("restart")
    tab.do("undo")
    assert [(game.attempt, game.cursor) for game in history(tab).recent()] == [(None, 5)]


def test_a_first_move_before_the_catalogue_has_come_is_graded_when_it_does():
    tab = Tab(f"deal={EASY[1]}")
    tab.records.grade_by(lambda *_: None, tab.table.saved)
    tab.play(tab.game.position.moves()[:1])
    assert tab.figures.by_grade["easy"].played == 0
    assert Tab("", tab.storage).figures.by_grade["easy"].played == 1


@pytest.mark.parametrize("query", ["embed=1&deal=617", "embed=1&deal=617&moves=3-5"])
def test_an_embed_that_loads_again_shows_the_game_that_it_showed(query):
    tab = Tab(query)
    tab.do("new")
    assert Tab(query, tab.storage, tab.table.saved.name).game.number == tab.game.number != 617
    assert Tab(query, tab.storage).game.number == 617


def test_an_embeds_address_does_not_undo_what_its_visitor_chose():
    query = "embed=1&table=112233&sound=0&back=red"
    tab = Tab(query)
    tab.preferences.choose("sound", True)
    tab.preferences.choose("table", "#445566")
    again = Tab(query, tab.storage).preferences
    assert (again["sound"], again["table"], again["back"]) == (True, "#445566", "red")
    assert Tab("embed=1&table=778899", tab.storage).preferences["table"] == "#778899"


def test_a_host_hears_of_a_win_once():
    heard = []

    def listen(tab):
        Host(
            tab.table,
            tab.dealer.new_game,
            False,
            lambda text: heard.append(json.loads(text)["type"]),
        )
        return tab

    tab = listen(tab_with(GAME, -1)).play(GAME.moves()[-1:])
    tab.do("undo")
    for each in (tab, listen(Tab("", tab.storage))):
        each.do("redo")
        each.do("undo")
    tab.play(GAME.moves()[-1:])
    assert heard.count("win") == 1
    tab.do("restart")
    tab.play(GAME.moves())
    assert heard.count("win") == 2
