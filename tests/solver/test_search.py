"""Budgets, slices and repeatability."""

import dataclasses
import itertools
import os
import pickle
import subprocess
import sys

import pytest

from solver.samples import BOARDS, along, board, midgame, wins
from yukon_core import VARIANTS, deal
from yukon_core.solver import Result, Search, solve, strategy, traps

pytestmark = pytest.mark.slow

HARD_BOARD = 151


def test_it_decides_nearly_every_board_and_none_wrongly():
    undecided = 0
    for number, record in BOARDS.items():
        result = solve(board(number), nodes=1500)
        assert wins(board(number), result.moves) == (result.verdict == "winnable"), number
        assert not (result.verdict == "unwinnable" and record.get("winning_line")), number
        undecided += result.verdict == "unknown"
    assert undecided <= 10


@pytest.mark.parametrize("variant", VARIANTS)
def test_it_decides_a_game_in_progress(variant):
    for seed in range(3):
        position = midgame(variant, seed)
        result = solve(position, nodes=5000 * position.variant.decks**2)
        assert result.verdict != "unknown"
        assert wins(position, result.moves) == (result.verdict == "winnable")


def test_a_result_is_a_frozen_dataclass():
    result = solve(deal("yukon", 2), nodes=3)
    assert dataclasses.asdict(result) == {"verdict": "unknown", "moves": (), "nodes": 3}
    assert {pickle.loads(pickle.dumps(result))} == {Result("unknown", (), 3)}
    assert result != ("unknown", (), 3)
    with pytest.raises(dataclasses.FrozenInstanceError):
        result.nodes = 4


def test_a_won_position_is_winnable_in_no_moves():
    start = deal("yukon", 2)
    result = solve(along(start, solve(start, nodes=1000).moves)[-1], nodes=1)
    assert (result.verdict, result.moves) == ("winnable", ())


@pytest.mark.parametrize("nodes", [0, 1, 500])
def test_it_stops_at_its_node_budget(nodes):
    assert solve(board(HARD_BOARD), nodes=nodes) == Result("unknown", (), nodes)


@pytest.mark.parametrize(("budget", "nodes"), [({"seconds": 0.5}, 63), ({}, 255)])
def test_it_consults_the_clock_at_every_node(monkeypatch, budget, nodes):
    ticks = itertools.count()
    monkeypatch.setattr("yukon_core.solver.perf_counter", lambda: next(ticks) / 128)
    assert solve(board(HARD_BOARD), **budget) == Result("unknown", (), nodes)


@pytest.mark.parametrize("budget", [{"seconds": -1}, {"seconds": float("nan")}, {"nodes": -1}])
def test_a_senseless_budget_is_refused(budget):
    with pytest.raises(ValueError, match="from 0 up"):
        solve(deal("yukon", 1), **budget)


@pytest.mark.parametrize("number", [1, 20, 172])
def test_slices_come_to_the_same_result(number):
    whole, sliced = solve(board(number), nodes=20_000), Search(board(number))
    for searched in range(7, whole.nodes, 7):
        assert sliced.run(nodes=7) == Result("unknown", (), searched)
    assert sliced.run(nodes=7) == whole
    assert sliced.run(nodes=7) == whole


def test_another_process_with_another_hash_seed_finds_the_same_line():
    script = (
        "from yukon_core import deal; from yukon_core.solver import solve;"
        "print(solve(deal('alaska', 2), nodes=5000))"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "7", "PYTHONPATH": os.pathsep.join(sys.path)}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert printed.strip() == str(solve(deal("alaska", 2), nodes=5000))


def test_forgetting_traps_changes_no_verdict(monkeypatch):
    monkeypatch.setattr(traps, "_MOST_TRAPS", 10)
    assert solve(board(20), nodes=20_000).verdict == "unwinnable"
    assert wins(board(172), solve(board(172), nodes=20_000).moves)


def test_a_full_memory_is_no_proof_of_loss(monkeypatch):
    position = midgame("alaska", 11)  # Only the exhaustive search can prove it lost.
    assert solve(position, nodes=2000).verdict == "unwinnable"
    monkeypatch.setattr(strategy, "_MOST_BOARDS", 1)
    assert solve(position, nodes=2000).verdict == "unknown"
