"""Taps, drags, swipes, resting thumbs and bouncing fingers, with no browser."""

import pytest

from app.input.gestures import (
    CARRY,
    DOUBLE_TAP,
    DROP,
    LIFT,
    NOTHING,
    PEN,
    PUT_BACK,
    SCROLL,
    SELECT,
    STEADYING,
    TAP,
    Bounces,
    Gestures,
    Press,
)
from app.input.gestures import FINGER as TOUCH

FINGER, THUMB = 1, 2
CARD = (3, 4)


@pytest.fixture
def gestures():
    return Gestures()


def press(gestures, pointer=FINGER, when=0, place=CARD, at=(100, 100), kind=TOUCH, wide=False):
    touch = Press(kind, *at, when, place)
    gestures.press(pointer, touch, on_card=place is not None, all_in_view=not wide)
    return touch


def tap(gestures, when):
    press(gestures, when=when)
    return gestures.release(FINGER, when + 30)


def test_where_nothing_scrolls_a_card_lifts_at_once_and_a_wobble_is_still_a_tap(gestures):
    press(gestures)
    assert [gestures.move(FINGER, 100 + x, 100) for x in (5, 8, 19)] == [NOTHING, LIFT, CARRY]
    assert gestures.release(FINGER, 1400) == TAP


@pytest.mark.parametrize("milliseconds", [20, 400, 3000])
@pytest.mark.parametrize("to", [(220, 100), (100, 220), (-20, 60), (160, 160)])
@pytest.mark.parametrize(
    ("kind", "place", "wide", "meaning"),
    [
        (TOUCH, CARD, False, DROP),
        (TOUCH, None, False, NOTHING),
        (TOUCH, CARD, True, NOTHING),
        (PEN, CARD, True, DROP),
        ("mouse", CARD, True, DROP),
    ],
)
def test_neither_speed_nor_direction_counts(gestures, kind, place, wide, meaning, to, milliseconds):
    press(gestures, kind=kind, place=place, wide=wide)
    gestures.move(FINGER, *to)
    assert gestures.release(FINGER, milliseconds) == meaning


@pytest.mark.parametrize(("kind", "meaning"), [(TOUCH, SELECT), ("mouse", TAP)])
@pytest.mark.parametrize("roll", [0, 12])
def test_a_finger_that_has_rested_only_selects(gestures, kind, meaning, roll):
    press(gestures, kind=kind)
    gestures.move(FINGER, 100 + roll, 100)
    assert gestures.release(FINGER, 1600) == meaning
    assert not gestures.carrier


@pytest.mark.parametrize("palm_first", [False, True])
def test_a_palm_beside_a_pen_means_nothing(gestures, palm_first):
    for pointer, kind in [(FINGER, PEN), (THUMB, TOUCH)][:: -1 if palm_first else 1]:
        gestures.forget(kind)
        press(gestures, pointer, kind=kind)
    assert gestures.has_claim()
    assert gestures.move(THUMB, 160, 160) == NOTHING
    assert gestures.move(FINGER, 160, 100) == LIFT
    assert gestures.release(THUMB, 90) == NOTHING
    assert gestures.release(FINGER, 100) == DROP


def test_the_second_half_of_a_double_click_on_a_button_takes_no_card(gestures):
    assert tap(gestures, 0) == TAP
    gestures.played_elsewhere(100)
    press(gestures, when=200, kind="mouse").is_double_click = True
    assert gestures.release(FINGER, 230) == PUT_BACK


@pytest.mark.parametrize("under_the_thumb", [None, (0, 0)])
def test_a_resting_thumb_blocks_no_tap_and_its_leaving_is_none(gestures, under_the_thumb):
    press(gestures, THUMB, place=under_the_thumb, at=(20, 600), wide=True)
    assert tap(gestures, 500) == TAP
    assert gestures.release(THUMB, 700) == NOTHING


def test_a_thumb_that_comes_rolls_and_goes_cancels_no_drag(gestures):
    press(gestures)
    gestures.move(FINGER, 160, 100)
    press(gestures, THUMB, when=400, at=(20, 600))
    assert gestures.move(THUMB, 60, 600) == gestures.release(THUMB, 500) == NOTHING
    assert gestures.release(FINGER, 600) == DROP


