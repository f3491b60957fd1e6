"""The setting that sends provably safe cards home by themselves."""

from ..hints import safe_moves
from ..moves import Move
from .table import Table


def send_safe_cards_home(table: Table) -> None:
    def followers(move: Move) -> list[Move]:
        moves: list[Move] = []
        if table.preferences["auto_home"]:
            position = table.game.position.play(move)
            while safe := safe_moves(position):
                moves.append(safe[0])
                position = position.play(safe[0])
        return moves

    table.automatic = followers
