"""Links to a deal or a game, and the line that embeds the game in another site."""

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


def embed_line(page: str, game: Game) -> str:
    return (
        f'<iframe src="{page}?embed=1&amp;variant={game.variant.id}" title="Yukon Solitaire" '
        'width="100%" height="640" style="border:0" allow="fullscreen; clipboard-write"></iframe>'
    )
