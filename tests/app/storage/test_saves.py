import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.links.address import game_link
from fakes import Storage, Tab, tab_with
from games import endless_game, won_game
from yukon_core import VARIANTS

GAME = won_game()
NAME = f"play:yukon:{GAME.number}"


def test_a_game_comes_back_with_its_history_and_time():
    tab = tab_with(GAME, 6)
    tab.scheduler.wait(4)
    tab.table.undo()
    back = Tab("", tab.storage)
    assert (back.game.cursor, back.game.turns) == (5, GAME.turns[:6])
    assert back.table.saved.attempt_seconds == 4


def test_each_variant_keeps_its_own_game():
    tab = tab_with(GAME, 3)
    tab.dealer.new_game(VARIANTS["russian"])
    assert Tab("", tab.storage).game.variant.id == "russian"
    assert Tab("variant=yukon", tab.storage).game.moves() == GAME.moves()[:3]


def test_a_link_to_another_deal_keeps_the_game_in_progress():
    storage = tab_with(GAME, 3).storage
    other = Tab("deal=617", storage)
    assert other.game.number == 617
    assert "other game is safe" in other.message
    assert Tab(f"deal={GAME.number}", storage).game.move_count == 3


def test_new_games_can_be_undone_even_after_a_reload_and_leave_no_litter():
    tab = tab_with(GAME, 3)
    for _ in range(5):
        tab.dealer.new_game()
    assert len(tab.store.names("play:")) == 2
    back = Tab("", tab.storage)
    back.table.undo()
    assert back.game.moves() == GAME.moves()[:3]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("variant=klondike&deal=5", "no variant called “klondike”"),
        ("deal=0", "no deal “0”"),
        ("deal=abc", "no deal “abc”"),
        ("deal=", "no deal “”"),
        ("deal=2147483648", "1 to 2,147,483,647"),
        (f"deal={GAME.number}&of=40", "0 of 40 moves"),
        ("moves=1-2", "no deal number"),
        ("table=red;x", "not a table colour"),
        ("deal=5&moves=" + "1-2." * 5001, "limit is 5,000 moves"),
    ],
    ids=range(9),
)
def test_a_bad_address_says_so_and_opens_the_saved_game(query, cause):
    tab = Tab(query, tab_with(GAME, 3).storage)
    assert cause in tab.message
    assert tab.game.moves() == GAME.moves()[:3]


def query_of(link):
    return link.partition("?")[2].replace("#", "&")


@pytest.mark.parametrize("game", [won_game("triple-yukon"), endless_game(5000)])
def test_a_shared_game_is_restored_exactly(game):
    tab = Tab(query_of(game_link("", game)))
    assert (tab.game.position, tab.game.moves()) == (game.position, game.moves())
    assert "link" not in tab.message


@pytest.mark.parametrize("cut", range(1, 12))
def test_a_cut_link_opens_as_far_as_it_is_legal_and_says_so(cut):
    tab = Tab(query_of(game_link("", GAME))[:-cut])
    assert f"{tab.game.move_count} of {GAME.move_count} moves" in tab.message
    assert GAME.move_count - 4 <= tab.game.move_count < GAME.move_count


def test_a_shared_game_lies_beside_my_own_on_that_deal():
    mine = tab_with(GAME, 2)
    link = query_of(game_link("", tab_with(GAME, 9).game))
    for _ in range(2):
        assert Tab(link, mine.storage).game.move_count == 9
    assert mine.saved_moves == [2, 9]


DAMAGE = {
    "cut off": lambda text: text[:-9],
    "empty": lambda text: "",
    "not a document": lambda text: "[1]",
    "deep": lambda text: "[" * 100_000,
    "illegal move": lambda text: text[:-2] + ' 1-1"}',
    "cursor past the end": lambda text: text.replace('"cursor": 3', '"cursor": 4'),
    "wrong type": lambda text: text.replace('"day": ""', '"day": 5'),
    "bad day": lambda text: text.replace('"day": ""', '"day": "<b>"'),
    "a win that is none": lambda text: re.sub('"home": \\d+', '"home": 52', text),
    "newer": lambda text: text.replace('"format": 2', '"format": 9'),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_an_unreadable_save_is_kept_aside_and_the_player_told_once(damage):
    storage = tab_with(GAME, 3).storage
    kept = storage[NAME] = DAMAGE[damage](storage[NAME])
    tab = tab_with(GAME, 5, storage)
    assert ("newer version" if damage == "newer" else "damaged") in str(tab.store.warnings[0])
    tab.games.names()
    later = Tab("", storage)
    assert (later.game.move_count, later.store.warnings) == (5, [])
    later.dealer.new_game()
    later.dealer.new_game()
    assert storage[NAME] == kept


def test_the_game_is_found_even_if_the_note_of_the_last_one_is_damaged():
    storage = tab_with(GAME, 3).storage
    storage["bookmarks"] = "{"
    assert Tab("", storage).game.move_count == 3


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=5,
)


