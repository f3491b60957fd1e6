"""The arrow for a move joins its two places, and crosses no rank."""

import re
from itertools import pairwise

import pytest

from app.coach.preview import arrow_for
from app.layout.arrows import arrow_markup
from app.layout.geometry import Geometry, box_at
from games import won_game
from yukon_core import HOME


def corners(part, markup):
    path = re.search(f'"{part}" d="([^"]+)"', markup)[1]
    return [(float(x), float(y)) for x, y in re.findall(r"(-?[\d.]+) (-?[\d.]+)", path)]


def touches(a, b, box, margin=0):
    return all(
        min(a[n], b[n]) < box[n + 2] + margin and max(a[n], b[n]) > box[n] - margin for n in (0, 1)
    )


def ranks(geometry, position):
    """The middle of each index, from the rank across to the suit."""
    for column, cards in enumerate(position.columns):
        for index in range(position.hidden[column], len(cards)):
            left, top, right, bottom = box_at(geometry, position, (column, index))
            height = min(geometry.index, (bottom - top) * 0.65)
            yield left + 4, top + height * 0.3, right - 4, top + height


@pytest.mark.parametrize("variant", ["yukon", "russian", "double-yukon"])
@pytest.mark.parametrize("room", [(360, 520), (390, 545), (580, 340), (820, 975), (1366, 598)])
def test_an_arrow_joins_its_places_and_crosses_no_rank(variant, room):
    game = won_game(variant)
    geometry = Geometry(*room, 16, game.variant.column_count, game.variant.decks)
    for position, move in zip(game.positions, game.moves()):
        arrow = arrow_for(position, move)
        markup = arrow_markup(geometry, position, arrow, (0, 0))
        shaft, tip = corners("shaft", markup), corners("head", markup)[0]
        assert touches(shaft[0], shaft[0], box_at(geometry, position, arrow[0]), 4), move
        assert touches(tip, tip, box_at(geometry, position, arrow[1]), 1), move
        for a, b in pairwise(shaft + [tip] * (move.target != HOME)):
            assert not any(touches(a, b, rank) for rank in ranks(geometry, position)), move
