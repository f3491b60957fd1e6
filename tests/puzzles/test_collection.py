"""The puzzles that ship: how many, their ids, and today's three."""

import gzip
import subprocess
import sys
from collections import Counter
from datetime import date
from hashlib import sha256
from pathlib import Path

import pytest

import yukon_core
from yukon_core import format_board
from yukon_core.puzzles import (
    LEVELS,
    PUZZLE_VARIANTS,
    THEME_NAMES,
    THEMES,
    collection,
    data_module,
    puzzle_named,
    puzzles,
    todays_three,
    variant_of,
)

# Links and players' records hold these. A new puzzle goes at the end, and changes nothing here.
RELEASED = {
    "yukon": (1113, "455d5eefc2c37bf1", "e8065c528ae578d1"),
    "russian": (391, "aa41e49a207c112a", "d3c6c4ba04dd5aa5"),
    "alaska": (407, "5a238a3fc5699c47", "7c40267c0b89e832"),
}
FIRST_DAY = date(2027, 1, 1).toordinal()


def digest(lines):
    return sha256("\n".join(lines).encode()).hexdigest()[:16]


def in_full(puzzle):
    """Decoded, since a record's moves depend on the order in which a position lists them."""
    parts = puzzle, format_board(puzzle.position), puzzle.tempting, *puzzle.solution
    return " ".join(map(str, parts))


def days(variant, count):
    return [todays_three(variant, FIRST_DAY + day) for day in range(count)]


def digest_of_days(variant):
    return digest(puzzle.id for three in days(variant, 400) for puzzle in three)


@pytest.mark.parametrize(
    ("variant", "fewest"), [("yukon", 1000), ("russian", 300), ("alaska", 300)]
)
def test_a_variant_has_many_different_puzzles_in_a_small_module(variant, fewest):
    found = puzzles(variant)
    assert len({puzzle.position for puzzle in found}) == len(found) >= fewest
    assert {puzzle.level for puzzle in found} == set(LEVELS)
    source = Path(sys.modules[data_module(variant)].__file__)
    assert len(gzip.compress(source.read_bytes())) <= 40_000


@pytest.mark.parametrize("variant", PUZZLE_VARIANTS)
def test_no_column_is_too_long_for_a_phone(variant):
    for puzzle in puzzles(variant):
        piles = zip(puzzle.position.columns, puzzle.position.hidden)
        assert max(len(cards) - down for cards, down in piles) <= 14, puzzle


def test_yukon_has_puzzles_in_every_theme():
    assert {puzzle.theme for puzzle in puzzles("yukon")} == set(THEMES) <= set(THEME_NAMES)


@pytest.mark.parametrize("variant", PUZZLE_VARIANTS)
def test_an_id_names_the_same_puzzle_for_ever(variant):
    count, pinned, _ = RELEASED[variant]
    ids = [f"{variant}-{number}" for number in range(1, count + 1)]
    assert digest(in_full(puzzle_named(id)) for id in ids) == pinned
    assert set(map(variant_of, ids)) == {variant}


@pytest.mark.parametrize("variant", PUZZLE_VARIANTS)
def test_today_s_three_are_the_same_for_ever_even_if_puzzles_are_added(variant, monkeypatch):
    assert digest_of_days(variant) == RELEASED[variant][2]
    monkeypatch.setitem(collection._loaded, variant, puzzles(variant) + puzzles(variant)[:50])
    assert digest_of_days(variant) == RELEASED[variant][2]


def test_today_s_three_go_from_easy_to_hard_and_none_returns_before_the_others_have_come():
    sizes = Counter(puzzle.level for puzzle in puzzles("yukon")[: RELEASED["yukon"][0]])
    for place, levels in enumerate([{1, 2}, {3}, {4, 5}]):
        size = sum(sizes[level] for level in levels)
        drawn = {three[place] for three in days("yukon", size)}
        assert (len(drawn), {puzzle.level for puzzle in drawn}) == (size, levels)


def test_another_variant_has_none():
    assert (puzzles("moosehide"), todays_three("moosehide", FIRST_DAY)) == ([], [])
    assert data_module("moosehide") is None


@pytest.mark.parametrize(
    "id", ["", "yukon", "yukon-0", "yukon--1", "yukon-99999", "yukon-٣", "moosehide-1", "x" * 9999]
)
def test_an_unknown_id_is_refused(id):
    with pytest.raises(ValueError, match=r"^There is no puzzle"):
        puzzle_named(id)


def test_only_the_variant_that_is_wanted_is_loaded():
    script = (
        "import sys; from yukon_core.puzzles import puzzle_named; puzzle_named('alaska-1');"
        "print(*[name for name in sys.modules if 'puzzles.data' in name])"
    )
    source = Path(yukon_core.__file__).parents[1]
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=source, text=True)
    assert loaded.split() == [data_module("alaska")]
