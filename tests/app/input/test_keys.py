"""Keys that cannot act, a hidden cursor, and other layouts."""

import pytest

from app.input.hand import key_name
from fakes import Tab
from games import won_game
from player import address_of
from yukon_core import HOME


@pytest.fixture
def tab():
    return Tab("deal=617")


def press(tab, *keys):
    for key in keys:
        tab.keys.press(key)


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        (["u"], "There is nothing to undo."),
        (["y"], "There is nothing to redo."),
        (["r"], "There is nothing to restart."),
        (["a"], "Auto Play is not on offer yet."),
        (["8"], "no column 8"),
        (["arrowleft", "f"], "There is no card here that can move."),
        (["arrowleft", "w"], "There is no card here that can move."),
        (["arrowleft", "enter"], "This place is empty."),
    ],
)
def test_a_key_that_cannot_act_says_so(tab, keys, said):
    press(tab, *keys)
    assert said in tab.message
    assert said in tab.speech[-1]


@pytest.mark.parametrize("key", ["v", "t"])
def test_a_question_for_the_coach_is_refused_once_the_game_is_won(key):
    tab = Tab(address_of(won_game(), None))
    press(tab, key)
    assert "only answer that during a game" in tab.message


@pytest.mark.parametrize("key", ["enter", " ", "f", "b"])
def test_a_hidden_cursor_only_shows_itself(tab, key):
    press(tab, "6", "home")
    tab.cursor.show(False)
    press(tab, key)
    assert (tab.cursor.shown, tab.hand.held, tab.game.move_count, tab.message) == (
        True,
        None,
        0,
        "",
    )


def test_enter_picks_up_even_with_one_tap_moves(tab):
    tab.preferences.choose("one_tap", True)
    press(tab, "6", "home", "enter")
    assert (tab.hand.held, tab.game.move_count) == ((5, 5), 0)
    press(tab, "1")
    assert tab.game.move_count == 1


@pytest.mark.parametrize(
    ("key", "code", "name"),
    [
        ("р", "KeyH", "h"),  # Russian
        ("η", "KeyH", "h"),  # Greek
        ("لا", "KeyB", "b"),  # Arabic
        ("'", "KeyW", "w"),  # Hebrew
        ("?", "KeyM", "?"),
        ("A", "KeyQ", "a"),  # French keeps its own letters,
        ("é", "Digit2", "2"),  # but needs no Shift for a column.
        ("?", "Digit7", "?"),
        ("ArrowUp", "ArrowUp", "arrowup"),
    ],
)
def test_keys_are_known_on_any_layout(key, code, name):
    assert key_name(key, code) == name


def test_a_whole_game_is_won_by_keys():
    game = won_game()
    tab = Tab(address_of(game))
    for move in game.moves():
        press(tab, str(move.source + 1), *["arrowup"] * (move.count - 1))
        if move.target == HOME:
            press(tab, "f")
        else:
            step = move.target - move.source
            press(tab, "enter", *["arrowright" if step > 0 else "arrowleft"] * abs(step), " ")
    assert (tab.game.moves(), tab.table.wins) == (game.moves(), 1)
