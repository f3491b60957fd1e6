"""The dear part of the search, which small positions never reach, invents no obstacle or loss."""

from collections import Counter
from random import Random

import pytest

from endgames import endgame, plain_verdict
from games import RULE_SETS, finish
from solver.samples import along, board, known_line, midgame, wins
from yukon_core import HOME, VARIANTS, deal
from yukon_core.solver import obstacles, solve, strategy
from yukon_core.solver.layout import Layout, members
from yukon_core.solver.lenient import Lenient
from yukon_core.solver.obstacles import Obstacles, Seating
from yukon_core.solver.outline import Outline
from yukon_core.solver.strategy import successors

pytestmark = pytest.mark.slow

ONE_DECK = [variant for variant in RULE_SETS if VARIANTS[variant].decks == 1]


@pytest.fixture(autouse=True)
def no_quick_search(monkeypatch):
    monkeypatch.setattr(strategy, "_QUICK_NODES", 0)


def leniently(position, runs):
    lenient = Lenient(Layout(position))
    for _ in range(runs):
        outcome = finish(lenient.run(20))
        if outcome.won or outcome.lost:
            return "winnable" if outcome.won else "unwinnable"
    return "unknown"


@pytest.mark.parametrize("variant", ONE_DECK)
def test_it_agrees_with_plain_search_on_endgames(variant):
    verdicts = Counter()
    for seed in range(40):
        position = endgame(variant, seed)
        expected = plain_verdict(position, limit=200)
        result, alone = solve(position, nodes=5000), leniently(position, runs=10)
        assert expected == "unknown" or result.verdict == expected, seed
        assert alone in (result.verdict, "unknown"), seed
        assert wins(position, result.moves) == (result.verdict == "winnable"), seed
        verdicts[alone] += expected != "unknown"
    assert verdicts["winnable"]
    assert verdicts["unwinnable"]


@pytest.mark.parametrize("number", [1, 2, 3, 172])
def test_no_position_on_a_known_winning_line_is_lost(number):
    for position in along(board(number), known_line(number))[:40:8]:
        assert leniently(position, runs=6) != "unwinnable"


def random_play(layout, random, moves):
    """Each outline met, with the steps that its board allows."""
    outline, table = Outline.start(layout), layout.board
    for _ in range(moves):
        if not (options := list(successors(outline, table))):
            return
        plays = [play for play, after, _ in options if after is not outline]
        yield outline, [card + layout.size * (place == HOME) for card, place in plays]
        _, outline, table = random.choice(options)


def likely_steps(outline):
    size, stuck = outline.layout.size, outline.stuck & ~outline.face_down
    return members(stuck | (outline.due & outline.open) << size)


@pytest.mark.parametrize("variant", ONE_DECK)
def test_no_tangle_stands_in_the_way_of_a_legal_move(variant):
    """Tangles met anywhere in random play, among any cards, are held against all other play."""
    random, checked = Random(0), 0
    for number in (1, 2):
        layout = Layout(deal(variant, number))
        met = [each for _ in range(4) for each in random_play(layout, random, 50)]
        found = [set() for _ in range(2 * layout.size)]
        for outline, _ in met[::2]:
            cards = outline.loose & random.choice([-1, random.getrandbits(layout.size)])
            for step in likely_steps(outline):
                found[step].add(Seating(step, outline, cards).obstacle())
        for outline, legal in met:
            for step in legal:
                assert not any(outline.satisfies(facts) for facts in found[step] - {0})
                checked += len(found[step] - {0})
    assert checked > 10


def swaps_allow(step, outline, table):
    """By trying every board that swaps can reach."""
    boards, seen = [table], {table}
    for each in boards:
        for (card, place), after, later in successors(outline, each):
            if after is not outline:
                if card + outline.layout.size * (place == HOME) == step:
                    return True
            elif later not in seen:
                seen.add(later)
                boards.append(later)
    return False


@pytest.mark.parametrize("variant", ["alaska", "roslin"])
def test_a_tangle_is_what_no_swaps_get_round_and_is_more_than_a_crowd_or_a_ring(variant):
    random, beyond = Random(0), 0
    for number in range(1, 21):
        layout = Layout(deal(variant, number))
        outline, table = Outline.start(layout), layout.board
        while (options := list(successors(outline, table))) and outline.loose.bit_count() < 16:
            for step in likely_steps(outline):
                obstacles = Obstacles(layout)
                if not obstacles.lack_of_room(step, outline) and obstacles.tangle(step, outline):
                    assert not swaps_allow(step, outline, table)
                    assert obstacles.lack_of_room(step, outline)
                    beyond += 1
            if not (steps := [option for option in options if option[1] is not outline]):
                break
            _, outline, table = random.choice(steps)
    assert beyond


def test_to_give_up_on_a_seating_finds_no_tangle(monkeypatch):
    layout = Layout(midgame("alaska", 11))
    start = Outline.start(layout)
    step = next(s for s in likely_steps(start) if Seating(s, start, start.loose).obstacle())
    monkeypatch.setattr(obstacles, "_MOST_LOOKS", 0)
    assert not Seating(step, start, start.loose).obstacle()


def test_blocked_swaps_are_still_left_to_the_search_of_every_board():
    assert solve(midgame("alaska", 11), nodes=5000).verdict == "unwinnable"


@pytest.mark.parametrize(("variant", "number"), [("yukon", 20314), ("alaska", 20129)])
def test_it_soon_proves_a_loss_that_the_quick_search_does_not(variant, number, monkeypatch):
    assert solve(deal(variant, number), nodes=3000).verdict == "unwinnable"
    monkeypatch.setattr(strategy, "_QUICK_NODES", 3000)
    assert solve(deal(variant, number), nodes=3000).verdict == "unknown"
