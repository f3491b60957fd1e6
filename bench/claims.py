"""Checks the coach's claims as the tests do, over thousands of positions, and counts them by kind.

It stops at a false one.
"""

from collections import Counter
from collections.abc import Iterable

from games import RULE_SETS
from hints.claims import Reader
from lost_games import OTHER_VARIANTS, YUKON, played
from plans import said
from yukon_core import VARIANTS
from yukon_core.puzzles import PUZZLE_VARIANTS, puzzles
from yukon_core.review import review

GAMES, LOSSES = 16, 40


def count(name: str, texts: Iterable[list[str]]) -> Counter[str]:
    read = list(texts)
    kinds = Counter(kind for text in read for kind in text)
    print(f"{name:28} {len(read):5} read: {dict(sorted(kinds.items()))}", flush=True)
    return kinds + Counter(read=len(read))


def of_games() -> Iterable[Counter[str]]:
    for variant in RULE_SETS:
        numbers = range(1, 1 + GAMES // VARIANTS[variant].decks ** 2)
        games = [said.casual_game(variant, number) for number in numbers]
        yield count(f"{variant} hints", (each for game in games for each in said.of_hints(game)))
        yield count(f"{variant} slips", (each for game in games for each in said.of_slips(game)))


def of_endings() -> Iterable[Counter[str]]:
    for variant in RULE_SETS:
        yield count(f"{variant} endings", said.of_endings(variant, LOSSES))


def of_puzzles() -> Iterable[Counter[str]]:
    for variant in PUZZLE_VARIANTS:
        texts = (each for puzzle in puzzles(variant)[::5] for each in said.of_a_puzzle(puzzle))
        yield count(f"{variant} puzzles", texts)


def of_reviews() -> Iterable[Counter[str]]:
    texts = []
    for game in map(played, YUKON[::2] + OTHER_VARIANTS[::4]):
        found = review(game)
        if (loss := found.loss) and loss.claims:
            position = game.positions[found.losing_turn]
            texts.append(Reader(position, loss.move, loss.line, True).read(loss.reason))
    yield count("lost games", texts)


PARTS = {"games": of_games, "endings": of_endings, "puzzles": of_puzzles, "reviews": of_reviews}


def main(parts: list[str]) -> None:
    total = sum((kinds for part in parts or PARTS for kinds in PARTS[part]()), Counter[str]())
    print("all true:", dict(sorted(total.items())))
