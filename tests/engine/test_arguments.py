"""Each public function refuses an argument of the wrong type or out of range, and says which."""

from pathlib import Path

import pytest

from yukon_core import (
    Game,
    IllegalMove,
    Move,
    cards,
    catalogue,
    deal,
    endings,
    format_board,
    habits,
    hints,
    hosting,
    parse_board,
    parse_move,
    puzzles,
)
from yukon_core.catalogue.daily import daily_number
from yukon_core.review import Review, review
from yukon_core.solver import Search, solve
from yukon_core.summary import model_of, summary

GAME = Game("yukon", 617)
POSITION = GAME.position
MOVE = POSITION.moves()[0]
PUZZLE = puzzles.puzzle_named("yukon-1")

CALLS = [
    (deal, {"variant": "yukon", "number": 617}),
    (Game, {"variant": "yukon", "number": 617}),
    (Move, {"source": 0, "target": 1, "count": 1}),
    (parse_move, {"text": "6-1"}),
    (parse_board, {"text": format_board(POSITION), "variant": "yukon"}),
    (GAME.go_to, {"cursor": 0}),
    (cards.make_card, {"rank": 1, "suit": 0}),
    (solve, {"position": POSITION, "seconds": 1, "nodes": 1}),
    (hints.explain, {"position": POSITION, "moves": [MOVE]}),
    (hints.Advice, {"position": POSITION, "moves": [MOVE], "losing": None}),
    (hints.is_spent, {"position": POSITION, "rest": [MOVE]}),
    (catalogue.winnable_deals, {"variant": "yukon", "grade": "easy"}),
    (catalogue.is_graded, {"variant": "yukon"}),
    (daily_number, {"variant": "yukon", "ordinal": 1}),
    (puzzles.todays_three, {"variant": "yukon", "ordinal": 1}),
    (puzzles.own_puzzle, {"position": POSITION, "played": MOVE, "better": [], "theme": "king"}),
    (hosting.read_site, {"folder": Path("none")}),
    (hosting.write_site, {"files": {}, "folder": Path("none")}),
    (hosting.listen, {"folder": Path("none"), "port": 0}),
    (lambda server: hosting.serve(server, open_browser=False), {"server": None}),
]
for functions, arguments in [
    ((GAME.play, POSITION.play, POSITION.refusal, POSITION.allows), {"move": MOVE}),
    ((cards.rank_of, cards.suit_of, cards.is_red, cards.code, cards.label), {"card": 0}),
    ((format_board, Search, endings.is_dead_end, endings.way_home), {"position": POSITION}),
    ((hints.fair_hint, hints.fair_hint_slices), {"position": POSITION}),
    ((hints.safe_moves, hints.safe_run, hints.locked_pairs), {"position": POSITION}),
    ((summary, model_of), {"variant": POSITION.variant}),
    ((review, Review), {"game": GAME}),
    ((habits.all_slips, habits.slip_slices), {"game": GAME}),
    ((habits.costliest, habits.count_by_habit), {"slips": []}),
    ((puzzles.puzzles, puzzles.data_module), {"variant": "yukon"}),
    ((puzzles.puzzle_named, puzzles.variant_of), {"id": "yukon-1"}),
    ((PUZZLE.judge, PUZZLE.next_move, PUZZLE.nudge), {"moves": []}),
    ((PUZZLE.why_failed, PUZZLE.why_right), {"moves": []}),
    ((catalogue.is_winnable, catalogue.grade_of), {"variant": "yukon", "number": 1}),
]:
    CALLS += [(function, arguments) for function in functions]


@pytest.mark.parametrize(("function", "arguments"), CALLS)
def test_a_wrong_type_is_a_value_error_that_names_the_argument(function, arguments):
    for name in arguments:
        for wrong in (True, {1}):
            with pytest.raises(ValueError, match=f"^{name} must be of type"):
                next(function(*(arguments | {name: wrong}).values()))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Game("yukon", "617"), r"int, not str \('617'\)"),
        (lambda: GAME.play(MOVE, "6-1"), "Move, not str"),
        (lambda: hints.explain(POSITION, ["6-1"]), "each of moves"),
        (lambda: catalogue.winnable_deals("klondike"), "There is no variant"),
        (lambda: daily_number("yukon", 0), "ordinal must be from 1 to"),
        (lambda: daily_number("yukon", 20260309), "ordinal must be from 1 to"),
        (lambda: puzzles.todays_three("yukon", 20260309), "ordinal must be from 1 to"),
        (lambda: daily_number("klondike", 1), "There is no variant"),
    ],
)
def test_the_error_says_what_is_wrong(call, message):
    with pytest.raises(ValueError, match=message):
        call()
    assert not GAME.turns


@pytest.mark.parametrize(
    "read", [cards.rank_of, cards.suit_of, cards.is_red, cards.code, cards.label]
)
@pytest.mark.parametrize("card", [-1, 52])
def test_a_number_outside_the_pack_is_no_card(read, card):
    with pytest.raises(ValueError, match=f"card must be from 0 to 51, not {card}"):
        read(card)


def test_make_card_makes_the_pack_and_nothing_else():
    pack = [cards.make_card(rank, suit) for rank in range(1, 14) for suit in range(4)]
    assert pack == list(range(52))
    for rank, suit, name in (1, 4, "suit"), (2, -1, "suit"), (0, 3, "rank"), (14, 0, "rank"):
        with pytest.raises(ValueError, match=f"{name} must be from"):
            cards.make_card(rank, suit)


@pytest.mark.parametrize(
    "move", [Move(-2, 0, 5), Move(5, -7, 5), Move(5, 7), Move(5, 0, -6), Move(5, 0, 0)], ids=str
)
def test_a_move_off_the_board_never_counts_from_the_other_end(move):
    assert not POSITION.allows(move)
    for call in (
        lambda: GAME.play(move),
        lambda: hints.explain(POSITION, [move]),
        lambda: hints.Advice(POSITION, [MOVE, move]),
        lambda: PUZZLE.judge([move]),
        lambda: PUZZLE.next_move([move]),
        lambda: puzzles.own_puzzle(POSITION, MOVE, [move]),
    ):
        with pytest.raises(IllegalMove):
            call()
