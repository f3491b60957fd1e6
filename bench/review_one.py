"""Reviews each game given as `VARIANT DEAL MOVE...` on any runtime: its seconds, then its words."""

import sys
import time

from yukon_core import Game, parse_move
from yukon_core.review import review

for argument in sys.argv[1:]:
    variant, number, *moves = argument.split()
    game = Game(variant, int(number))
    for move in moves:
        game.play(parse_move(move))
    start = time.time()
    loss = review(game).loss
    words = [loss.evidence, loss.reason and loss.reason.text, loss.advice] if loss else []
    print(time.time() - start, *words)
