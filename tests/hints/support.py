"""Positions to try hints on, and a search too plain to be wrong."""

import json
from functools import cache
from pathlib import Path
from random import Random

from yukon_core import HOME, VARIANTS, Position, deal, parse_board, parse_move
from yukon_core.cards import PACK, code
from yukon_core.hints import fair_hint

CARDS = {code(card): card for card in PACK}


def sketched(text, variant="yukon"):
    """A position from a few columns, parted by `|`. Lower cards than those named are home, and
    higher ones lie out of the way, in order, in the last column."""
    rules = VARIANTS[variant]
    written = [column.split() for column in text.split("|")]
    columns = [tuple(CARDS[word.strip("<>")] for word in column) for column in written]
    named = [card for column in columns for card in column]
    heights = [
        min((rules.home_order[card] for card in named if card % 4 == suit), default=13)
        for suit in range(4)
    ]
    rest = [c for c in PACK if c not in named and rules.home_order[c] >= heights[c % 4]]
    hidden = [sum(word.startswith("<") for word in column) for column in written]
    spare = rules.column_count - len(columns)
    columns += [()] * (spare - 1) + [tuple(reversed(rest))]
    return Position(rules, tuple(columns), tuple(hidden + [0] * spare), tuple(heights))


def moves_of(text):
    return [parse_move(word) for word in text.split()]


@cache
def winning_lines(count):
    """(position, the moves that win from it) all along some known winning lines."""
    records = json.loads((Path(__file__).parents[1] / "data/yukon-boards.json").read_text())
    found = []
    for record in records[:count]:
        position = parse_board("\n".join(record["board"]))
        line = moves_of(record.get("winning_line") or "")
        for index, move in enumerate(line):
            found.append((position, line[index:]))
            position = position.play(move)
    return found


@cache
def hinted_game(variant, number, limit=60):
    """(position, quick hint) at each move of a game played by asking afresh every time."""
    position, found = deal(variant, number), []
    while len(found) < limit and (hint := fair_hint(position, quick=True)):
        found.append((position, hint))
        position = position.play(hint.moves[0])
    return found


def reshuffled(position, random):
    """The same to look at, with the face-down cards in another order."""
    piles = list(zip(position.columns, position.hidden))
    cards = [card for column, down in piles for card in column[:down]]
    random.shuffle(cards)
    columns = tuple(tuple(cards.pop() for _ in range(down)) + cs[down:] for cs, down in piles)
    return Position(position.variant, columns, position.hidden, position.foundations)


def endgame(variant, seed):
    """Six to ten cards from uneven foundations, heaped on a few columns."""
    rules, random = VARIANTS[variant], Random(seed)
    heights = [13] * 4 * rules.decks
    short = random.sample(range(len(heights)), random.randint(1, 3))
    for _ in range(random.randint(6, 10)):
        heights[random.choice(short)] -= 1
    cards = [
        rules.home_card(foundation // rules.decks, order)
        for foundation, height in enumerate(heights)
        for order in range(height, 13)
    ]
    random.shuffle(cards)
    columns, used = [[] for _ in range(rules.column_count)], random.randint(1, 4)
    for card in cards:
        columns[random.randrange(used)].append(card)
    hidden = tuple(random.randrange(len(column)) if column else 0 for column in columns)
    suits = [heights[suit * rules.decks : (suit + 1) * rules.decks] for suit in range(4)]
    foundations = tuple(height for suit in suits for height in sorted(suit, reverse=True))
    return Position(rules, tuple(map(tuple, columns)), hidden, foundations)


def can_be_won(start):
    """Tries every legal move. Only the order of the columns is ignored."""
    seen, waiting = set(), [start]
    while waiting:
        position = waiting.pop()
        if position.won:
            return True
        for move in sorted(position.moves(), key=lambda move: move.target == HOME):
            after = position.play(move)
            key = tuple(sorted(zip(after.columns, after.hidden)))
            if key not in seen:
                seen.add(key)
                waiting.append(after)
    return False
