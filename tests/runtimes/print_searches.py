"""Searches the boards that it is given on any runtime, and prints each result."""

import sys

from yukon_core import parse_board
from yukon_core.solver import solve, strategy, traps
from yukon_core.solver.portable import Random, bit_count, bit_length

for seed in (0, 7, 0, 2**32 - 1):
    random = Random(seed)
    print([int(random.random() * 2**53) for _ in range(700)][-3:])

for bits in (0, 1, 30, 31, 53, 54, 64, 900):
    masks = (1 << bits, (1 << bits) - 1, (1 << bits) + 1)
    print([(bit_length(mask), bit_count(mask)) for mask in masks])

for argument in sys.argv[1:]:
    variant, most_traps, board = argument.split(" ", 2)
    traps._MOST_TRAPS = int(most_traps)
    position = parse_board(board, variant)
    # The second search is a thorough one from its start.
    for quick_nodes in (600, 0)[: 1 + (variant in ("yukon", "alaska"))]:
        strategy._QUICK_NODES = quick_nodes
        result = solve(position, nodes=600)
        print(result.verdict, result.nodes, *result.moves)
