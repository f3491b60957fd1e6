"""“Show me”: the solver plays the rest, a move at a time, each shown before it is made."""

from ..moves import HOME, Move, parse_move
from .consultation import Consultation, pointing_at
from .messages import coach as messages
from .notice import GOOD, Notice
from .table import REFUSED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .store import Document

_THINKING_SECONDS = 10
_PACE_SECONDS = 2.6
_HOME_PACE_SECONDS = 1.2


class Demonstration:
    def __init__(self, consultation: Consultation) -> None:
        self._consultation = consultation
        self._table = consultation.table
        self._notice: Notice | None = None
        """Its latest notice. When another takes its place, the show is over."""
        self._next: Move | None = None
        self._paused = False
        self._table.listeners.append(self._heard)

    def start(self) -> None:
        self._paused = False
        self._ask()

    def pause(self) -> None:
        """Pause, or go on after a pause."""
        if self._notice and self._table.notice is self._notice:
            self._paused = not self._paused
            self._notice.actions = self._actions()
            self._wait_then_play()

    def hold(self) -> None:
        if not self._paused:
            self.pause()

    def step(self) -> None:
        self.hold()
        self._play()

    def stop(self) -> None:
        if self._notice and self._table.notice is self._notice:
            self._consultation.drop()
            self._next = None
            self._table.say(Notice(messages.YOUR_TURN))

    def _actions(self) -> list[str]:
        return ["resume" if self._paused else "pause", "step", "take-over"]

    def _ask(self) -> None:
        if not self._table.game.position.won:
            self._next = None
            self._consultation.ask("hint", _THINKING_SECONDS, self._answered, self._actions())
            self._notice = self._table.notice

    def _answered(self, answer: "Document | None") -> None:
        table = self._table
        if not answer:
            table.say(self._consultation.no_solver())
        elif not answer["winning"]:
            text = messages.NOTHING_TO_SHOW if answer["lost"] else messages.NO_WIN_FOUND
            table.say(Notice(text, actions=table.remedies if table.game.move_count else []))
        else:
            self._next = parse_move(answer["moves"][0])
            marks = pointing_at(table.game.position, self._next)
            self._notice = Notice(answer["reason"], GOOD, "", self._actions(), marks)
            table.say(self._notice)
            self._wait_then_play()

    def _wait_then_play(self) -> None:
        if self._next and not self._paused:
            pace = _HOME_PACE_SECONDS if self._next.target == HOME else _PACE_SECONDS
            self._table.scheduler.after("show", pace, self._play)
        else:
            self._table.scheduler.cancel("show")

    def _play(self) -> None:
        table = self._table
        if not table.clock.visible:
            self.hold()
        elif self._next and table.notice is self._notice:
            table.play_turn(table.way_home or [self._next], by_solver=True)
            self._ask()

    def _heard(self, event: str) -> None:
        if event != REFUSED:
            self._next = None
        elif self._next:
            self._table.notice = self._notice  # A stray tap does not end the show.
