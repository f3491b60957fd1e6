"""Reviews each game given as `VARIANT DEAL MOVE...` under Node: its CPU seconds, then its words."""

import sys

import js

from yukon_core import Game, parse_move
from yukon_core.review import review


def cpu_seconds() -> float:
    used = js.process.cpuUsage()
    return (used.user + used.system) / 1e6


for argument in sys.argv[1:]:
    variant, number, *moves = argument.split()
    game = Game(variant, int(number))
    for move in moves:
        game.play(parse_move(move))
    start = cpu_seconds()
    loss = review(game).loss
    words = [loss.evidence, loss.reason, loss.advice] if loss else []
    print(cpu_seconds() - start, *words)
