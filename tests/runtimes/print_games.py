"""Plays whole games on any runtime, and prints all that the engine and the table make of them."""

import sys

from app.layout.geometry import Geometry
from app.layout.scene import Scene
from app.play.narration import last_turn
from yukon_core import HOME, Game, Move, catalogue, format_board, parse_board, parse_move
from yukon_core.catalogue.daily import daily_number
from yukon_core.endings import is_dead_end, way_home
from yukon_core.plans.lines import finished

for argument in sys.argv[1:]:
    variant, number, *line = argument.split()
    print(format_board(Game(variant, 2147483647).position))
    print(daily_number(variant, 740_000), catalogue.winnable_deals(variant, fair=True)[:20])
    print([(catalogue.grade_of(variant, n), catalogue.is_fair(variant, n)) for n in range(20)])
    game = Game(variant, int(number))
    scene = Scene(
        game.position, Geometry(390, 620, 16, len(game.position.columns), game.variant.decks)
    )
    for turn, text in enumerate(line):
        game.play(parse_move(text))
        position = game.position
        print(last_turn(game), *position.moves())
        print(position.refusal(Move(turn % 7, turn % 8 + HOME, turn % 3 + 1)))
        scene.follow(position)
        if turn % (10 * game.variant.decks**2) == 0:
            scene.settle()
            print(*[" ".join(write) for write in sorted(scene.take_writes()[0])[-9:]])
            typed = format_board(position).replace("H", "♥").replace("T", "10").lower()
            print(format_board(parse_board(typed, variant)))
            print(finished(is_dead_end(position)), *(finished(way_home(position)) or []))
    print("won", game.position.won)
