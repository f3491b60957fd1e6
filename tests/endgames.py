"""Small positions, and a search too plain to be wrong."""

from math import inf
from random import Random

from yukon_core import HOME, VARIANTS, Position
from yukon_core.variants import ANY_RANK


def endgame(variant_id, seed, foundations=(2, 4), size=(8, 13)):
    """So many cards, off so many foundations, heaped on a few columns."""
    variant, random = VARIANTS[variant_id], Random(seed)
    heights = [13] * 4 * variant.decks
    short = random.sample(range(len(heights)), random.randint(*foundations))
    for _ in range(random.randint(*size)):
        heights[random.choice(short)] -= 1
    cards = [
        variant.home_card(foundation // variant.decks, order)
        for foundation, height in enumerate(heights)
        for order in range(height, 13)
    ]
    random.shuffle(cards)
    columns = [[] for _ in range(variant.column_count)]
    used = random.randint(1, 4)
    if variant.space_ranks == ANY_RANK:  # With columns to spare, none of these could be lost.
        del columns[max(used, 2) :]
    for card in cards:
        columns[random.randrange(used)].append(card)
    hidden = tuple(random.randrange(len(column)) if column else 0 for column in columns)
    suits = [heights[suit * variant.decks : (suit + 1) * variant.decks] for suit in range(4)]
    foundations = tuple(height for suit in suits for height in sorted(suit, reverse=True))
    return Position(variant, tuple(map(tuple, columns)), hidden, foundations)


def small_endgame(variant_id, seed):
    return endgame(variant_id, seed, foundations=(1, 3), size=(6, 10))


def plain_verdict(start, limit):
    """Try every move that the engine allows. Only the order of the columns is ignored."""
    seen, waiting = set(), [start]
    while waiting and len(seen) < limit:
        position = waiting.pop()
        if position.won:
            return "winnable"
        for move in sorted(position.moves(), key=lambda move: move.target == HOME):
            after = position.play(move)
            key = tuple(sorted(zip(after.columns, after.hidden)))
            if key not in seen:
                seen.add(key)
                waiting.append(after)
    return "unknown" if waiting else "unwinnable"


def can_be_won(position):
    return plain_verdict(position, inf) == "winnable"
