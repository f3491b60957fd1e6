"""Positions to try hints on."""

from functools import cache

from games import load, won_game
from yukon_core import VARIANTS, Position, parse_board, parse_move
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
    records = load("yukon-boards.json")
    found = []
    for record in records[:count]:
        position = parse_board("\n".join(record["board"]))
        line = moves_of(record.get("winning_line") or "")
        for index, move in enumerate(line):
            found.append((position, line[index:]))
            position = position.play(move)
    return found


@cache
def hinted_game(variant, limit=60):
    """(position, quick hint) at each move of a game played by asking afresh every time."""
    position, found = won_game(variant).positions[0], []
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
