"""The game on the table: every change to it, saved, recorded and announced."""

from ..endings import is_dead_end, way_home
from ..moves import Move
from ..variants import Variant
from .clock import Clock
from .messages import play as messages
from .notice import BAD, BUSY, REFUSAL, Notice
from .preferences import Preferences
from .records import Attempt, Records
from .shelf import Shelf
from .sitting import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Protocol, TypeVar

    T = TypeVar("T")

    class Scheduler(Protocol):
        """Time, and work for later. New work replaces any of the same name."""

        def now(self) -> float: ...
        def run(self, name: str, work: Generator[None, None, T], then: Callable[[T], None]) -> None:
            """Run a generator in slices, once the next frame is drawn."""

        def after(self, name: str, seconds: float, then: Callable[[], None]) -> None: ...
        def cancel(self, name: str) -> None: ...


# What listeners hear. All but REFUSED mean that the position has changed.
DEALT, MOVED, TURNED, STEPPED, WON, REFUSED = "deal", "move", "turn", "step", "win", "refusal"


class Table:
    def __init__(
        self, sitting: Sitting, shelf: Shelf, preferences: Preferences, scheduler: "Scheduler"
    ) -> None:
        self.sitting = sitting
        self.game = sitting.game
        self.shelf = shelf
        self.preferences = preferences
        self.scheduler = scheduler
        self.records = Records(shelf.store, scheduler.now)
        self.clock = Clock(scheduler.now)
        self.listeners: list[Callable[[str], None]] = []
        self.automatic: Callable[[Move], list[Move]] = lambda move: []
        """The moves that follow a move by themselves."""
        self.remedies: list[str] = []
        """The actions to offer at a dead end."""
        self.notice: Notice | None = None
        self.speech: list[str] = []
        """Sentences that wait for the live region."""
        self.way_home: list[Move] | None = None
        self.dead_end = False
        self.wins = 0
        self.best: Attempt | None = None
        self._counted = False
        self.read_records()
        self._changed(DEALT)

    def say(self, notice: Notice) -> None:
        self.notice = notice
        self.speech.append(notice.spoken())

    def put_notice_away(self) -> None:
        """One that is still at work, or has the controls of a show, stays."""
        if self.notice and self.notice.tone != BUSY and "take-over" not in self.notice.actions:
            self.notice = None

    def refuse(self, reason: str) -> None:
        self.say(Notice(reason, REFUSAL))
        self._tell(REFUSED)

    def play(self, move: Move) -> None:
        if refusal := self.game.position.refusal(move):
            self.refuse(refusal)
        else:
            self.play_turn([move] + self.automatic(move))

    def auto_play(self) -> None:
        if self.way_home:
            self.play_turn(self.way_home)

    def play_turn(self, moves: list[Move], *, by_solver: bool = False) -> None:
        self.tick()
        before = self.game.position
        self.sitting.play(moves, by_solver=by_solver)
        self._arrived(MOVED if self.game.position.hidden == before.hidden else TURNED)

    @property
    def can_undo(self) -> bool:
        previous = "" if self.game.turns else self.sitting.previous
        return self.game.can_undo or bool(previous and self.shelf.store.text(previous))

    def undo(self) -> None:
        if self.game.can_undo:
            self.speech.append(messages.undone(self.game))
            self.go_to(self.game.cursor - 1)
        elif self.can_undo and (previous := self.shelf.open(self.sitting.previous)):
            untouched = self.sitting.name
            self._seat(previous)
            self.shelf.discard_if_spent(untouched)
            self.say(Notice(messages.BACK_TO_EARLIER_GAME))

    def redo(self) -> None:
        if self.game.can_redo:
            self.tick()
            self.game.redo()
            self._arrived(STEPPED)

    def go_to(self, cursor: int) -> None:
        self.tick()
        self.game.go_to(cursor)
        self._changed(STEPPED)

    def restart(self) -> None:
        if self.game.move_count:
            self.tick()
            if self._counted and not self.game.position.won:
                self._record(attempt_over=True)
            self.sitting.restart()
            self._changed(STEPPED)
            self.say(Notice(messages.RESTARTED))

    def open_deal(self, variant: Variant, number: int, day: str = "") -> None:
        """Take up a deal. The game that it replaces stays saved."""
        self.save()
        sitting = self.shelf.take_up(variant, number)
        sitting.day = day or sitting.day
        self.switch_to(sitting)

    def switch_to(self, sitting: Sitting) -> None:
        left, before_that = self.sitting, self.sitting.previous
        if sitting.name != left.name:
            self.save()
            if sitting.game.variant is left.game.variant and not sitting.game.turns:
                # Several New games in a row are undone in one step.
                untouched = not left.game.turns and before_that not in ("", sitting.name)
                sitting.previous = before_that if untouched else left.name
        self._seat(sitting)
        for name in (left.name, before_that):
            if name not in (sitting.name, sitting.previous):
                self.shelf.discard_if_spent(name)

    def tick(self) -> None:
        self.clock.tick(self.sitting)

    def save(self) -> None:
        """Keep the time. Moves are saved as they are made."""
        self.tick()
        still_saved = self.shelf.store.text(self.sitting.name) is not None
        if still_saved and not self.shelf.changed_elsewhere(self.sitting):
            self.shelf.take_in_time(self.sitting)
            self.shelf.save(self.sitting)

    def catch_up(self) -> None:
        """Take in whatever another tab has stored."""
        self.preferences.reload()
        self.read_records()
        if self.shelf.changed_elsewhere(self.sitting):
            self.reload()
        self.shelf.take_in_time(self.sitting)

    def reload(self) -> None:
        """Put the saved game in place of the one in memory."""
        if saved := self.shelf.open(self.sitting.name):
            self.sitting, self.game = saved, saved.game
            self._changed(STEPPED, save=False)

    def read_records(self) -> None:
        ledger = self.records.ledger(self.game.variant)
        entry = ledger.entry(self.game.number)
        self.wins = ledger.wins
        self.best = entry.best if entry else None
        self._counted = entry is not None

    def _seat(self, sitting: Sitting) -> None:
        self.tick()
        self.sitting, self.game = sitting, sitting.game
        self.read_records()
        self.speech.append(messages.dealt(self.game))
        self._changed(DEALT)

    def _arrived(self, event: str) -> None:
        """A turn was played or redone."""
        won = self.game.position.won
        # Records come before the save: a tab killed between the two loses no win.
        if won or not self._counted:
            self._record(attempt_over=won)
        self.speech.append(messages.last_turn(self.game))
        if won:
            self.speech.append(" ".join(messages.victory(self.sitting)))
        self._changed(WON if won else event)

    def _record(self, *, attempt_over: bool) -> None:
        self.records.note(self.sitting, attempt_over=attempt_over)
        self.read_records()

    def _changed(self, event: str, *, save: bool = True) -> None:
        if save:
            self.shelf.save(self.sitting)
            self.shelf.mark_last(self.sitting)
        self.notice, self.way_home, self.dead_end = None, None, False
        self.scheduler.run("way home", way_home(self.game.position), self._found_way_home)
        self.scheduler.run("dead end", is_dead_end(self.game.position), self._found_dead_end)
        self._tell(event)

    def _found_way_home(self, moves: list[Move] | None) -> None:
        self.way_home = moves
        if moves:
            self.speech.append(messages.AUTO_PLAY_READY)

    def _found_dead_end(self, dead_end: bool) -> None:
        self.dead_end = dead_end
        if dead_end:
            self.speech.append(self.dead_end_notice().spoken())

    def dead_end_notice(self) -> Notice:
        text = messages.ONLY_SHUFFLING if self.game.position.moves() else messages.NO_MOVES
        return Notice(text, BAD, messages.DEAD_END, self.remedies)

    def _tell(self, event: str) -> None:
        for listener in self.listeners:
            listener(event)
