"""Positions to test the solver on, and a search too plain to be wrong."""

import json
from pathlib import Path
from random import Random

from yukon_core import HOME, VARIANTS, Position, deal, parse_board, parse_move

BOARDS = {
    record["kpat_deal"]: record
    for record in json.loads((Path(__file__).parents[1] / "data/yukon-boards.json").read_text())
}


def board(number):
    return parse_board("\n".join(BOARDS[number]["board"]))


def known_line(number):
    return [parse_move(move) for move in (BOARDS[number].get("winning_line") or "").split()]


def along(position, moves):
    """Each position of a line, the first and the last included. An illegal move raises."""
    positions = [position]
    for move in moves:
        positions.append(positions[-1].play(move))
    return positions


def wins(position, moves):
    return along(position, moves)[-1].won


def endgame(variant_id, seed):
    """A dozen cards or so, from uneven foundations, heaped on a few columns."""
    variant, random = VARIANTS[variant_id], Random(seed)
    heights = [13] * 4 * variant.decks
    short = random.sample(range(len(heights)), random.randint(2, 4))
    for _ in range(random.randint(8, 13)):
        heights[random.choice(short)] -= 1
    cards = [
        variant.home_card(foundation // variant.decks, order)
        for foundation, height in enumerate(heights)
        for order in range(height, 13)
    ]
    random.shuffle(cards)
    columns = [[] for _ in range(variant.column_count)]
    used = random.randint(1, 4)
    for card in cards:
        columns[random.randrange(used)].append(card)
    hidden = tuple(random.randrange(len(column)) if column else 0 for column in columns)
    suits = [heights[suit * variant.decks : (suit + 1) * variant.decks] for suit in range(4)]
    foundations = tuple(height for suit in suits for height in sorted(suit, reverse=True))
    return Position(variant, tuple(map(tuple, columns)), hidden, foundations)


def midgame(variant_id, seed):
    """A deal after some careless play."""
    position, random = deal(variant_id, seed + 1), Random(seed)
    for _ in range(random.randrange(10, 70)):
        moves = position.moves()
        if not moves:
            break
        tempting = [move for move in moves if move.target == HOME or position.turns_a_card(move)]
        position = position.play(random.choice(moves + tempting * 3))
    return position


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


def finish(search):
    """Run one of the solver's generators to its result."""
    try:
        while True:
            next(search)
    except StopIteration as finished:
        return finished.value
