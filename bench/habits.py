"""What each habit costs, whether a review's first slip matters, and whether good play is spared.

The parts are `costs`, `first` and `spared`; all by default. The signs of the habits were designed
on deals below 10,000, and each part has deals of its own. `costs-short` is `costs` at half size.
"""

import time
from collections import defaultdict
from collections.abc import Sequence
from itertools import count, islice
from math import sqrt
from statistics import fmean, stdev

from tools import playouts
from yukon_core import Game
from yukon_core.habits import HABITS, Slip, all_slips, costliest, suspects
from yukon_core.hints import fair_hint
from yukon_core.plans.lines import finished

GAMES = {"yukon": 2000, "russian": 4000, "alaska": 1000}
MOST_SLIPS, FEWEST_SLIPS, ARRANGEMENTS = 400, 30, 6
CLEARLY = 1.5
"""A cost is kept if it is this many times its 95% margin: about three standard errors."""
LOST_GAMES, HINTED_GAMES = 400, 50


def in_100(gains: Sequence[float]) -> tuple[float, float]:
    """The mean of independent gains, and the half-width of its 95% interval."""
    return 100 * fmean(gains), 196 * stdev(gains) / sqrt(len(gains))


def gain(slip: Slip, seed: str) -> float:
    better, played = (
        playouts.share_won(slip.position, plan, ARRANGEMENTS, seed)
        for plan in (slip.better, (slip.move,))
    )
    return better - played


def costs(share: float = 1) -> None:
    """A needless move counts under its habit, and once more in a row for all such moves."""
    for variant in GAMES:
        games = int(share * GAMES[variant])
        gains, seen = defaultdict(list), defaultdict(int)
        for number in range(10_001, 10_001 + games):
            kinds = defaultdict(list)
            game = playouts.casual_game(variant, number)
            for slip in finished(suspects(game.positions, game.turns, 0)):
                for name in [slip.habit] + ["needless"] * slip.needless:
                    kinds[name, slip.clear].append(slip)
            for kind, slips in kinds.items():
                seen[kind] += len(slips)
                # One of a kind from each game, so that the samples are independent.
                if len(gains[kind]) < share * MOST_SLIPS:
                    gains[kind].append(gain(slips[number % len(slips)], str(number)))
        for kind in [(habit, clear) for habit in (*HABITS, "needless") for clear in (True, False)]:
            if len(gains[kind]) >= FEWEST_SLIPS:
                cost, margin = in_100(gains[kind])
                print(
                    f"{variant:8} {kind[0]:8} {'clear' if kind[1] else 'other'}"
                    f" {seen[kind] / games:.2f} a game, {len(gains[kind]):3} measured:"
                    f" {cost:4.1f} ±{margin:.1f} {'kept' if cost > CLEARLY * margin else ''}",
                    flush=True,
                )


def first() -> None:
    for variant in GAMES:
        games = (playouts.casual_game(variant, number) for number in count(20_001))
        lost = islice((game for game in games if not game.position.won), LOST_GAMES)
        firsts = [slips[0] for game in lost if (slips := costliest(all_slips(game)))]
        cost, margin = in_100([gain(slip, str(n)) for n, slip in enumerate(firsts)])
        print(
            f"{variant:8} {len(firsts)} of {LOST_GAMES} lost games have a slip;"
            f" the first one's better plan wins {cost:.1f} ±{margin:.1f} more in 100",
            flush=True,
        )


def hinted_game(variant: str, number: int) -> Game:
    """With the full search, which is not the quick one that slips are held against."""
    game = Game(variant, number)
    while hint := fair_hint(game.position):
        for move in hint.moves:
            game.play(move)
    return game


def spared() -> None:
    for variant in GAMES:
        for name, player in (("fair hints", hinted_game), ("casual", playouts.casual_game)):
            counts, times = [], []
            for number in range(30_001, 30_001 + HINTED_GAMES):
                game = player(variant, number)
                start = time.process_time()
                counts.append(len(all_slips(game)))
                times.append(1000 * (time.process_time() - start))
            print(
                f"{variant:8} {name:10} {sum(counts) / len(counts):.2f} slips a game,"
                f" none in {counts.count(0)} of {len(counts)};"
                f" CPU ms a game: mean {sum(times) / len(times):.0f}, longest {max(times):.0f}",
                flush=True,
            )


PARTS = {"costs": costs, "first": first, "spared": spared}


def main(parts: list[str]) -> None:
    for part in parts or PARTS:
        (PARTS | {"costs-short": lambda: costs(0.5)})[part]()
