"""Whether the game has run out: it can play itself home, or it is at a dead end."""

from ...endings import is_dead_end, way_home
from ...moves import Move
from . import wording
from .events import CHANGED
from .notice import BAD, Notice
from .table import Table
from .voice import Voice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .scheduler import Scheduler


class Outlook:
    """Both are searched for after every change, once the frame is drawn."""

    def __init__(self, table: Table, voice: Voice, scheduler: "Scheduler") -> None:
        self.way_home: list[Move] | None = None
        self.dead_end = False
        self._table = table
        self._voice = voice
        self._scheduler = scheduler
        table.events.on(CHANGED, self._search)
        self._search()

    def auto_play(self) -> None:
        if self.way_home:
            self._table.play_turn(self.way_home)

    def dead_end_notice(self, actions: "Sequence[str]" = ()) -> Notice:
        text = wording.ONLY_SHUFFLING if self._table.game.position.moves() else wording.NO_MOVES
        return Notice(text, BAD, wording.DEAD_END, actions)

    def _search(self) -> None:
        position = self._table.game.position
        self.way_home, self.dead_end = None, False
        self._scheduler.run("way home", way_home(position), self._found_way_home)
        self._scheduler.run("dead end", is_dead_end(position), self._found_dead_end)

    def _found_way_home(self, moves: list[Move] | None) -> None:
        self.way_home = moves
        if moves:
            self._voice.speak(wording.AUTO_PLAY_READY)

    def _found_dead_end(self, dead_end: bool) -> None:
        self.dead_end = dead_end
        if dead_end:
            self._voice.speak(self.dead_end_notice().in_full())
