"""Export and Import."""

import json

import pytest

from app.storage.backup import LONGEST_STRING
from fakes import Storage, Tab, tab_with
from games import won_game
from player import address_of
from yukon_core import VARIANTS

GAME = won_game()
YUKON = VARIANTS["yukon"]
EXPORTED_BESIDE_A_NEWER_TAB = {
    "kind": "yukon-solitaire-backup",
    "format": 1,
    "games": [],
    "records": {"yukon": {"format": 1, "deals": {}, "days": []}},
    "preferences": {},
}


def everything():
    tab = tab_with(GAME)
    tab.preferences.choose("back", "plum")
    return tab_with(won_game("russian"), 7, tab.storage)


def test_a_backup_carries_everything_and_erases_nothing():
    text = everything().export()
    tab = tab_with(won_game("alaska"), 4)
    for _ in range(2):
        assert tab.take_in(text).startswith("Imported 2 games")
    assert tab.game.moves() == won_game("russian").moves()[:7]
    assert tab.preferences["back"] == "plum"
    assert tab.records.figures(YUKON).all.won == len(tab.finished()) == 1
    assert tab.saved_moves == [4, 7, GAME.move_count]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "a shopping list", "not a Yukon backup"),
        (lambda text: '{"format": 1}', "not a Yukon backup"),
        (lambda text: text[:-40], "cut off or damaged"),
        (lambda text: text.replace('"format": 3', '"format": 9'), "newer version"),
        (lambda text: text.replace('"turns": "', '"turns": "1-1 '), "game 1 in it is damaged"),
        (lambda text: text.replace('"rows": [', '"rows": [1, '), "records are damaged"),
        (lambda text: text.replace('"russian"', '"sitka"'), "newer version"),
        (lambda text: text.replace('"records": {', '"records": {"sitka": {}, '), "newer version"),
        (lambda text: text.replace('"plum"', f'"{"x" * (LONGEST_STRING + 1)}"'), "or damaged"),
        (lambda text: text.replace('"plum"', '"' + 'x\\"' * LONGEST_STRING + '"'), "or damaged"),
        (lambda text: text.replace('"plum"', f'"{"x" * LONGEST_STRING}"'), "settings are damaged"),
        (lambda text: json.dumps(EXPORTED_BESIDE_A_NEWER_TAB), "Reload that tab"),
        (lambda text: text.replace("plum", "url(x)"), "settings are damaged"),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause_and_changes_nothing(spoil, cause):
    tab = tab_with(GAME, 2)
    before = dict(tab.storage)
    assert cause in tab.take_in(spoil(everything().export()))
    assert tab.storage == before


def test_a_file_that_an_editor_saved_again_reads_the_same():
    text = json.dumps(json.loads(everything().export()), indent=2, sort_keys=True)
    assert Tab().take_in("\ufeff" + text.replace("\n", "\r\n")).startswith("Imported 2 games")


def test_a_damaged_save_does_not_spoil_the_backup():
    storage, name = tab_with(GAME, 3).storage, f"play:yukon:{GAME.number}"
    storage[name] = storage[name][:-2] + ' 1-1"}'
    tab_with(GAME, 5, storage).dealer.new_game()
    other = Tab()
    other.take_in(Tab("", storage).export())
    assert Tab(f"deal={GAME.number}", other.storage).game.move_count == 5


def test_a_game_on_the_deal_that_a_fresh_profile_shows_is_not_wiped():
    tab = tab_with(GAME, 5)
    tab.do("new")
    fresh = tab_with(GAME, 0)
    assert fresh.take_in(tab.export()).startswith("Imported 1 game,")
    fresh.do("undo")
    assert fresh.game.moves() == GAME.moves()[:5]


