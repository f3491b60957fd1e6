"""Sizes and places, for any window."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.layout.geometry import Geometry, box_at
from yukon_core import deal

PHONE, ON_ITS_SIDE, TABLET, LAPTOP = (390, 620), (590, 390), (820, 960), (1430, 770)

geometries = st.builds(
    lambda width, height, text, decks, zoom, left_handed, side: Geometry(
        width, height, text, 4 + 3 * decks, decks, zoom / 100, left_handed, side=side
    ),
    st.integers(300, 2600),
    st.integers(260, 1400),
    st.integers(16, 32),
    st.integers(1, 4),
    st.integers(75, 200),
    st.booleans(),
    st.sampled_from([0, 300]),
)


def one_deck(room, zoom=1):
    return Geometry(*room, 16, 7, 1, zoom)


@settings(max_examples=300)
@given(geometries)
def test_foundations_are_always_in_view_and_no_two_piles_overlap(geometry):
    width = geometry.card_width
    homes = {geometry.home(n) for n in range(4 * geometry.decks)}
    assert len(homes) == (4 if geometry.counting else 4 * geometry.decks)
    for left, top in homes:
        assert 0 <= left <= geometry.width - width
        assert 0 <= top <= geometry.height - geometry.home_height
    lefts = [geometry.column_left(n) for n in range(geometry.columns)]
    assert lefts[0] >= 0
    assert lefts[-1] + width <= geometry.full_width
    boxes = [(x, y, geometry.home_height) for x, y in homes]
    boxes += [(x, geometry.top, 10_000) for x in lefts]
    for n, (x, y, height) in enumerate(boxes):
        assert all(abs(x - u) >= width or y + height <= v or v + h <= y for u, v, h in boxes[:n])


@settings(max_examples=200)
@given(geometries, st.integers(0, 15), st.integers(1, 40))
def test_every_rank_shows_whole_and_a_column_scrolls_only_when_closed_up(geometry, down, up):
    size = down + up
    strip = geometry.spacing(down, size)[2]
    assert 9 <= geometry.rank_size(strip) <= (strip - 2) / 1.3
    if up > 1 and geometry.card_top(down, size, size - 1) + geometry.card_height > geometry.height:
        assert strip <= geometry.full_strip
        assert geometry.card_top(down, size, down) - geometry.top <= geometry.numbers
    if up > 1 and geometry.length(geometry.card_top(down, size, size - 1)) > geometry.height:
        assert strip == geometry.thinnest_strip


def test_a_column_takes_the_room_of_messages_before_a_rank_shrinks_and_scrolls_only_below_13():
    geometry = Geometry(390, 529, 16, 7, 1, foot=100)

    def column(up):
        last = geometry.card_top(3, 3 + up, 2 + up)
        return geometry.rank_size(geometry.spacing(3, 3 + up)[2]), geometry.length(last)

    assert all(column(up)[1] <= 429 for up in range(1, 9))
    assert all(column(up)[0] == geometry.index for up in range(1, 15))
    assert column(21) == (13, 529)
    assert column(22)[1] > 529


def test_columns_close_up_only_for_a_card_that_a_message_would_hide():
    geometry, position, last = one_deck(PHONE), deal("yukon", 617), (6, 10)
    usual = box_at(geometry, position, last)
    foot = int(usual[1])
    assert not geometry.make_room(position, [(0, 0)], foot)
    assert geometry.make_room(position, [(0, 0), last], foot)
    assert box_at(geometry, position, last)[1] + geometry.stub <= foot
    assert geometry.make_room(position, [], foot)
    assert box_at(geometry, position, last) == usual


@pytest.mark.parametrize("room", [PHONE, ON_ITS_SIDE, TABLET, LAPTOP])
def test_card_size_enlarges_ranks_and_strips_with_all_columns_on_screen(room):
    usual = one_deck(room)
    for zoom in (1.1, 1.3, 1.5):
        larger = one_deck(room, zoom)
        assert not larger.scrolls
        assert larger.index == pytest.approx(usual.index * zoom, abs=1.5)
        assert larger.widest_strip > usual.widest_strip


def test_only_a_phone_scrolls_for_the_largest_cards():
    assert [one_deck(room, 2).scrolls for room in (PHONE, TABLET, LAPTOP)] == [True, False, False]
    assert one_deck(PHONE, 2).index == pytest.approx(2 * one_deck(PHONE).index, abs=1)


def test_backs_gather_under_a_count_before_ranks_shrink():
    geometry = one_deck(ON_ITS_SIDE)
    assert geometry.spacing(6, 11)[0] > 0
    back, backs, strip = geometry.spacing(6, 15)
    assert (back, backs) == (0, geometry.numbers)
    assert geometry.rank_size(strip) >= geometry.index - 1
