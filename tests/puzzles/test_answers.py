"""Judging a try, helping with it, and saying why: on a sample of every theme and level."""

import re
from collections import Counter
from copy import copy
from functools import cache
from itertools import islice

import pytest

from hints.claims import Reader
from puzzles.independent import check, played, tries
from yukon_core import IllegalMove, Move, format_board, parse_move
from yukon_core.cards import label
from yukon_core.plans.lines import after
from yukon_core.puzzles import PUZZLE_VARIANTS, puzzles
from yukon_core.review.blame import arrangements

pytestmark = pytest.mark.slow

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
    while puzzle.judge(tried) == "open" and (puzzle.limit or len(tried) < 2):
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


def test_a_failed_goal_gives_a_short_true_cause_that_names_a_card():
    kinds = set()
    for puzzle in GOALS[::2]:
        for move in puzzle.position.moves():
            if puzzle.next_move([move]):
                continue
            why = str(puzzle.why_failed(stray(puzzle, move)))
            cause = why.partition(". ")[2]
            assert len(why.split()) <= 25, why
            assert re.search("[♣♦♥♠]", cause), why
            kinds.update(re.findall("moves away|nowhere else", cause))
    assert len(kinds) == 2


def test_a_goal_missed_at_the_last_move_names_a_card_that_would_have_met_it():
    missed = 0
    for puzzle in GOALS:
        start = list(puzzle.solution[:-1])
        position = after(puzzle.position, start)
        right = [move for move in position.moves() if puzzle.judge([*start, move]) == "solved"]
        for move in [m for m in position.moves() if puzzle.judge([*start, m]) == "failed"]:
            named = re.findall(r"\w+[♣♦♥♠]", str(puzzle.why_failed([*start, move])))
            assert named in [[label(position.lead(each))] for each in right]
            missed += 1
    assert missed > 30


@cache
def later_temptations():
    """Tries that end with the tempting step, elsewhere than at the start. Few are harmless."""
    found = []
    for puzzle in [each for name in PUZZLE_VARIANTS for each in puzzles(name) if each.tempting][
        ::2
    ]:
        trap = played(format_board(puzzle.position), str(puzzle.tempting))[2]
        for way, _, steps in tries(puzzle, 3, "turn"):
            if steps[-1] == trap and trap not in steps[:-1]:
                before = after(puzzle.position, way[:-1])
                found += [(puzzle, way, before)] if before != puzzle.position else []
    return found


def test_the_tempting_move_fails_later_only_while_it_does_harm():
    outcomes = Counter()
    for puzzle, way, before in later_temptations():
        outcome = puzzle.outcome(before, way[-1])
        outcomes[outcome] += 1
        why = str(puzzle.why_failed(way))
        if outcome == "failed":
            assert f"wrong at move {len(way)}," in why
            if "nowhere else" in why:
                assert Reader(before, way[-1], way[-1:]).read(why) == ["needs"]
    assert outcomes["failed"] > 3 < outcomes["open"]


def test_a_try_is_praised_for_avoiding_the_tempting_move_only_if_it_did():
    made = 0
    for puzzle, way, _ in later_temptations():
        tried = [*way]
        while move := puzzle.next_move(tried):
            tried.append(move)
        if why := puzzle.why_right(tried):
            assert "right not to" not in str(why)
            made += 1
    assert made > 3
    assert sum("right not to" in str(puzzle.why_right()) for puzzle in CHOICES) > 15


def test_a_choice_says_what_the_tempting_move_does():
    for puzzle in CHOICES:
        why = str(puzzle.why_failed([puzzle.tempting]))
        assert label(puzzle.position.lead(puzzle.tempting)) in why
        assert why.endswith("that wins far less often.")
        assert puzzle.why_failed(puzzle.solution) is None
    puzzle = puzzles("yukon")[1015]  # Here the move leaves another way as short.
    assert "the 10♠ cannot move onto the J♥" in str(puzzle.why_failed([puzzle.tempting]))


def test_a_first_move_that_leaves_a_choice_no_answer_is_told_which_card_it_blocks():
    puzzle = puzzles("yukon")[901]
    assert str(puzzle.why_failed([parse_move("6-5x8")])) == (
        "It went wrong at move 1, with the Q♥. It covers the K♣, and the Q♦ has nowhere else to go."
    )
    for puzzle in CHOICES:
        for move in puzzle.position.moves():
            why = puzzle.why_failed([move])
            assert not why or len(set(why.cards())) > 1, (puzzle, move)


def test_an_illegal_move_is_refused_unless_the_try_is_over():
    puzzle, illegal = SAMPLE[0], Move(0, 0)
    with pytest.raises(IllegalMove):
        puzzle.judge([illegal])
    assert puzzle.judge([*puzzle.solution, illegal]) == "solved"
