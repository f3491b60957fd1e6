"""A new deal that takes the place of a game in progress says how to get that game back."""

from ..play.events import DEALT
from ..play.notice import Notice
from ..play.table import Table
from ..play.voice import Voice
from ..saves.game_store import GameStore
from .games_wording import WAY_BACK


def tell_of_the_way_back(table: Table, games: GameStore, voice: Voice) -> None:
    def dealt() -> None:
        if not table.game.turns and games.is_in_progress(table.saved.previous):
            voice.say(Notice(WAY_BACK))

    table.events.on(DEALT, dealt)
