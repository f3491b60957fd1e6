"""The solver never calls a position lost that can be won, nor won without a line that wins."""

from collections import Counter
from random import Random

import pytest

from endgames import endgame, plain_verdict
from games import RULE_SETS, finish
from solver.samples import (
    BOARDS,
    along,
    board,
    known_line,
    midgame,
    wins,
)
from yukon_core import HOME, VARIANTS, deal, parse_board, parse_move
from yukon_core.solver import solve
from yukon_core.solver.descent import Descent
from yukon_core.solver.layout import Layout, as_moves
from yukon_core.solver.obstacles import Obstacles
from yukon_core.solver.outline import Outline
from yukon_core.solver.strategy import Exhaustive, successors
from yukon_core.solver.traps import Draft, Traps

pytestmark = pytest.mark.slow
every_variant = pytest.mark.parametrize("variant", RULE_SETS)

NEEDS_THE_TWO = """
Foundations: C-K D-K H-0 S-A
<3S> AH 2H
2S
KS QS JS TS 9S 8S 7S 6S 5S 4S
KH QH JH TH 9H 8H 7H 6H 5H 4H 3H
:
:
:
"""

RIVAL_FIVES = """
Foundations: C-K C-K D-K D-K H-4 H-2 S-K S-K
3H 5H
5H
KH QH JH TH 9H 8H 7H 6H
KH QH JH TH 9H 8H 7H 6H 4H
:
:
:
:
:
:
"""


@every_variant
def test_it_agrees_with_plain_search_on_endgames(variant):
    verdicts = Counter()
    for seed in range(100):
        position = endgame(variant, seed)
        expected = plain_verdict(position, limit=400)
        result = solve(position, nodes=20_000)
        assert expected in (result.verdict, "unknown"), seed
        assert wins(position, result.moves) == (result.verdict == "winnable"), seed
        verdicts[expected] += 1
    assert verdicts["winnable"] >= 10
    assert verdicts["unwinnable"] >= 10


@pytest.mark.parametrize(
    "variant", ["yukon", "russian", "alaska", "alaska-ascending", "queensland"]
)
def test_it_agrees_with_plain_search_after_careless_play(variant):
    lost = 0
    for seed in range(40):
        position = midgame(variant, seed)
        expected = plain_verdict(position, limit=150)
        if expected != "unknown":
            assert solve(position, nodes=20_000).verdict == expected, seed
            lost += expected == "unwinnable"
    assert lost >= 10


@every_variant
def test_the_exhaustive_search_alone_agrees_with_plain_search(variant):
    verdicts = Counter()
    for seed in range(100, 130):
        position = endgame(variant, seed)
        expected, layout = plain_verdict(position, limit=100), Layout(position)
        if expected != "unknown":
            outcome = finish(Exhaustive(layout, Traps(layout)).run(300))
            assert not (outcome.lost if expected == "winnable" else outcome.won), seed
            assert wins(position, as_moves(layout, outcome.line)) == outcome.won, seed
            verdicts.update(won=outcome.won, lost=outcome.lost)
    assert verdicts["won"]
    assert verdicts["lost"]


def has_proof_of_loss(position):
    """Whether the search among outlines, which all but the smallest proofs come from, finds one."""
    return finish(Descent(Layout(position)).run(patience=30, on_board=False)).lost


def test_no_position_on_a_known_winning_line_is_lost():
    lines = {number: known_line(number) for number in BOARDS if known_line(number)}
    assert len(lines) == 180
    for number, line in lines.items():
        positions = along(board(number), line)
        for position in positions if number == 172 else positions[number % 25 :: 25]:
            assert not has_proof_of_loss(position), number


@every_variant
def test_no_position_on_its_own_winning_line_is_lost(variant):
    deals = (deal(variant, number) for number in range(1, 100))
    start, line = next((start, line) for start in deals if (line := solve(start, nodes=2000).moves))
    for position in along(start, line)[:: VARIANTS[variant].decks ** 3]:
        assert not has_proof_of_loss(position)


def test_a_trap_that_keeps_a_card_stuck_must_also_keep_it_from_home():
    layout = Layout(parse_board("Foundations: C-K D-K H-J S-K\nKH QH" + "\n:" * 6))
    queen = 2  # After the floor and the King. It has nowhere to land, but it can go home.
    draft = Draft(Outline.start(layout), Obstacles(layout))
    draft.add(1 << queen)
    assert draft.exits == [layout.size + queen]


@every_variant
def test_no_obstacle_stands_in_the_way_of_a_legal_move(variant):
    """Obstacles met anywhere in random play are held against every other position reached."""
    random, checked = Random(0), 0
    for number in range(1, 4):
        layout = Layout(midgame(variant, number) if number == 1 else deal(variant, number))
        obstacles = Obstacles(layout)
        found = [set() for _ in range(2 * layout.size)]
        legal = []
        for _ in range(4):
            outline, table = Outline.start(layout), layout.board
            for _ in range(60):
                options = list(successors(outline, table))
                steps = [(play, after) for play, after, _ in options if after is not outline]
                for (card, place), _ in steps:
                    legal.append((outline, card + layout.size * (place == HOME)))
                for step in range(2 * layout.size):
                    if outline.facts >> step & 1:
                        found[step].add(obstacles.to(step, outline, known=0))
                if not options:
                    break
                _, outline, table = random.choice(options)
        for outline, step in legal:
            assert not any(outline.satisfies(obstacle) for obstacle in found[step] - {0})
            checked += len(found[step] - {0})
    assert checked > 50


@every_variant
def test_the_solvers_moves_are_the_engines_moves(variant):
    random = Random(1)
    for position in (deal(variant, 1), *(endgame(variant, seed) for seed in range(10))):
        layout = Layout(position)
        outline, table, line = Outline.start(layout), layout.board, []
        for _ in range(25):
            options = list(successors(outline, table))
            moves = [as_moves(layout, [*line, play])[-1] for play, _, _ in options]
            assert Counter(moves) == Counter(position.moves())
            if not options:
                break
            choice = random.randrange(len(options))
            play, outline, table = options[choice]
            line.append(play)
            position = position.play(moves[choice])


def test_board_172_which_kpat_calls_lost_is_won():
    assert BOARDS[172]["kpat"] == "lost"
    assert wins(board(172), solve(board(172), nodes=20_000).moves)


@pytest.mark.parametrize(
    ("variant", "text", "winning", "losing"),
    [("yukon", NEEDS_THE_TWO, "1-2x2", "2-f"), ("double-yukon", RIVAL_FIVES, "1-f", "2-f")],
    ids=["a buried Ace needs a two", "equal cards compete for a foundation"],
)
def test_going_home_can_lose(variant, text, winning, losing):
    position = parse_board(text, variant)
    assert wins(position, solve(position, nodes=1000).moves)
    assert solve(position.play(parse_move(winning)), nodes=1000).verdict == "winnable"
    assert solve(position.play(parse_move(losing)), nodes=1000).verdict == "unwinnable"


@pytest.mark.parametrize("number", [20, 62, 73, 79, 123, 152, 166, 179, 199])
def test_the_boards_that_exhaustive_search_cannot_win_are_proved_lost(number):
    assert solve(board(number), nodes=10_000).verdict == "unwinnable"
