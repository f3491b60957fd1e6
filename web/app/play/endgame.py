"""Whether the game has run out: it can play itself home, or it is at a dead end."""

from collections.abc import Callable, Sequence

from app.play.messages import BAD, GOOD, Message, Messages
from app.play.narration import FOR_GUESSED_CARDS
from app.play.table import CHANGED, Events, Table
from app.storage.saved_game import PLAYER, SOLVER
from app.types import Scheduler, Work
from yukon_core.endings import is_dead_end, way_home
from yukon_core.language import _, paragraph
from yukon_core.moves import Move
from yukon_core.position import Position

LOOKED = "looked"
"""Both searches are over."""
ALL_CAN_GO_HOME = _("Every card can go home now.")
ALL_FACE_UP = _("Every card is face up, and the rest can be played for you.")
DEAD_END = _("Dead end.")
NO_MOVES = _("No card can move.")
ONLY_SHUFFLING = _("The moves that are left only shuffle cards back and forth.")
UNDO_OR_NEW = _("Try Undo or New game.")
ONLY_NEW = _("No win was possible. Try New game.")
WAYS_OUT = {
    "take-back": _("Try Take me back or Review."),
    "easier": _("An easier deal is on offer."),
}


class Endgame:
    """Both are searched for after every change, once the frame is drawn.

    `finish` is what Auto Play would play: the way home, or else a winning line from the solver.
    """

    def __init__(
        self,
        table: Table,
        messages: Messages,
        scheduler: Scheduler,
        exits: Callable[[], Sequence[str]],
    ) -> None:
        self.way_home: list[Move] | None = None
        self.finish: list[Move] | None = None
        self.dead_end = self.has_looked = False
        self.events = Events()
        self._had_finish = False
        """Whether Auto Play was on offer before the last change, and so is no news."""
        self._exits = exits
        self._table = table
        self._messages = messages
        self._scheduler = scheduler
        table.events.on(CHANGED, self._search)
        self._search()

    @property
    def exits(self) -> Sequence[str]:
        """The commands to suggest, at a dead end."""
        if not self.dead_end:
            return ()
        return self._exits() if self._table.game.move_count else ("new",)

    def offer_finish(self, moves: list[Move] | None) -> None:
        if moves:
            self.finish = moves
            if not self._had_finish:
                self._messages.speak(_("Auto Play can finish the game."))

    def auto_play(self) -> None:
        """The finish is the player's, unless it only carries on where the solver left off."""
        if self.finish:
            saved = self._table.saved
            left = None if self.way_home else saved.left_by(SOLVER)
            carries_on = saved.finished_by_solver or (left and not any(left.hidden))
            maker = SOLVER if carries_on else PLAYER
            self._table.play_turn(self.finish, maker)

    def message(self) -> Message | None:
        if self.dead_end:
            return self.dead_end_message()
        if self.finish:
            return Message(ALL_CAN_GO_HOME if self.way_home else ALL_FACE_UP, GOOD)
        return None

    def dead_end_message(self) -> Message:
        """An exit that is in the toolbar is named, and any other gets a button."""
        text = ONLY_SHUFFLING if self._table.game.position.moves() else NO_MOVES
        exits = self.exits
        if "new" not in exits:
            return Message(text, BAD, DEAD_END, [each for each in exits if each != "undo"])
        way_out = UNDO_OR_NEW if "undo" in exits else ONLY_NEW
        return Message(paragraph([text, way_out]), BAD, DEAD_END)

    def _search(self) -> None:
        if self.has_looked:
            self._had_finish = bool(self.finish)
        self.way_home = self.finish = None
        self.dead_end = self.has_looked = False
        self._scheduler.run("endgame", _look_ahead(self._table.game.position), self._found)

    def _found(self, found: tuple[list[Move] | None, bool]) -> None:
        self.way_home, self.dead_end = found
        self.has_looked = True
        self.offer_finish(self.way_home)
        if self.dead_end:
            message = self.dead_end_message()
            self._messages.speak(message.in_full())
            if self._table.game.origin.is_guessed:
                self._messages.speak(FOR_GUESSED_CARDS)
            if message.actions:
                self._messages.speak(WAYS_OUT[message.actions[0]])
        self.events.announce(LOOKED)


def _look_ahead(position: Position) -> Work[tuple[list[Move] | None, bool]]:
    return (yield from way_home(position)), (yield from is_dead_end(position))
