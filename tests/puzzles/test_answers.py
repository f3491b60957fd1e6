"""Judging a try, helping with it, and saying why: on a sample of every theme and level."""

import re
from copy import copy
from itertools import islice

import pytest

from puzzles.independent import check, tries
from yukon_core import IllegalMove, Move
from yukon_core.cards import label
from yukon_core.puzzles import PUZZLE_VARIANTS, puzzles
from yukon_core.review.arrangements import arrangements
from yukon_core.review.plans import after

SAMPLE = list(
    {
        (puzzle.variant, puzzle.theme, puzzle.level): puzzle
        for variant in PUZZLE_VARIANTS
        for puzzle in puzzles(variant)
    }.values()
)
GOALS = [puzzle for puzzle in SAMPLE if puzzle.limit]
CHOICES = [puzzle for puzzle in SAMPLE if puzzle.tempting]


def stray(puzzle, first):
    """A try that takes the first legal move each time, until it is decided or long."""
    tried = [first]
    while puzzle.judge(tried) == "open" and len(tried) < (puzzle.limit or 2):
        tried.append(after(puzzle.position, tried).moves()[0])
    return tried


def all_that_is_said(puzzle):
    said = [puzzle.task(), puzzle.nudge(), puzzle.why_right()]
    for move in puzzle.position.moves()[:3]:
        tried = stray(puzzle, move)
        said += [puzzle.next_move([move]), puzzle.nudge([move]), puzzle.judge(tried)]
        said += [puzzle.why_failed(tried), puzzle.why_right(tried)]
    return "\n".join(map(str, said))


def test_a_sample_agrees_with_an_independent_search():
    assert len(GOALS) > 30 < len(CHOICES) * 2
    for puzzle in SAMPLE:
        check(puzzle)


def test_any_answer_that_meets_the_goal_is_accepted_and_explained():
    others = [
        (puzzle, way)
        for puzzle in GOALS
        for way, did, _ in tries(puzzle, puzzle.limit, puzzle.theme)
        if puzzle.theme in did and tuple(way) != puzzle.solution
    ]
    assert len(others) > 10
    for puzzle, way in others:
        assert puzzle.judge(way) == "solved"
        assert label(after(puzzle.position, way[:-1]).lead(way[-1])) in str(puzzle.why_right(way))
        assert puzzle.next_move(way[:-1]) is not None


def test_a_choice_accepts_a_longer_way_round():
    longer = [
        (puzzle, way)
        for puzzle in CHOICES
        for way, did, steps in tries(puzzle, len(puzzle.solution) + 1, "turn")
        if "turn" in did and len(way) > len(puzzle.solution)
    ]
    assert sum(puzzle.judge(way) == "solved" for puzzle, way in longer) > 10


def test_the_face_down_cards_change_nothing_and_are_never_named():
    for puzzle in SAMPLE[::2]:
        position, said = puzzle.position, all_that_is_said(puzzle)
        piles = zip(position.columns, position.hidden)
        face_down = {label(card) for cards, down in piles for card in cards[:down]}
        assert not face_down & set(re.findall(r"\w+[♣♦♥♠]", said)), puzzle
        for other in islice(arrangements(position), 1):
            twin = copy(puzzle)
            twin._contents = other, *puzzle._contents[1:]
            assert twin.position == other
            assert all_that_is_said(twin) == said, puzzle


def test_hints_finish_a_try_unless_it_has_to_be_taken_back():
    ends = []
    for puzzle in SAMPLE[::2]:
        for first in puzzle.position.moves():
            tried = [first]
            while move := puzzle.next_move(tried):
                tried.append(move)
            ends.append(puzzle.judge(tried))
            if ends[-1] != "solved":
                assert tried == [first], puzzle
                assert "Take a move back" in str(puzzle.nudge(tried))
    assert set(ends) == {"solved", "failed", "open"}


def test_a_failed_goal_names_the_move_after_which_it_was_out_of_reach():
    numbers = set()
    for puzzle in GOALS:
        for right in range(puzzle.limit - 1):
            start = list(puzzle.solution[:right])
            for move in after(puzzle.position, start).moves()[:2]:
                tried = [*start, move]
                if puzzle.next_move(tried):
                    continue
                while puzzle.judge(tried) == "open":
                    tried.append(after(puzzle.position, tried).moves()[0])
                assert f"wrong at move {right + 1}," in str(puzzle.why_failed(tried))
                assert puzzle.why_right(tried) is None
                numbers.add(right + 1)
    assert numbers >= {1, 2, 3}


def test_a_choice_says_what_the_tempting_move_does():
    for puzzle in CHOICES:
        why = str(puzzle.why_failed([puzzle.tempting]))
        assert label(puzzle.position.lead(puzzle.tempting)) in why
        assert why.endswith("that wins far less often.")
        assert puzzle.why_failed(puzzle.solution) is None


def test_an_illegal_move_is_refused_unless_the_try_is_over():
    puzzle, illegal = SAMPLE[0], Move(0, 0)
    with pytest.raises(IllegalMove):
        puzzle.judge([illegal])
    assert puzzle.judge([*puzzle.solution, illegal]) == "solved"
