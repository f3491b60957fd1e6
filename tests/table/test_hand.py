import pytest

from app.input.gestures import piles_aimed_at
from fakes import Tab, tab_with
from games import won_game, yukon_game
from yukon_core import HOME
from yukon_core.cards import code
from yukon_core.hints import safe_moves

# In Yukon deal 617.
FIVE_OF_HEARTS, SIX_OF_CLUBS, JACK_OF_HEARTS, FACE_DOWN = (5, 5), (0, 0), (1, 5), (6, 0)


@pytest.fixture
def tab():
    return Tab("deal=617")


def played(tab):
    return [str(move) for move in tab.game.moves()]


def test_a_tap_selects_and_a_second_moves(tab):
    tab.hand.tap(FIVE_OF_HEARTS)
    assert played(tab) == []
    assert (SIX_OF_CLUBS, "target") in tab.marks
    tab.hand.tap(SIX_OF_CLUBS)
    assert played(tab) == ["6-1x5"]
    assert tab.marks == [((0, 1), "last")]
    assert tab.speech[-1] == (
        "5 of hearts with 4 cards, from column 6 to the 6 of clubs in column 1. "
        "Turned up the 3 of hearts in column 6."
    )


def test_a_tap_where_it_does_not_fit_selects_that_card_and_another_lets_go(tab):
    tab.hand.tap(FIVE_OF_HEARTS)
    tab.hand.tap(JACK_OF_HEARTS)
    assert (tab.hand.held, tab.message) == (
        JACK_OF_HEARTS,
        "The 5♥ goes on a black 6, not on the J♥.",
    )
    tab.hand.tap(JACK_OF_HEARTS)
    assert (tab.hand.held, played(tab)) == (None, [])


def test_a_face_down_card_says_why_it_stays(tab):
    tab.hand.tap(FACE_DOWN)
    assert (tab.hand.held, tab.message[:29]) == (None, "A face-down card cannot move.")


def test_a_double_tap_sends_a_card_or_says_what_it_needs(tab):
    for place in (JACK_OF_HEARTS, FIVE_OF_HEARTS):
        tab.hand.tap(place)
        tab.hand.tap(place, twice=True)
        assert place == FIVE_OF_HEARTS or tab.message.endswith("It needs a black Queen.")
    assert played(tab) == ["6-1x5"]


def test_a_double_tap_prefers_home():
    game = won_game()
    cursor, move = next(
        (cursor, move)
        for cursor, position in enumerate(game.positions)
        for move in position.moves()
        if move.target == HOME
        if any((m.source, m.count) == (move.source, 1) and m != move for m in position.moves())
    )
    tab = tab_with(game, cursor)
    tab.hand.send((move.source, len(tab.game.position.columns[move.source]) - 1))
    assert tab.game.last_turn == (move,)


def test_one_tap_moves_once_even_on_a_double_tap(tab):
    tab.preferences.choose("one_tap", True)
    tab.hand.tap(FIVE_OF_HEARTS)
    tab.hand.tap((3, 6), twice=True)
    assert played(tab) == ["6-1x5"]


def test_a_drop_takes_the_first_pile_that_fits_and_none_over_its_own(tab):
    tab.hand.pick_up(FIVE_OF_HEARTS)
    tab.hand.drop([5, 0])
    assert (played(tab), tab.message) == ([], "")
    tab.hand.pick_up(FIVE_OF_HEARTS)
    tab.hand.drop([1, 0])
    assert played(tab) == ["6-1x5"]


def test_aim_forgives_a_near_miss_but_not_a_far_one():
    zones = [(pile, (pile * 50, 0, pile * 50 + 50, 999)) for pile in range(3)]
    assert piles_aimed_at((35, 500, 85, 570), 60, 510, zones) == [1, 0]
    assert piles_aimed_at((48, 500, 98, 570), 60, 510, zones) == [1]


def test_show_fits_marks_parents_and_children(tab):
    tab.preferences.choose("show_fits", True)
    tab.hand.hover(FIVE_OF_HEARTS)
    columns = tab.game.position.columns
    marked = {code(columns[p][i]) for (p, i), _ in tab.marks}
    assert marked == {"6C", "4S", "4C"}


def test_no_card_moves_by_itself_unless_asked_and_then_only_safe_ones():
    game = won_game()
    cursor = next(n for n, position in enumerate(game.positions) if n and safe_moves(position))
    tab = tab_with(game, cursor)
    assert len(tab.game.last_turn) == 1
    tab.table.undo()
    tab.preferences.choose("auto_home", True)
    tab.play(game.turns[cursor - 1])
    assert tab.game.last_turn[1] == safe_moves(game.positions[cursor])[0]
    assert not safe_moves(tab.game.position)
    tab.table.undo()
    assert tab.game.position == game.positions[cursor - 1]


@pytest.mark.parametrize(
    ("name", "text"), [("no_moves", "No card can move"), ("only_shuffling", "back and forth")]
)
def test_a_dead_end_is_said_plainly_until_undone(name, text):
    tab = tab_with(yukon_game(name))
    assert tab.message.startswith("Dead end.")
    assert text in tab.message
    tab.table.restart()
    tab.scheduler.wait()
    assert not tab.endgame.dead_end


def test_keys_walk_pick_up_and_read(tab):
    for key in ["6", "home", "w"]:
        tab.keys.press(key)
    assert "5 of hearts goes on: 6 of clubs, column 1." in tab.message
    tab.keys.press("m")
    assert tab.message.startswith(f"{len(tab.game.position.moves())} moves.")
    for key in ["enter", "1", "c"]:
        tab.keys.press(key)
    assert tab.message.startswith("Column 1: 6 of clubs, 5 of hearts, Jack of spades")
    tab.keys.press("arrowleft")
    assert tab.cursor.place == (HOME, 0)
    assert not tab.keys.press("q")


def test_a_double_tap_sends_a_card_that_was_already_selected(tab):
    for twice in (False, False, True):
        tab.hand.tap(FIVE_OF_HEARTS, twice=twice)
    assert played(tab) == ["6-1x5"]


def test_one_tap_is_offered_once_to_whoever_taps_a_movable_card_twice():
    tab = Tab("deal=617")
    stuck, movable = (0, 0), (5, 5)
    for place in (stuck, stuck, movable):
        tab.hand.tap(place)
    assert tab.view.actions() == []
    tab.hand.tap(movable)
    assert tab.view.actions() == ["one-tap"]
    later = Tab("deal=617", tab.storage)
    later.hand.tap(movable)
    later.hand.tap(movable)
    assert later.view.actions() == []
    tab.do("one-tap")
    tab.hand.tap(movable)
    assert tab.game.move_count == 1
