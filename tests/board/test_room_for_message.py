from hypothesis import given
from hypothesis import strategies as st

from app.layout.room_for_message import covers, room_for_message

PHONE, MESSAGE = (0, 0, 390, 600), (8, 500, 382, 592)
cards = st.builds(
    lambda left, top, height: (left, top, left + 52, top + height),
    st.integers(0, 338),
    st.integers(60, 580),
    st.integers(19, 400),
)


@given(st.lists(cards, min_size=1, max_size=6), st.sampled_from([PHONE, (0, 0, 1366, 600)]))
def test_the_room_is_on_the_screen_and_free_of_the_cards(cards, screen):
    room, _ = room_for_message(MESSAGE, cards, screen)
    assert not covers(room, cards)
    assert screen[0] <= room[0] < room[2] <= screen[2]
    assert screen[1] <= room[1] < room[3] <= screen[3]


def test_it_goes_to_the_top_unless_a_foundation_is_in_the_way():
    low, home = (170, 520, 222, 590), (170, 60, 222, 120)
    assert room_for_message(MESSAGE, [low], PHONE) == ((5, 5, 385, 515), True)
    assert room_for_message(MESSAGE, [low, home], PHONE) == ((5, 125, 385, 515), False)


def test_where_no_gap_is_tall_enough_it_stands_beside_the_column():
    column = [(58, top, 110, top + 25) for top in range(60, 600, 90)]
    assert room_for_message(MESSAGE, column, PHONE) == ((115, 5, 385, 595), False)
