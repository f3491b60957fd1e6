"""The puzzles that ship with the game: all of a variant's, one by its id, and a day's three."""

from ..arguments import check_type
from ..language import InputError
from ..text import whole_number
from ..variants import Variant, variant_named
from . import wording
from .choices import Choice
from .goals import GOALS, Goal
from .own import read_own
from .puzzle import Puzzle

PUZZLE_VARIANTS = ("yukon", "russian", "alaska")
THEMES = GOALS + ("king", "place", "keep", "deep", "uncover")
"""A record names its theme by its place here, so a new one goes last."""

_LONGEST_ID = 600

# Players compare their days, so these may never change. Puzzles added later stay out of the draw.
_DAILY_POOL = {"yukon": 1113, "russian": 391, "alaska": 407}
_DAILY_LEVELS = ((1, 2), (3,), (4, 5))
_STRIDE = 104_729
"""A prime larger than any pool, so every puzzle has its day before one comes again."""

_loaded: dict[str, list[Puzzle]] = {}


def data_module(variant: "str | Variant") -> str | None:
    """The module that holds a variant's puzzles. Nothing imports it until they are wanted."""
    id = variant_named(variant).id
    return "yukon_core.puzzles.data_" + id if id in PUZZLE_VARIANTS else None


def puzzles(variant: "str | Variant") -> list[Puzzle]:
    """In the order of their ids. None is decoded until its position or moves are asked for."""
    variant = variant_named(variant)
    if variant.id not in _loaded:
        module = data_module(variant)
        records = __import__(module, None, None, ["RECORDS"]).RECORDS.split() if module else []
        _loaded[variant.id] = [_listed(variant, n + 1, line) for n, line in enumerate(records)]
    return _loaded[variant.id][:]


def variant_of(id: str) -> str | None:
    """The variant whose data an id needs: `yukon` for `yukon-12`. None if it needs none."""
    check_type("id", id, str)
    variant, _, number = id.rpartition("-")
    return variant if variant in PUZZLE_VARIANTS and whole_number(number) else None


def puzzle_named(id: str) -> Puzzle:
    """A puzzle that ships, or a player's own. Any other text raises InputError."""
    found: Puzzle | None = None
    if variant := variant_of(id):
        number, known = int(id[len(variant) + 1 :]), puzzles(variant)
        found = known[number - 1] if number <= len(known) else None
    elif len(id) <= _LONGEST_ID:
        try:
            found = read_own(id)
        except ValueError:
            pass
    if not found:
        raise InputError(wording.no_such_puzzle(id))
    return found


def todays_three(variant: "str | Variant", ordinal: int) -> list[Puzzle]:
    """From easy to hard, for a day numbered as by `datetime.date.toordinal`. Empty without data."""
    check_type("ordinal", ordinal, int)
    pool = puzzles(variant)[: _DAILY_POOL.get(variant_named(variant).id, 0)]
    bands = [[puzzle for puzzle in pool if puzzle.level in levels] for levels in _DAILY_LEVELS]
    return [band[ordinal * _STRIDE % len(band)] for band in bands if band]


def _listed(variant: Variant, number: int, line: bytes) -> Puzzle:
    """A line opens with a digit for its theme and one for its level."""
    theme, level = THEMES[line[0] - 48], line[1] - 48
    kind = Goal if theme in GOALS else Choice
    return kind(variant.id + "-" + str(number), variant, theme, level, line[2:])
