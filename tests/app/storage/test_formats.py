"""What a release stored or exported opens whole."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.storage.store import OLD_KEYS
from fakes import Storage, Tab
from games import load, won_game
from screens.records.history import History
from yukon_core import VARIANTS

YUKON = VARIANTS["yukon"]


def opened(sample, source):
    tab = Tab("", Storage(sample["storage"] if source == "storage" else {}))
    if source == "backup":
        assert tab.take_in(json.dumps(sample["backup"])).startswith("Imported")
    assert tab.store.warnings == []
    return tab


@pytest.mark.parametrize("source", ["storage", "backup"])
@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_real_sample_opens_whole(version, source):
    tab = opened(load(f"saves-format-{version}.json"), source)
    assert (tab.game.variant.id, tab.game.number, tab.game.cursor) == ("russian", 16, 4)
    assert (len(tab.game.turns), tab.preferences["back"]) == (5, "plum")
    figures = tab.records.figures(YUKON)
    assert (figures.all.won, figures.streak.length, figures.fewest_moves.value) == (1, 1, 88)
    assert figures.all.won_alone == (version > 1)
    assert [game.moves for game in tab.finished()] == [88]
    assert not [key for key in tab.storage if key.startswith(OLD_KEYS)]


@pytest.mark.parametrize("source", ["storage", "backup"])
@pytest.mark.parametrize("version", ["2-practice", 3])
def test_a_real_samples_board_and_practice_open_too(version, source):
    tab = opened(load(f"saves-format-{version}.json"), source)
    history = History(YUKON, tab.records, tab.games)
    assert [history.game_of(past).game.position.won for past in history.recent()] == [True]
    assert [game.moves for game in tab.games.unfinished() if game.origin.board] == [2]
    assert tab.practice.waiting() == ["yukon-2"]
    assert [each.id for each in tab.practice.progress.recent()] == ["yukon-2", "yukon-1"]


def shown_by_format_1(rows, ongoing):
    """Its figures, worked out as the release did."""
    streak = longest = 0
    for deal, row in sorted(rows.items(), key=lambda pair: (pair[1][0], int(pair[0]))):
        if row[1] or int(deal) not in ongoing:
            streak = streak + 1 if row[1] == 2 else 0
        longest = max(longest, streak)
    outcomes, timed = [row[1] for row in rows.values()], [row for row in rows.values() if row[2]]
    bests = [min([row[index] for row in timed], default=0) for index in (2, 5)]
    return [len(rows), outcomes.count(2), outcomes.count(1), streak, longest, *bests]


NUMBER = st.integers(1, 400)
ENDS = st.one_of(
    st.tuples(st.integers(0, 2), st.just(0)),
    st.tuples(st.integers(0, 2), st.just(0), st.integers(1, 52), st.just(3), NUMBER, NUMBER),
    st.builds(lambda a, b, moves: (2, min(a, b), 0, 0, moves, a), NUMBER, NUMBER, NUMBER),
)


@given(st.lists(ENDS, max_size=130), st.sampled_from(["storage", "backup"]))
def test_format_1s_figures_are_the_same_after_migration(ends, source):
    sample = load("saves-format-1.json")
    rows = {str(1477 - n * 7 % 131): [1000 + n, *end] for n, end in enumerate(ends)}
    ledger = {"format": 1, "deals": rows, "days": ["2026-12-24", "2026-12-25"]}
    sample["storage"]["records:yukon"] = json.dumps(ledger)
    sample["backup"]["records"]["yukon"] = ledger
    tab = opened(sample, source)
    now = tab.records.figures(YUKON)
    counts = [now.all.played, now.all.won, now.all.solved, now.streak.length, now.streak.longest]
    assert counts + [now.best_time.value, now.fewest_moves.value] == shown_by_format_1(rows, [1477])
    assert tab.records.calendar(YUKON).streak("2026-12-26") == 2


def test_a_tab_that_still_runs_format_1_loses_no_move():
    old = load("saves-format-1.json")["storage"]
    storage = Tab("", Storage(old)).storage
    game = json.loads(old["game:russian:16"])
    turns = " ".join(map(str, won_game("russian").moves()[:9]))
    storage["game:russian:16"] = json.dumps(game | {"turns": turns, "cursor": 9, "moves": 9})
    assert Tab("", storage).game.move_count == 9
    assert Tab("", storage).records.figures(YUKON).all.won == 1


def test_with_no_room_to_migrate_the_old_saves_stay_and_still_open():
    old = load("saves-format-1.json")["storage"]
    storage = Storage(old)
    storage.quota = storage.size()
    tab = Tab("", storage)
    assert (tab.game.cursor, tab.records.figures(YUKON).all.won) == (4, 1)
    assert storage == old


def test_a_damaged_save_of_format_1_is_set_aside_and_the_player_told_once():
    storage = Storage(load("saves-format-1.json")["storage"])
    storage["game:yukon:4"] = "{cut"
    assert "damaged" in str(Tab("", storage).store.warnings[0])
    assert (Tab("", storage).store.warnings, storage["aside:game:yukon:4"]) == ([], "{cut")


@pytest.mark.parametrize(("row", "streak"), [([0, 0], 1), ([2, 9, 0, 0, 99, 9], 2)])
def test_a_tab_that_still_runs_format_1_carries_the_streak_on(row, streak):
    old = load("saves-format-1.json")["storage"]
    storage = Tab("", Storage(old)).storage
    storage["game:yukon:1477"], storage["last"] = old["game:yukon:1477"], old["last"]
    storage["records:yukon"] = json.dumps({"format": 1, "deals": {"1477": [1_900_000_000, *row]}})
    assert Tab("", storage).records.figures(YUKON).streak.length == streak


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_records_offer_to_go_on_with_a_migrated_game(source):
    tab = opened(load("saves-format-1.json"), source)
    russian = tab.game.variant
    past = list(History(russian, tab.records, tab.games).recent())
    assert [(game.attempt, game.kept.name) for game in past] == [(None, tab.table.saved.name)]


@pytest.mark.parametrize("back", ["blue", "red", "green", "plum", "slate"])
def test_every_released_back_opens_from_settings_that_name_no_deck(back):
    tab = Tab()
    tab.preferences.choose("left_handed", True)
    stored = json.loads(tab.storage["preferences"]) | {"back": back}
    stored.pop("deck", None)
    later = Tab("", Storage(preferences=json.dumps(stored)))
    assert (later.preferences["back"], later.preferences["left_handed"]) == (back, True)
    assert later.store.warnings == []
