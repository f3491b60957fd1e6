"""The numbers on a plan's arrows."""

import re
from itertools import permutations

from yukon_core import deal
from yukon_core.table.drawing.arrows import arrows_markup
from yukon_core.table.drawing.geometry import Geometry


def points(pattern, markup):
    return [(float(x), float(y)) for x, y in re.findall(pattern + r"([\d.]+) ([\d.]+)", markup)]


def test_no_number_covers_an_arrowhead():
    position, geometry = deal("yukon", 617), Geometry(390, 620, 16, 7, 1)
    ends = [(pile, len(column) - 1) for pile, column in enumerate(position.columns)]
    for a, b, c, d in permutations(ends, 4):
        plan = [(a, b, "hint", 1), (c, d, "hint", 2)]
        markup = arrows_markup(geometry, position, plan, (0, 0))
        numbers, tips = points(r"translate\(", markup), points('"head" d="M', markup)
        assert len(numbers) == len(tips) == 2
        assert all(max(abs(x - u), abs(y - v)) > 20 for x, y in numbers for u, v in tips), plan
