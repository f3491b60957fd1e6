"""Boards as text, and puzzles from a player's own games."""

import re
from collections import Counter

import pytest

from app.studies.course import LESSONS
from hints.support import sketched
from lost_games import OTHER_VARIANTS, YUKON, lost_game, played
from puzzles.independent import tries
from yukon_core import VARIANTS, IllegalMove, deal, parse_move
from yukon_core.habits import all_slips
from yukon_core.puzzles import THEME_NAMES, own_puzzle, puzzle_named, variant_of
from yukon_core.puzzles.collection import board_of_text, board_text
from yukon_core.review import review


def moves(text):
    return [parse_move(move) for move in text.split()]


def in_sight(position):
    piles = zip(position.columns, position.hidden)
    return position.foundations, [(down, cards[down:]) for cards, down in piles]


def lesson(number, exercise=0):
    return LESSONS[number].position_of(LESSONS[number].exercises[exercise])


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_board_keeps_all_that_is_in_sight_and_every_card(variant):
    ends = [played(e).position for e in OTHER_VARIANTS if e["variant"] == variant][:2]
    for position in [deal(variant, 5), *ends]:
        read = board_of_text(position.variant, board_text(position))
        assert in_sight(read) == in_sight(position)
        assert sorted(sum(read.columns, ())) == sorted(sum(position.columns, ()))


def test_a_slip_becomes_a_puzzle_that_its_id_brings_back():
    slips = [slip for entry in YUKON[:4] for slip in all_slips(played(entry))]
    assert len(slips) > 5
    for slip in slips:
        made = own_puzzle(slip.position, slip.move, slip.better, slip.habit)
        puzzle = puzzle_named(made.id)
        assert (puzzle.id, puzzle.theme, puzzle.limit) == (made.id, slip.habit, None)
        assert variant_of(puzzle.id) is None
        assert in_sight(puzzle.position) == in_sight(slip.position)
        assert puzzle.judge(slip.better) == "solved"
        assert puzzle.judge([slip.move]) == "failed"
        assert puzzle.why_failed([slip.move]).cards()


def test_a_mistake_s_puzzle_says_its_aim_and_takes_any_way_to_it():
    puzzle = own_puzzle(lesson(2), parse_move("3-4x6"), moves("1-4 3-1x9"))
    assert str(puzzle.task()).endswith("Instead, find a way to turn a card up in column 3.")
    assert [puzzle.judge(moves(text)) for text in ("", "1-4", "1-4 3-1x9", "3-4x6")] == [
        "open",
        "open",
        "solved",
        "failed",
    ]
    assert "It covers the 9♦, and the 8♠ has nowhere else to go." in str(
        puzzle.why_failed(moves("3-4x6"))
    )
    assert str(puzzle.why_right()) == (
        "The key is to move the 8♠ onto the 9♦. That empties column 1, so the K♦ can move there. "
        "The last move turns up the card under the K♦. "
        "You were right not to move the 8♣ pile onto the 9♦."
    )
    with pytest.raises(IllegalMove):
        puzzle.judge(moves("1-f"))


def test_a_move_that_only_came_too_soon_is_refused_only_at_first():
    position, plan = played(YUKON[0]).positions[0], None
    for first in position.moves():
        for second in set(position.play(first).moves()) & set(position.moves()):
            if not position.turns_a_card(first) and position.turns_a_card(second):
                plan = [first, second]
    puzzle = own_puzzle(position, plan[1], plan)
    assert (puzzle.judge(plan[1:]), puzzle.judge(plan)) == ("failed", "solved")


