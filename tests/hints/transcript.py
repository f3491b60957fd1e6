"""Prints advice on every variant. Each runtime must print the same."""

from yukon_core import VARIANTS, deal
from yukon_core.hints import fair_hint, locked_pairs, safe_moves

for variant in VARIANTS:
    position = deal(variant, 4)
    for turn in range(12 // position.variant.decks):
        hint = fair_hint(position, quick=turn > 0)
        print(hint, safe_moves(position))
        for move in hint.moves if hint else ():
            position = position.play(move)

for number in range(1, 61):
    print([(lock.places, lock.reason) for lock in locked_pairs(deal("russian", number))])