@given(st.data(), JSON)
def test_no_stored_value_stops_the_game(data, value):
    tab = tab_with(GAME, 3)
    tab.preferences.choose("zoom", 120)
    tab.dealer.new_game()
    tab.table.undo()
    name = data.draw(st.sampled_from(sorted(tab.storage)))
    document = json.loads(tab.storage[name])
    document[data.draw(st.sampled_from(sorted(document)))] = value
    tab.storage[name] = json.dumps(document)
    again = Tab("", tab.storage)
    again.dealer.new_game()
    assert again.play(again.game.position.moves()[:1]).game.cursor == 1


def test_full_storage_is_told_once_and_all_is_saved_when_there_is_room_again():
    tab = tab_with(GAME, 2)
    tab.storage.refusal = "Full."
    tab.play(GAME.moves()[2:4])
    tab.dealer.new_game()
    tab.table.undo()
    assert (*map(str, tab.store.warnings), tab.game.move_count) == ("Full.", 4)
    assert Tab("", Storage(tab.storage)).game.move_count == 2
    tab.storage.refusal = None
    tab.play(GAME.moves()[4:5])
    assert Tab("", tab.storage).game.move_count == 5


def test_two_tabs_on_one_game_keep_in_step():
    first = tab_with(GAME, 2)
    second = Tab("", first.storage)
    first.play(GAME.moves()[2:5])
    second.table.save()
    second.catch_up()
    assert second.game.move_count == Tab("", first.storage).game.move_count == 5


def test_another_tabs_clock_does_not_disturb_this_one():
    first = tab_with(GAME, 2)
    second = Tab("", first.storage)
    second.hand.pick_up((1, 5))
    first.scheduler.wait(3)
    first.table.save()
    second.catch_up()
    assert second.hand.held == (1, 5)
    assert second.play(GAME.moves()[2:3]).table.saved.name == first.table.saved.name


def test_undo_never_leads_to_another_variant():
    tab = tab_with(GAME, 2)
    tab.dealer.new_game(VARIANTS["russian"])
    assert not tab.table.can_undo


def test_two_tabs_that_miss_each_other_keep_both_games():
    first = tab_with(GAME, 2)
    second = Tab("", first.storage)
    first.play(GAME.moves()[2:9])
    second.play(second.game.position.moves()[-1:])
    assert first.saved_moves == [3, 9]


def test_undoing_too_often_stays_in_the_game_that_was_begun():
    tab = tab_with(GAME, 3)
    tab.dealer.new_game()
    number = tab.play(tab.game.position.moves()[:1]).game.number
    for _ in range(3):
        tab.table.undo()
    assert (tab.game.number, tab.game.can_redo, tab.table.can_undo) == (number, True, False)


def test_a_write_that_waited_for_room_erases_no_other_tabs_win():
    first = Tab("deal=617")
    first.storage.refusal = "Full."
    first.play(first.game.position.moves()[:1])
    first.storage.refusal = None
    tab_with(GAME, None, first.storage)
    first.play(first.game.position.moves()[:1]).catch_up()
    figures = Tab("", first.storage).figures
    assert (figures.all.played, figures.all.won) == (2, 1)


def test_a_second_tab_does_not_roll_the_clock_back():
    first = tab_with(GAME, 2)
    second = Tab("", first.storage)
    second.scheduler.wait(4)
    second.table.save()
    first.table.save()
    assert Tab("", first.storage).table.saved.attempt_seconds == 4


def test_an_embed_keeps_to_its_address():
    query = "embed=1&" + query_of(game_link("", tab_with(GAME, 3).game))
    tab = Tab(query)
    tab.table.restart()
    assert Tab(query, tab.storage).game.cursor == 4
    assert Tab("embed=1&lock=1", Tab("variant=russian").storage).game.variant.id == "yukon"


def test_a_tab_that_goes_its_own_way_makes_an_attempt_of_its_own():
    first = tab_with(GAME, -1)
    second = Tab("", first.storage)
    first.do("restart")
    second.play(GAME.moves()[-1:])
    attempts = second.records.book(GAME.variant).find(GAME.number).attempts
    assert [(each.moves, each.left) for each in attempts] == [(87, 1), (88, 0)]
