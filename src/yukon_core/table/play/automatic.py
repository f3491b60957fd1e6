"""The setting that sends provably safe cards home by themselves."""

from ...hints import safe_moves
from ...moves import Move
from ...position import Position
from ..saves.preferences import Preferences


def safe_followers(preferences: Preferences, position: Position) -> list[Move]:
    moves: list[Move] = []
    while preferences["auto_home"] and (safe := safe_moves(position)):
        moves.append(safe[0])
        position = position.play(safe[0])
    return moves