@pytest.mark.parametrize(("later", "meaning"), [(900, SCROLL), (300, NOTHING)])
def test_a_swipe_beside_a_resting_thumb_scrolls_where_the_browser_would_zoom(
    gestures, later, meaning
):
    press(gestures, THUMB, place=None, at=(20, 600), wide=True)
    press(gestures, when=later, wide=True)
    assert gestures.move(FINGER, 130, 100) == meaning
    assert gestures.has_claim() == (meaning == SCROLL)
    assert gestures.release(FINGER, later + 200) == NOTHING


@pytest.mark.parametrize("taken_by_the_browser", [False, True])
@pytest.mark.parametrize("later", [200, 600])
def test_a_thumb_that_rests_while_a_finger_scrolls_is_no_tap(gestures, later, taken_by_the_browser):
    press(gestures, THUMB, at=(20, 600), wide=True)
    press(gestures, when=later, wide=True)
    if taken_by_the_browser:
        gestures.cancel(FINGER)
    else:
        gestures.move(FINGER, 200, 100)
        gestures.release(FINGER, 1000)
    assert gestures.release(THUMB, 1200) == NOTHING


def test_a_thumb_still_rests_after_a_move_or_a_button(gestures):
    press(gestures, THUMB, at=(20, 600))
    gestures.abandon()
    press(gestures, when=900, wide=True)
    assert gestures.move(FINGER, 130, 100) == SCROLL
    press(gestures, THUMB, when=2000)
    gestures.played_elsewhere(3000)
    assert gestures.release(THUMB, 3100) == NOTHING


@pytest.mark.parametrize(
    ("swiped", "when", "meaning"), [(True, 550, NOTHING), (True, 700, TAP), (False, 550, TAP)]
)
def test_a_finger_that_stops_a_gliding_board_is_no_tap(gestures, swiped, when, meaning):
    if swiped:
        gestures.swipe_ended(0)
    for frame in range(16, 510, 16):
        gestures.scrolled(frame)
    assert tap(gestures, when) == meaning


@pytest.mark.parametrize(
    ("touch", "guarded"),
    [
        ({"at": (8, 200)}, True),
        ({"at": (362, 200)}, True),
        ({"at": (70, 200)}, False),
        ({"at": (8, 200), "place": None}, False),
        ({"at": (8, 200), "wide": True}, False),
        ({"at": (8, 200), "kind": "mouse"}, False),
    ],
)
def test_only_a_drag_from_the_side_is_kept_from_going_back(gestures, touch, guarded):
    press(gestures, **touch)
    assert gestures.may_be_taken_for_back(390) == guarded


def test_two_fingers_that_land_and_move_together_pinch(gestures):
    press(gestures)
    press(gestures, THUMB, when=40, at=(200, 200))
    assert gestures.move(FINGER, 70, 70) == LIFT
    assert gestures.move(THUMB, 230, 230) == PUT_BACK
    assert not gestures.has_claim()


def test_steadier_hands_forgive_more_drift_and_ignore_the_second_tap(gestures):
    assert [tap(gestures, when) for when in (0, 200, 1000)] == [TAP, DOUBLE_TAP, TAP]
    gestures.tolerance = STEADYING
    assert [tap(gestures, when) for when in (3000, 3200, 3600, 3800)] == [
        TAP,
        PUT_BACK,
        PUT_BACK,
        TAP,
    ]
    press(gestures, when=9000)
    gestures.move(FINGER, 132, 100)
    assert gestures.release(FINGER, 9100) == TAP


@pytest.mark.parametrize(
    ("repeats", "when", "x", "steadying", "bounce"),
    [
        (False, 120, 4, False, True),
        (False, 400, 4, False, False),
        (False, 400, 4, True, True),
        (False, 120, 60, False, False),
        (True, 120, 4, False, False),
        (True, 120, 4, True, True),
    ],
)
def test_a_bounce_is_soon_and_near(repeats, when, x, steadying, bounce):
    bounces = Bounces()
    bounces.left_button(0, 0, 0, repeats=repeats)
    assert bounces.is_bounce(when, x, 0, steadying=steadying) == bounce
