"""The command that finds the puzzles, and its model of the levels."""

from functools import partial

import pytest

from tools import puzzles as puzzle_finder
from tools.puzzles import level_of
from yukon_core.puzzles import puzzles
from yukon_core.puzzles.puzzle import goal_outcome


def test_a_search_that_was_stopped_finds_the_same_puzzles(tmp_path, monkeypatch):
    monkeypatch.setitem(puzzle_finder.QUOTAS, "russian", (2, 1, 0))

    def found(deals, folder):
        monkeypatch.setitem(puzzle_finder.GOAL_DEALS, "russian", range(1, deals + 1))
        return puzzle_finder.find_goals("russian", tmp_path / folder)

    at_once = found(30, "once")
    assert 0 < len(found(12, "twice")) < len(at_once)
    assert found(30, "twice") == at_once


@pytest.mark.parametrize("variant", puzzle_finder.QUOTAS)
def test_a_goal_s_level_is_the_model_s(variant):
    for puzzle in [puzzle for puzzle in puzzles(variant) if puzzle.limit][::40]:
        rule = partial(goal_outcome, puzzle.theme)
        assert level_of(puzzle.position, rule, puzzle.limit) == puzzle.level
