"""Whether the game has run out: it can play itself home, or it is at a dead end."""

from ...endings import is_dead_end, way_home
from ...language import paragraph
from ...moves import Move
from ...position import Position
from ..saves.transcript import PLAYER, SOLVER
from . import wording
from .events import CHANGED, Events
from .table import Table
from .voice import BAD, GOOD, Notice, Voice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence

    from .clock import Scheduler

LOOKED = "looked"
"""Both searches are over."""


class Outlook:
    """Both are searched for after every change, once the frame is drawn.

    `finish` is what Auto Play would play: the way home, or else a winning line from the solver.
    """

    def __init__(
        self,
        table: Table,
        voice: Voice,
        scheduler: "Scheduler",
        exits: "Callable[[], Sequence[str]]",
    ) -> None:
        self.way_home: list[Move] | None = None
        self.finish: list[Move] | None = None
        self.dead_end = self.has_looked = False
        self.events = Events()
        self._had_finish = False
        """Whether Auto Play was on offer before the last change, and so is no news."""
        self._exits = exits
        self._table = table
        self._voice = voice
        self._scheduler = scheduler
        table.events.on(CHANGED, self._search)
        self._search()

    @property
    def exits(self) -> "Sequence[str]":
        """The commands to suggest, at a dead end."""
        if not self.dead_end:
            return ()
        return self._exits() if self._table.game.move_count else ("new",)

    def offer_finish(self, moves: list[Move] | None) -> None:
        if moves:
            self.finish = moves
            if not self._had_finish:
                self._voice.speak(wording.AUTO_PLAY_READY)

    def auto_play(self) -> None:
        """The finish is the player's, unless it only carries on where the solver left off."""
        if self.finish:
            saved = self._table.saved
            left = None if self.way_home else saved.left_by(SOLVER)
            carries_on = saved.finished_by_solver or (left and not any(left.hidden))
            maker = SOLVER if carries_on else PLAYER
            self._table.play_turn(self.finish, maker)

    def notice(self) -> Notice | None:
        if self.dead_end:
            return self.dead_end_notice()
        if self.finish:
            return Notice(wording.ALL_CAN_GO_HOME if self.way_home else wording.ALL_FACE_UP, GOOD)
        return None

    def dead_end_notice(self) -> Notice:
        """An exit that is in the toolbar is named, and any other gets a button."""
        text = wording.ONLY_SHUFFLING if self._table.game.position.moves() else wording.NO_MOVES
        exits = self.exits
        if "new" not in exits:
            return Notice(text, BAD, wording.DEAD_END, [each for each in exits if each != "undo"])
        way_out = wording.UNDO_OR_NEW if "undo" in exits else wording.ONLY_NEW
        return Notice(paragraph([text, way_out]), BAD, wording.DEAD_END)

    def _search(self) -> None:
        if self.has_looked:
            self._had_finish = bool(self.finish)
        self.way_home = self.finish = None
        self.dead_end = self.has_looked = False
        self._scheduler.run("outlook", _look_ahead(self._table.game.position), self._found)

    def _found(self, found: "tuple[list[Move] | None, bool]") -> None:
        self.way_home, self.dead_end = found
        self.has_looked = True
        self.offer_finish(self.way_home)
        if self.dead_end:
            notice = self.dead_end_notice()
            self._voice.speak(notice.in_full())
            if self._table.game.origin.is_guessed:
                self._voice.speak(wording.FOR_GUESSED_CARDS)
            if notice.actions:
                self._voice.speak(wording.WAYS_OUT[notice.actions[-1]])
        self.events.announce(LOOKED)


def _look_ahead(position: Position) -> "Generator[None, None, tuple[list[Move] | None, bool]]":
    return (yield from way_home(position)), (yield from is_dead_end(position))
