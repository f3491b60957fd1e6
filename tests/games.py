"""Known games, and random ones, for any test."""

import json
import random
from functools import cache
from pathlib import Path

from hypothesis import strategies as st

from yukon_core import LAST_DEAL, VARIANTS, Game, deal, parse_move
from yukon_core.catalogue import has_catalogue
from yukon_core.solver import solve
from yukon_core.summary import model_of

DATA = Path(__file__).parent / "data"
CATALOGUED = list(filter(has_catalogue, VARIANTS))

# For the dearer tests: each set of rules with one deck and with two, and the largest game.
RULE_SETS = [
    key
    for key, variant in VARIANTS.items()
    if model_of(variant) is variant or variant.decks in (2, 4)
]


def load(name):
    return json.loads((DATA / name).read_text("utf-8"))


def _known(entry, variant="yukon"):
    game = Game(variant, entry["deal"])
    for move in entry["moves"].split():
        game.play(parse_move(move))
    return game


@cache
def winning_line(variant):
    """A stored one, or else the solver's for the first deal that it wins with ease."""
    if entry := load("lines.json")["wins"].get(variant):
        return entry
    for number in range(1, 1000):
        if moves := solve(deal(variant, number), nodes=2000).moves:
            return {"deal": number, "moves": " ".join(map(str, moves))}
    raise AssertionError("no deal is won")


def won_game(variant="yukon"):
    return _known(winning_line(variant), variant)


def yukon_game(name):
    """`no_moves`, `only_shuffling`, `long_column`, `mistake` or `never_winnable`."""
    return _known(load("lines.json")["yukon"][name])


def endless_game(length, variant="yukon"):
    """A game that goes back and forth for as many moves as are wanted."""
    for number in range(1, 100):
        game, rng = Game(variant, number), random.Random(number)
        while game.move_count < length and (
            moves := [m for m in game.position.moves() if m.target >= 0]
        ):
            game.play(rng.choice(moves))
        if game.move_count == length:
            return game
    raise AssertionError("no deal goes on that long")


def finish(generator):
    """Run sliced work to its end."""
    while True:
        try:
            next(generator)
        except StopIteration as done:
            return done.value


@st.composite
def positions(draw):
    """A position from random play, or from anywhere along a winning line."""
    variant = draw(st.sampled_from(list(VARIANTS)))
    if draw(st.booleans()):
        return draw(st.sampled_from(won_game(variant).positions))
    position = deal(variant, draw(st.integers(1, LAST_DEAL)))
    for choice in draw(st.lists(st.integers(0, 50), max_size=40)):
        if moves := position.moves():
            position = position.play(moves[choice % len(moves)])
    return position
