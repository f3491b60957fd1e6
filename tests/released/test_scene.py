"""The released scene still gives places in cards, in two steps."""

from yukon_core.table.scene import Scene, markup

from yukon_core import deal, parse_move


def test_a_move_first_gives_the_cards_that_travel_and_the_one_uncovered():
    position = deal("yukon", 617)
    scene = Scene(position)
    assert markup(scene.elements()).count("data-pile") == 52
    first = scene.follow(position.play(parse_move("6-1x5")), [])
    places = [(element["data-pile"], int(element["data-index"])) for _, element in first]
    assert places == [("1", index) for index in range(1, 6)] + [("6", 4)]
    assert first[0][1]["style"].startswith("--x:0;--downs:0;--ups:5;--i:1;")
    assert len(scene.settle()) == (1 + 6) + (1 + 5)
