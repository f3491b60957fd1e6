"""A casual player, whose luck with a deal measures how hard it is for a person.

It never peeks and never plans. It turns a card if it can. Failing that, it sends a card home or
moves one to a place that suits it better. Failing that, it shifts cards about for a while, hoping.
"""

from collections.abc import Iterator
from random import Random

from yukon_core import HOME, Move, Position, Variant, deal

GAMES = 20
_PATIENCE = 40


def casual_grade(variant_id: str, number: int) -> str:
    wins = casual_wins(variant_id, number)
    return "easy" if wins >= GAMES / 2 else "medium" if wins >= GAMES / 10 else "hard"


def casual_wins(variant_id: str, number: int) -> int:
    """How many of GAMES it wins, choosing at random among equals. Always the same figure."""
    opening, random = deal(variant_id, number), Random(number)
    return sum(_wins(opening, random) for _ in range(GAMES))


def _wins(position: Position, random: Random) -> bool:
    sent_home = sum(move.target == HOME for move in casual_moves(position, random))
    return sent_home == sum(map(len, position.columns))


def casual_moves(position: Position, random: Random) -> Iterator[Move]:
    """Play until every move leads back to an earlier position, or patience runs out."""
    seen, idle = {position}, 0
    while idle < _PATIENCE:
        moves = position.moves()
        moves.sort(key=lambda move: _appeal(position, move) + random.random(), reverse=True)
        move = next((move for move in moves if position.play(move) not in seen), None)
        if move is None:
            break
        idle += not _appeal(position, move)
        position = position.play(move)
        seen.add(position)
        yield move


def _appeal(position: Position, move: Move) -> int:
    if position.turns_a_card(move):
        return 3
    if move.target == HOME:
        return 2
    card, left = position.lead(move), position.columns[move.source][: -move.count]
    variant = position.variant
    gain = _comfort(variant, card, position.columns[move.target]) - _comfort(variant, card, left)
    return max(gain, 0)


def _comfort(variant: Variant, card: int, below: tuple[int, ...]) -> int:
    """0 where a card does not fit, 1 where it fits but is in the way (as in Alaska), else 2."""
    if not below:
        return 2 if card in variant.takes_space else 0
    if card not in variant.takes[below[-1]]:
        return 0
    return 2 if variant.home_order[card] < variant.home_order[below[-1]] else 1
