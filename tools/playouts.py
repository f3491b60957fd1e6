"""Paired play-outs: a strong player that does not peek takes over after each of several plans."""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean

from tools.casual import casual_moves
from yukon_core import Game, Move, Position
from yukon_core.hints import fair_plan
from yukon_core.plans.lines import after, finished


def strong_plan(position: Position) -> tuple[Move, ...]:
    return finished(fair_plan(position, quick=True))


def wins(position: Position) -> bool:
    """Every plan turns a card or sends one home, so this ends."""
    while plan := strong_plan(position):
        position = after(position, plan)
    return position.won


def shuffles(position: Position, count: int, seed: str) -> Iterator[Position]:
    """The face-down cards dealt afresh. How they really lie has no say."""
    piles = list(zip(position.columns, position.hidden))
    cards = sorted(card for column, down in piles for card in column[:down])
    random = Random(seed)
    for _ in range(count):
        pack = random.sample(cards, len(cards))
        columns = [tuple(pack.pop() for _ in range(down)) + up[down:] for up, down in piles]
        yield Position(position.variant, tuple(columns), position.hidden, position.foundations)


def share_won(position: Position, plan: Sequence[Move], count: int, seed: str) -> float:
    """The same seed gives the same arrangements, so two plans can be compared in pairs."""
    worlds = list(shuffles(position, count, seed))
    won = {world: wins(after(world, plan)) for world in set(worlds)}
    return fmean(won[world] for world in worlds)


def casual_game(variant: str, number: int) -> Game:
    game = Game(variant, number)
    for move in casual_moves(game.position, Random(number)):
        game.play(move)
    return game


def strong_game(variant: str, number: int) -> Game:
    game = Game(variant, number)
    while plan := strong_plan(game.position):
        for move in plan:
            game.play(move)
    return game