@pytest.mark.parametrize("on_the_table", [True, False])
@pytest.mark.parametrize(("here", "there"), [(5, 12), (12, 5)])
def test_of_two_states_of_one_game_the_farther_is_kept(here, there, on_the_table):
    tab, other = tab_with(GAME, here), tab_with(GAME, there)
    if not on_the_table:
        other.dealer.new_game(VARIANTS["russian"])
    tab.take_in(other.export())
    assert [moves for moves in tab.saved_moves if moves] == [12]
    assert Tab("variant=yukon", tab.storage).game.move_count == 12


def test_my_game_and_a_friends_that_begins_with_it_stay_two():
    tab = Tab(address_of(GAME, 20), tab_with(GAME, 3).storage)
    fresh = Tab()
    fresh.take_in(tab.export())
    assert [(game.moves, game.from_link) for game in fresh.games.unfinished()] == [
        (20, True),
        (3, False),
    ]


def test_settings_at_their_default_in_the_file_are_imported_too():
    tab = Tab()
    tab.preferences.choose("sound", False)
    tab.take_in(Tab().export())
    assert tab.preferences["sound"] is Tab("", tab.storage).preferences["sound"] is True


@pytest.mark.parametrize("room", range(0, 1600, 400))
def test_with_storage_full_an_import_says_so_and_changes_nothing(room):
    text, tab = everything().export(), tab_with(won_game("alaska"), 4)
    tab.storage.quota = tab.storage.size() + room
    before = dict(tab.storage)
    assert "storage is full" in tab.take_in(text)
    assert tab.storage == before


def test_a_move_in_another_tab_during_an_import_is_not_overwritten():
    tab = tab_with(GAME, 2)
    other, work = Tab("", tab.storage), tab.transfer.take_in(tab_with(GAME, 4).export())
    moves = iter(GAME.moves()[2:9])
    for _ in work:
        other.play([move] if (move := next(moves, None)) else [])
    assert max(tab.saved_moves) == other.game.move_count > 4


def test_a_locked_embed_keeps_to_its_variant():
    tab = Tab("embed=1&lock=1", Storage())
    tab.take_in(everything().export())
    assert tab.game.variant is YUKON


def test_a_damaged_row_is_set_aside_and_spoils_no_backup():
    storage = tab_with(GAME).storage
    storage["results:yukon"] = storage["results:yukon"].replace('"rows": [', '"rows": ["1 2", ')
    tab, other = Tab("", storage), Tab()
    assert other.take_in(tab.export()) == "Imported 1 game, with the records and settings."
    assert "row of your records is damaged" in str(tab.store.warnings[0])
    assert (other.figures.all.won, json.loads(storage["aside:results:yukon"])["rows"]) == (
        1,
        ["1 2"],
    )


def test_a_backup_that_already_has_a_damaged_row_gives_all_the_rest():
    tab = Tab()
    said = tab.take_in(tab_with(GAME).export().replace('"rows": [', '"rows": ["1 2", '))
    assert said.endswith("1 damaged row of the records was left out.")
    assert (tab.figures.all.played, tab.figures.all.won) == (1, 1)


@pytest.mark.parametrize("won_here", [False, True])
def test_a_game_that_one_side_has_won_is_not_left_unfinished(won_here):
    earlier = tab_with(GAME, 30)
    later = Tab("", Storage(earlier.storage)).play(GAME.moves()[30:])
    later.dealer.new_game(VARIANTS["russian"])
    later.dealer.new_game(YUKON)
    here, there = (later, earlier) if won_here else (earlier, later)
    here.take_in(there.export())
    assert (list(here.games.unfinished()), here.records.figures(YUKON).all.won) == ([], 1)


def test_a_won_game_that_is_being_played_another_way_is_still_imported():
    tab, other = tab_with(GAME), Tab()
    tab.table.go_to(30)
    other.take_in(tab.play(GAME.moves()[30:31]).export())
    tab.take_in(tab.export())
    assert [[game.moves for game in each.games.unfinished()] for each in (tab, other)] == [[31]] * 2
