"""Which cards are in front of the player: the game's, or those of a review or a lesson."""

from ...language import Sentence
from ...moves import Move
from ...position import Position
from .events import CHANGED, DEALT, GAME_WON, MOVED, REFUSED, STEPPED, TURNED_UP, Events
from .notice import REFUSAL, Notice
from .table import Table
from .voice import Voice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    class Study(Protocol):
        """Positions of one deal, shown in place of the game and never touching it."""

        @property
        def commands(self) -> dict[str, Callable[[str], object]]:
            """While it is up, these take the place of the tab's commands of the same names."""

        @property
        def position(self) -> Position: ...
        def notice(self) -> Notice | None: ...
        def play(self, move: Move) -> None:
            """The player makes this legal move."""

    class Interlude(Protocol):
        """Cards that move by themselves for a moment, over the game or a study."""

        position: Position
        notice: Notice

        def stop(self, command: str = "") -> bool:
            """True if that is all that the command should do."""


class Stage:
    """Its `events` are about the cards in view, whoever's they are."""

    def __init__(self, table: Table, voice: Voice) -> None:
        self.events = Events()
        self.study: Study | None = None
        self.interlude: Interlude | None = None
        self.layouts = 0
        """Rises whenever other cards must be laid out, rather than these ones moved."""
        self._table = table
        self._voice = voice
        for event in (MOVED, TURNED_UP, STEPPED, GAME_WON):
            table.events.on(event, self._relay(event))
        table.events.on(DEALT, self._dealt)

    @property
    def position(self) -> Position:
        shown = self.interlude or self.study or self._table.game
        return shown.position

    def play(self, move: Move) -> None:
        if self.interlude and self.interlude.stop("move"):
            return
        if objection := self.position.objection(move):
            self.refuse(objection)
        elif self.study:
            self.study.play(move)
        else:
            self._table.play(move)

    def refuse(self, reason: Sentence) -> None:
        self._voice.say(Notice(reason, REFUSAL))
        self.events.announce(REFUSED)

    def put_up(self, study: "Study | None") -> None:
        """None goes back to the game."""
        if study is not self.study:
            self.study = study
            self.layouts += 1
            self.study_changed(STEPPED)

    def study_changed(self, event: str) -> None:
        """A study or an interlude calls this when its position has become another."""
        self._voice.hush()
        self._announce(event)

    def _dealt(self) -> None:
        self.study = None
        self.layouts += 1
        self._announce(DEALT)

    def _relay(self, event: str) -> "Callable[[], None]":
        return lambda: None if self.study else self._announce(event)

    def _announce(self, event: str) -> None:
        self.events.announce(CHANGED)
        self.events.announce(event)
