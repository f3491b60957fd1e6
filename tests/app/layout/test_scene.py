"""What is written to the board's elements, and what is drawn over them."""

import re

from hypothesis import given
from hypothesis import strategies as st

from app.layout.geometry import Geometry, box_at, outlines
from app.layout.overview import counts_markup
from app.layout.scene import Scene, markup
from games import won_game
from yukon_core import HOME, VARIANTS, Position, deal, parse_move

OPENING = deal("yukon", 617)
AFTER = OPENING.play(parse_move("6-1x5"))


def geometry_for(position, room=(390, 620)):
    return Geometry(*room, 16, len(position.columns), position.variant.decks)


def scene_of(position, room=(390, 620)):
    return Scene(position, geometry_for(position, room))


def elements_of(scene):
    pieces = scene.piles.bases + [piece for cards in scene.piles.cards for piece in cards]
    return {piece.id: dict(piece.attributes) for piece in pieces}


def looks(elements):
    """Without the layers, which depend on the order in which cards have moved."""
    texts = [str(sorted(attributes.items())) for attributes in elements.values()]
    return sorted(re.sub(r";z-index:\d+", "", text) for text in texts)


@given(
    st.sampled_from(list(VARIANTS)),
    st.lists(st.tuples(st.integers(0, 500), st.sampled_from([(390, 620), (590, 300)])), max_size=8),
)
def test_after_any_jumps_and_resizes_the_writes_add_up_to_a_fresh_board(variant, steps):
    game = won_game(variant)
    scene = scene_of(game.positions[0])
    written = elements_of(scene)
    for jump, room in steps:
        position = game.positions[jump % len(game.positions)]
        scene.follow(position)
        if room[0] != scene.geometry.width:
            scene.resize(geometry_for(position, room))
        scene.settle()
        for id_, name, value in scene.take_writes()[0]:
            written[id_][name] = value
            if not value:
                del written[id_][name]
        assert looks(written) == looks(elements_of(scene_of(position, room)))


def test_a_move_writes_only_the_cards_that_travel_and_the_one_that_turns():
    scene = scene_of(OPENING)
    expected = {piece.id for piece in scene.piles.starting_at((5, 4))}
    scene.follow(AFTER)
    assert {id_ for id_, _, _ in scene.take_writes()[0]} == expected
    scene.follow(AFTER)
    assert scene.take_writes() == ([], [])


def test_cards_that_are_put_down_go_back_to_their_places():
    scene = scene_of(OPENING)
    scene.lift((5, 5))
    scene.shift_carried(-80, 40)
    assert looks(elements_of(scene)) != looks(elements_of(scene_of(OPENING)))
    scene.put_down()
    scene.follow(OPENING)
    scene.settle()
    assert looks(elements_of(scene)) == looks(elements_of(scene_of(OPENING)))


@given(st.integers(0, 500), st.booleans())
def test_cards_are_sent_ahead_to_where_the_move_lays_them_or_else_come_back(turn, is_played):
    game = won_game()
    position, (move,) = game.positions[turn % game.cursor], game.turns[turn % game.cursor]
    scene = scene_of(position)
    pieces = scene.piles.cards[move.source][-move.count :]
    scene.send_ahead(move, (0, 0))
    ahead = [piece.placed[:2] for piece in pieces]
    scene.displaced.add(move.source)
    scene.follow(end := position.play(move) if is_played else position)
    scene.settle()
    assert (ahead == [(piece.left, piece.top) for piece in pieces]) == is_played
    assert looks(elements_of(scene)) == looks(elements_of(scene_of(end)))


def test_cards_stay_in_the_air_when_the_window_changes():
    scene, rested = scene_of(OPENING), scene_of(OPENING, (390, 560)).piles.at((5, 7))
    scene.lift((5, 5))
    carried = scene.piles.at((5, 7))
    scene.resize(geometry_for(OPENING, (390, 560)))
    assert carried in scene.carried
    scene.shift_carried(-80, 40)
    assert (carried.left, carried.top) == (rested.left - 80, rested.top + 40)


def test_a_column_closes_up_in_the_same_writes_as_the_move_and_glides_until_it_settles():
    scene = scene_of(OPENING, (590, 300))
    longer = OPENING.play(max(OPENING.moves(), key=lambda move: move.count * (move.target > 0)))
    before = {piece.id: piece.top for cards in scene.piles.cards for piece in cards}
    scene.follow(longer)
    shifted = {p.id for cards in scene.piles.cards for p in cards if p.top != before[p.id]}
    gliding = {id_ for id_, name, _ in scene.take_writes()[0] if name == "data-gliding"}
    assert shifted == gliding
    assert len(gliding) > max(move.count for move in OPENING.moves())
    scene.settle()
    assert {name for _, name, _ in scene.take_writes()[0]}.isdisjoint({"style"})
    assert not any("data-gliding" in each for each in elements_of(scene).values())


def test_nothing_tells_what_a_face_down_card_is():
    columns = [
        cards[:down][::-1] + cards[down:] for cards, down in zip(AFTER.columns, AFTER.hidden)
    ]
    other = Position(AFTER.variant, tuple(columns), AFTER.hidden, AFTER.foundations)
    assert other != AFTER
    assert markup(scene_of(other).piles) == markup(scene_of(AFTER).piles)


def test_a_pile_gets_one_outline_from_its_first_card_to_its_end():
    geometry = geometry_for(OPENING)
    marks = [((5, index), "held") for index in range(5, 10)] + [((HOME, 2), "target")]
    in_columns, at_home = outlines(geometry, OPENING, marks)
    first, last = box_at(geometry, OPENING, (5, 5)), box_at(geometry, OPENING, (5, 9))
    assert in_columns == [("held", first[:2] + last[2:])]
    assert at_home == [("target", box_at(geometry, OPENING, (HOME, 2)))]


def test_a_counting_foundation_gives_the_top_rank_of_each_pile():
    opening = deal("quadruple-yukon", 1)
    position = Position(opening.variant, opening.columns, opening.hidden, (0,) * 12 + (10, 3, 1, 0))
    counts = counts_markup(geometry_for(position), position)
    assert re.findall(r"count (s.)", counts) == ["sS"]
    assert re.findall("<b>(.*?)</b>", counts) == ["10", "3", "A", "–"]
