"""Links to a deal or a game."""

from ...game import Game
from ...language import InputError
from . import wording
from .address import MOST_LINK_MOVES

_LONGEST_QUERY = 2000
"""Characters. Servers refuse long addresses, but they never see what follows a `#`."""


def deal_link(page: str, game: Game, day: str = "") -> str:
    """A daily's link has its number too, for a copy of the game that knows no `day`."""
    return f"{page}?variant={game.variant.id}&deal={game.number}" + (f"&day={day}" if day else "")


def game_link(page: str, game: Game, day: str = "") -> str:
    if game.move_count > MOST_LINK_MOVES:
        raise InputError(wording.link_too_long(MOST_LINK_MOVES))
    if not game.move_count:
        return deal_link(page, game, day)
    moves = ".".join([str(move) for move in game.moves()])
    joint = "&" if len(moves) <= _LONGEST_QUERY else "#"
    return f"{deal_link(page, game, day)}&of={game.move_count}{joint}moves={moves}"
