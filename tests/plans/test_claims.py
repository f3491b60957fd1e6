"""Every kind of claim is read back against the cards. `python -m bench claims` reads far more."""

from itertools import chain

import pytest

from games import RULE_SETS
from hints.claims import Reader
from hints.support import moves_of, sketched
from plans import said
from yukon_core import VARIANTS, deal
from yukon_core.hints import Advice
from yukon_core.plans.lines import after
from yukon_core.puzzles import puzzle_named, puzzles

SAMPLE = [puzzle for puzzle in puzzles("yukon") if len(puzzle.solution) <= 3][::25]


def kinds_of(texts):
    return set(chain.from_iterable(texts))


@pytest.mark.parametrize("variant", RULE_SETS)
def test_hints_and_slips_say_only_what_is_so(variant):
    decks = VARIANTS[variant].decks
    game = said.casual_game(variant, 5, 24)
    texts = chain(said.of_hints(game, every=decks**2), said.of_slips(game))
    assert "goal" in kinds_of(texts)


@pytest.mark.parametrize("variant", RULE_SETS)
def test_so_does_a_review_of_a_move_that_loses(variant):
    texts = said.of_endings(variant, losses=3)
    kinds = kinds_of(texts)
    assert "loses" in kinds
    assert kinds & {"needs", "never, by playing every game"}


def test_so_do_puzzles():
    texts = [text for puzzle in SAMPLE for text in said.of_a_puzzle(puzzle)]
    assert kinds_of(texts) >= {"needs", "plan needs", "covers", "joins", "wastes", "prepares"}


@pytest.mark.parametrize(
    "text",
    [
        "It covers the 8♦, and the 7♠ has nowhere else to go.",
        "It covers the 8♦, which the coach’s plan needs for the 7♠.",
        "That uncovers the 8♥, so the 7♠ can move onto it.",
    ],
)
def test_the_reader_refuses_a_claim_that_holds_only_along_one_line(text):
    position = sketched("8H 7C | 8D | <5D> 7S")
    with pytest.raises(AssertionError, match="in: "):
        Reader(position, *moves_of("1-2"), moves_of("3-2")).read(text)


def test_no_caution_is_for_a_card_with_another_place_or_with_less_use_for_the_same_one():
    """The 2♣ does not need the 3♦. The 8♥ would turn a card on the 9♣, and the 8♦ would not."""
    played = moves_of("3-f 5-f 7-5x5 4-7x2 5-4x2 6-5x5 2-6 2-4 2-4x2 2-f 7-2x3 7-3")
    advice = Advice(after(deal("yukon", 17), played), moves_of("7-2"))
    assert advice.caution is None


@pytest.mark.parametrize(
    ("id", "first"), [("yukon-121", "2-1"), ("yukon-804", "7-4"), ("yukon-292", "3-f")]
)
def test_a_move_that_leaves_another_place_open_only_wastes_a_move(id, first):
    puzzle, tried = puzzle_named(id), moves_of(first)
    while puzzle.judge(tried) == "open":
        tried.append(after(puzzle.position, tried).moves()[0])
    why = str(puzzle.why_failed(tried))
    assert why.startswith("It went wrong at move 1,")
    assert f"A wasted move: it left the goal {puzzle.limit} moves away." in why


def test_a_safe_move_home_is_free_unless_it_is_a_step_of_the_answer():
    puzzle, tried = puzzle_named("yukon-121"), moves_of("3-f 3-1 6-3x2 2-6x13 2-f")
    assert (puzzle.limit, puzzle.judge(tried), puzzle.counted(tried)) == (4, "solved", 4)
    assert "wrong at move 2," in str(puzzle.why_failed(moves_of("3-f 2-1 1-2 2-1 1-2")))
    needed = puzzle_named("yukon-601")
    assert (needed.solution[1], needed.counted(needed.solution)) == (*moves_of("4-f"), 3)
