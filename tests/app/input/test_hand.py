import pytest

from app.input.gestures import pile_under, target_near
from fakes import Tab, tab_with
from games import won_game, yukon_game
from yukon_core import HOME, VARIANTS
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


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_variant_is_played_to_the_end(variant):
    game = won_game(variant)
    tab = tab_with(game, 0)
    for position, move in zip(game.positions, game.moves()):
        tab.hand.pick_up((move.source, len(position.columns[move.source]) - move.count))
        tab.hand.drop(move.target)
    assert (tab.game.moves(), tab.table.wins) == (game.moves(), 1)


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


def test_a_drop_that_is_refused_says_why_and_one_on_its_own_column_says_nothing(tab):
    for pile, message in ((5, ""), (1, "The 5♥ goes on a black 6, not on the J♥.")):
        tab.hand.pick_up(FIVE_OF_HEARTS)
        tab.hand.drop(pile)
        assert (played(tab), tab.hand.held, tab.message) == ([], None, message)


@pytest.mark.parametrize(("left", "pile"), [(90, 2), (70, 2), (50, 1), (22, None), (400, None)])
def test_a_drop_goes_where_most_of_the_card_lies_and_a_drift_goes_nowhere(left, pile):
    zones = [(pile, (pile * 40, 0, pile * 40 + 40, 999)) for pile in range(3)]
    assert pile_under((left, 500, left + 38, 570), left, zones) == pile


@pytest.mark.parametrize(("y", "found"), [(190, SIX_OF_CLUBS), (210, None)])
def test_a_tap_may_miss_a_target_by_a_fingertip(y, found):
    assert target_near((20, y), (0, 0), [(SIX_OF_CLUBS, (0, 100, 50, 170))]) == found


def test_a_tap_higher_in_the_targets_column_moves_nothing():
    tab = Tab("variant=quadruple-yukon&deal=479")
    position = tab.game.position
    move = next(move for move in position.moves() if move.target > 0)
    lead = move.source, len(position.columns[move.source]) - move.count
    for index in range(len(position.columns[move.target]) - 1):
        tab.hand.pick_up(lead)
        tab.hand.tap((move.target, index))
        face_up = index >= position.hidden[move.target]
        assert (played(tab), tab.hand.held) == ([], (move.target, index) if face_up else None)


# In Yukon deal 15.
ACE, OTHER_CARD = (3, 7), (1, 2)


@pytest.mark.parametrize("holding", [None, OTHER_CARD, ACE])
@pytest.mark.parametrize("habit", [((HOME, 0), False), ((HOME, 3), False), ((3, 6), True)])
def test_a_safe_card_goes_at_the_first_tap_and_a_second_of_habit_does_nothing(holding, habit):
    tab = Tab("deal=15")
    tab.hand.held = holding
    tab.hand.tap(ACE)
    tab.hand.tap(habit[0], twice=habit[1])
    assert (played(tab), tab.hand.held, tab.message) == (["4-f"], None, "")
    tab.hand.tap(OTHER_CARD)
    assert tab.hand.held == OTHER_CARD


def test_a_card_that_may_still_be_needed_is_only_picked_up():
    game = won_game()
    cursor, move = next(
        (cursor, move)
        for cursor, position in enumerate(game.positions)
        for move in position.moves()
        if move.target == HOME and move not in safe_moves(position)
    )
    tab = tab_with(game, cursor)
    place = move.source, len(tab.game.position.columns[move.source]) - 1
    tab.hand.tap(place)
    assert (tab.hand.held, tab.game.cursor) == (place, cursor)


def test_enter_and_a_resting_finger_only_pick_a_safe_card_up():
    for pick in ("choose", "select"):
        tab = Tab("deal=15")
        getattr(tab.hand, pick)(ACE)
        assert (tab.hand.held, played(tab)) == (ACE, [])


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
