"""Each operation is cut off after its first write, then its second, and so on, as SQLite's are.

`pytest -s` prints how many points each has.
"""

import json
from contextlib import suppress
from functools import cache
from itertools import count

import pytest

from app.storage.results import WON, parse_row
from fakes import Killed, Storage, Tab, tab_with
from games import finish, load, won_game
from lost_games import lost_game
from yukon_core import VARIANTS

pytestmark = pytest.mark.slow

GAME, RUSSIAN = won_game(), won_game("russian")
LOST = lost_game(700021)
YUKON = VARIANTS["yukon"]
OLD_WINS = 104
"""More than the front page holds, so that the archive is written too."""


def format_1():
    storage = load("saves-format-1.json")["storage"]
    rows = {str(5000 + n): [1000 + n, 2, 90, 0, 0, 99, 90] for n in range(OLD_WINS)}
    storage["records:yukon"] = json.dumps({"format": 1, "deals": rows, "days": ["2026-12-24"]})
    return storage


def veteran(moves, day=""):
    tab = Tab("", Storage(format_1()))
    tab.open_deal(YUKON, GAME.number, day)
    return tab.play(GAME.moves()[:moves]).storage


@cache
def backup():
    return Tab("", veteran(None)).export()


def played(move):
    return lambda tab: tab.stage.play(move) or tab.store.is_all_saved()


def done(command):
    return lambda tab: tab.do(command) or tab.store.is_all_saved()


def puzzle_solved(tab):
    tab.do("puzzle", "yukon-1")
    return tab.play(tab.stage.study.puzzle.solution).store.is_all_saved()


def slips_noted(tab):
    """A dead end is found, and looked through, once the page is up."""
    return tab.play([]).store.is_all_saved()


def lost_but_not_looked_through():
    tab = Tab(f"deal={LOST.number}")
    for move in LOST.moves():
        tab.table.play(move)
    return tab.storage


OPERATIONS = {
    "first move": (lambda: veteran(0), played(GAME.moves()[0])),
    "move": (lambda: veteran(5), played(GAME.moves()[5])),
    "win": (lambda: veteran(-1), played(GAME.moves()[-1])),
    "daily win": (lambda: veteran(-1, "2027-01-05"), played(GAME.moves()[-1])),
    "restart": (lambda: veteran(5), done("restart")),
    "new game": (lambda: veteran(None), done("new")),
    "migration": (format_1, None),
    "import": (
        lambda: tab_with(RUSSIAN, 2).storage,
        lambda tab: tab.take_in(backup()).startswith("Imported"),
    ),
    "migration of format 2": (lambda: load("saves-format-2-practice.json")["storage"], None),
    "bringing over": (
        lambda: Tab().storage,
        lambda tab: "here now" in str(finish(tab.transfer.bring_over([Storage(format_1())]))),
    ),
    "puzzle": (lambda: veteran(5), puzzle_solved),
    "slips": (lost_but_not_looked_through, slips_noted),
    "discard": (lambda: veteran(5), lambda tab: tab.games.discard("play:russian:16")),
    "reset": (lambda: veteran(None), lambda tab: tab.table.reset_records(YUKON)),
}
"""What is stored before, and the operation, which returns whether the player is told it worked."""


def what_the_player_has(storage, refusal=None):
    """Many points leave the same storage, which is looked at once."""
    return after_a_fresh_start(tuple(storage.items()), refusal)


@cache
def after_a_fresh_start(items, refusal):
    """The totals are read before anything can mend them."""
    storage = Storage(items)
    storage.refusal = refusal
    tab = Tab("", storage)
    for variant in (YUKON, RUSSIAN.variant):
        page = tab.records.book(variant).whole()
        outcomes = [parse_row(row).outcome for row in page.rows]
        assert (page.figures.all.played, page.figures.all.won) == (
            len(outcomes),
            outcomes.count(WON),
        )
    assert refusal or not [name for name in storage if name.startswith(("next:", "journal"))]
    assert refusal or not tab.store.warnings
    file = json.loads(tab.transfer.export())
    games = {
        (g["name"], g["turns"], g["cursor"]) for g in file["games"] if g["turns"] and g["home"] < 52
    }
    return games, file["finished"], file["records"], file["days"], file["preferences"], file["logs"]


def run(before, operation, writes=None, kills=True):
    """The storage that is left, and whether the player was told that all went well."""
    storage, worked = Storage(before), None
    tab = operation and Tab("", storage)
    storage.writes_left, storage.kills = writes, kills
    with suppress(Killed):
        worked = operation(tab) if operation else Tab("", storage).store.is_all_saved()
    return storage, worked


@pytest.mark.parametrize("name", OPERATIONS)
def test_a_fresh_start_finds_all_of_the_old_or_all_of_the_new(name):
    before, operation = OPERATIONS[name][0](), OPERATIONS[name][1]
    old, new = what_the_player_has(before), what_the_player_has(run(before, operation)[0])
    assert old != new or name.startswith(("migration", "new game"))
    for fault in ("killed", "full"):
        for writes in count():
            storage, worked = run(before, operation, writes, kills=fault == "killed")
            found = what_the_player_has(storage)
            assert found in (old, new), (fault, writes)
            assert found == new or not worked, (fault, writes)
            assert found == what_the_player_has(storage, refusal="Still full."), (fault, writes)
            if storage.writes_left:
                break
        print(f" {name}, {fault}: {writes} points")


def test_the_page_may_die_again_as_it_mends():
    before, operation = OPERATIONS["import"][0](), OPERATIONS["import"][1]
    new = what_the_player_has(run(before, operation)[0])
    decided = next(s for n in count() if "journal" in (s := run(before, operation, n)[0]))
    for writes in count():
        storage, _ = run(decided, None, writes)
        assert what_the_player_has(storage) == new
        if storage.writes_left:
            break


@pytest.mark.parametrize("room", range(0, 12_000, 1500))
def test_however_little_room_a_migration_has_no_win_is_lost(room):
    storage = Storage(format_1())
    storage.quota = storage.size() + room
    tab_with(GAME, None, storage)
    assert Tab("", Storage(storage)).records.figures(YUKON).all.won in (OLD_WINS, OLD_WINS + 1)


def test_discard_and_reset_do_not_claim_what_a_waiting_migration_would_undo():
    storage = Storage(format_1())
    storage.quota = storage.size()
    tab = Tab("", storage)
    assert not tab.games.discard("play:yukon:1477")
    assert not tab.table.reset_records(YUKON)
    assert (tab.games.has("play:yukon:1477"), storage) == (True, format_1())


def test_discarding_a_game_makes_room_in_a_full_storage():
    tab = tab_with(RUSSIAN, 2, tab_with(GAME, 60).storage)
    tab.storage.quota = tab.storage.size()
    assert not tab.play(RUSSIAN.moves()[2:4]).store.is_all_saved()
    assert tab.games.discard(f"play:yukon:{GAME.number}")
    assert Tab("", tab.play(RUSSIAN.moves()[4:5]).storage).game.move_count == 5


@pytest.mark.parametrize("lost", ["total", "front page"])
def test_totals_that_are_already_wrong_mend_themselves(lost):
    storage = veteran(0)
    if lost == "total":
        storage["results:yukon"] = storage["results:yukon"].replace(f": {OLD_WINS},", ": 9,")
    else:
        del storage["results:yukon"]
    tab = Tab("", storage)
    assert tab.table.wins < 10
    tab.scheduler.wait()
    assert tab.table.wins == Tab("", storage).table.wins == (OLD_WINS if lost == "total" else 4)
