"""Prints advice on the variants that it is given. Each runtime must print the same."""

import sys

from yukon_core import deal, parse_board
from yukon_core.hints import fair_hint, locked_pairs, safe_moves

for variant in sys.argv[1:]:
    position = deal(variant, 4)
    for turn in range(8 // position.variant.decks):
        hint = fair_hint(position, quick=turn > 0)
        print(hint, safe_moves(position))
        for move in hint.moves if hint else ():
            position = position.play(move)

for number in range(1, 61):
    print([(lock.places, lock.reason) for lock in locked_pairs(deal("russian", number))])

for variant in ("russian", "alaska"):
    board = "Foundations: C-K D-K H-K\n<5S> 4S JS 3S AS TS 6S QS 2S 8S 7S KS 9S" + "\n:" * 6
    position = parse_board(board, variant)
    while hint := fair_hint(position):
        print(hint)
        position = position.play(hint.moves[0])