def test_the_move_from_the_game_is_refused_for_as_long_as_it_does_its_harm():
    """The J♠ onto the Q♦ strands the J♣, whether or not a King has moved first."""
    puzzle = puzzle_named(
        "yukon.place.BBED0M-02Py-_-_w0xrWpT-vXV-2n---FIzU_o_--0t5j.4-6x9.6-3.3-6x7.3-f"
    )
    assert puzzle.judge(moves("3-2x6")) == "open"
    assert str(puzzle.why_failed(moves("3-2x6 4-6x9"))) == (
        "That is the move from the game. It covers the Q♦, and the J♣ has nowhere else to go."
    )
    assert puzzle.judge(moves("3-2x6 3-f")) == "solved"


def test_any_way_that_meets_the_task_is_accepted_unless_it_repeats_the_harm():
    later = Counter()
    for slip in [slip for entry in YUKON[:8] for slip in all_slips(played(entry))]:
        puzzle = own_puzzle(slip.position, slip.move, slip.better, slip.habit)
        again = next(steps[0] for way, _, steps in tries(puzzle, 1, "turn") if way == [slip.move])
        for way, did, steps in tries(puzzle, 3, "turn"):
            if "turn" in did and way[-1].source == slip.better[-1].source and again not in steps:
                assert puzzle.judge(way) == "solved", (puzzle, way)
            elif steps[-1] == again and again not in steps[:-1] and len(way) > 1:
                later[puzzle.judge(way) == "failed"] += 1
    assert later[True] > later[False] > 0


def test_the_task_does_not_ask_for_what_the_refused_move_does():
    position = sketched("<5C> 7C | 8D | 8H")
    puzzle = own_puzzle(position, parse_move("1-2"), moves("1-3"))
    assert str(puzzle.task()) == (
        "In the game the 7♣ went on the 8♦. Find a better way to move that card."
    )
    assert [puzzle.judge(moves(text)) for text in ("1-2", "1-3")] == ["failed", "solved"]


def test_a_mistake_whose_cure_is_one_move_makes_a_puzzle_that_does_not_give_it_away():
    game = lost_game(700014)
    found = review(game)
    puzzle = own_puzzle(game.positions[found.losing_turn], found.loss.move, found.better)
    assert len(found.better) == 1
    assert str(puzzle_named(puzzle.id).task()) == (
        "In the game the 7♦ went on the 8♠. "
        "That left another card with nowhere to go. Find it, and move it instead."
    )
    assert (puzzle.judge(found.better), puzzle.judge([found.loss.move])) == ("solved", "failed")


def test_a_shared_puzzle_does_not_call_the_game_the_reader_s():
    said = [THEME_NAMES["mistake"]]
    for slip in [slip for entry in YUKON[:14] for slip in all_slips(played(entry))]:
        puzzle = own_puzzle(slip.position, slip.move, slip.better, slip.habit)
        said += [puzzle.task(), puzzle.why_failed([slip.move])]
    words = " ".join(map(str, said))
    assert all(kind in words for kind in ("went home", "went on"))
    assert not re.search(r"\byour?\b", words, re.IGNORECASE)


def test_a_plan_that_turns_no_card_makes_a_puzzle_of_its_last_card():
    position, wrong = lesson(2), parse_move("3-4x6")
    assert own_puzzle(position, wrong, []) is None
    puzzle = own_puzzle(position, wrong, moves("1-4 7-1x3"))
    assert str(puzzle.task()).endswith("Instead, find a way to move the K♣.")
    assert puzzle.judge(moves("1-4 7-1x3")) == "solved"
    assert "not what the task asks" in str(puzzle.why_failed(moves("1-4 3-1x9")))


def test_a_damaged_id_is_refused_or_is_still_a_puzzle():
    id = own_puzzle(lesson(2), parse_move("3-4x6"), moves("1-4 3-1x9")).id
    refused = 0
    for index in range(len(id)):
        for mark in ("", "-", "~", "9", "z", ".", "é"):
            try:
                puzzle = puzzle_named(id[:index] + mark + id[index + 1 :])
            except ValueError as error:
                refused += str(error).startswith("There is no puzzle")
            else:
                assert puzzle.judge(puzzle.solution) == "solved"
    assert refused > 5 * len(id)
