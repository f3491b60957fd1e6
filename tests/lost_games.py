"""Games that were lost, for the review's tests and its benchmark."""

from games import load
from yukon_core import Game, parse_move

YUKON = load("lost-games.json")
OTHER_VARIANTS = load("lost-variants.json")


def played(entry):
    game = Game(entry.get("variant", "yukon"), entry["deal"])
    for move in entry["moves"].split():
        game.play(parse_move(move))
    return game


def lost_game(number, variant="yukon"):
    entries = YUKON if variant == "yukon" else OTHER_VARIANTS
    return played(
        next(e for e in entries if (e["deal"], e.get("variant", "yukon")) == (number, variant))
    )
