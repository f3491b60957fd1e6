"""Links to a deal or a game."""

from ...game import Game
from ...language import InputError
from . import wording
from .address import MOST_LINK_MOVES

_LONGEST_QUERY = 2000
"""Characters. Servers refuse long addresses, but they never see what follows a `#`."""


def deal_link(page: str, game: Game) -> str:
    return f"{page}?variant={game.variant.id}&deal={game.number}"


def game_link(page: str, game: Game) -> str:
    if game.move_count > MOST_LINK_MOVES:
        raise InputError(wording.link_too_long(MOST_LINK_MOVES))
    if not game.move_count:
        return deal_link(page, game)
    moves = ".".join([str(move) for move in game.moves()])
    joint = "&" if len(moves) <= _LONGEST_QUERY else "#"
    return f"{deal_link(page, game)}&of={game.move_count}{joint}moves={moves}"
