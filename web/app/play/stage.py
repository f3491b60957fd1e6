"""Which cards are in front of the player, the game's or a study's, and what can be done there."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from app.play.messages import REFUSAL, Message, Messages
from app.play.table import (
    CHANGED,
    DEALT,
    GAME_WON,
    MOVED,
    REFUSED,
    STEPPED,
    TURNED_UP,
    Events,
    Table,
)
from app.storage.saved_game import PLAYER, SavedGame
from app.types import Callback, Condition
from yukon_core.game import Game
from yukon_core.language import Sentence
from yukon_core.moves import Move
from yukon_core.position import Position

if TYPE_CHECKING:

    class Study(Protocol):
        """Positions of one deal, shown in place of the game and never touching it."""

        commands: "Commands"
        heading: tuple[Sentence, Sentence]
        is_coached: bool
        is_put_away: bool
        is_puzzle: bool
        outcome: str
        saved: SavedGame

        def message(self) -> Message: ...

        def play(self, move: Move, maker: str) -> None: ...

        def play_turn(self, moves: list[Move], maker: str) -> None: ...

    class Preview(Protocol):
        """Cards that move by themselves for a moment, over the game or a study."""

        position: Position
        message: Message
        is_under_way: bool

        def stop(self, command: str = "") -> bool:
            """True if that is all that the command should do."""


MOVED_ON = "moved on"
"""The game or the study on the stage is in another position. CHANGED tells of previews too."""


class Commands:
    """By the names that buttons and keys use."""

    def __init__(self) -> None:
        self._declared: dict[str, tuple[Callable[..., object], Condition, Condition]] = {}

    def add(
        self,
        name: str,
        do: Callable[..., object],
        when: Condition = lambda: True,
        helps: Condition = lambda: True,
    ) -> None:
        """`do` gets the button's argument, if it has one. A list leaves out what never `helps`."""
        self._declared[name] = do, when, helps

    def knows(self, name: str) -> bool:
        return name in self._declared

    def can(self, name: str) -> bool:
        return name in self._declared and bool(self._declared[name][1]())

    def helps(self, name: str) -> bool:
        return self.can(name) and bool(self._declared[name][2]())

    def do(self, name: str, argument: str = "") -> None:
        if self.can(name):
            self._declared[name][0](*[argument] if argument else [])


class Stage:
    """It alone puts a study or a preview up and down. Its `events` are about the cards in view."""

    def __init__(self, table: Table, messages: Messages) -> None:
        self.commands = Commands()
        self.events = Events()
        self.study: Study | None = None
        self.preview: Preview | None = None
        self.layouts = 0
        """Rises whenever other cards must be laid out, rather than these ones moved."""
        self.table = table
        self.messages = messages
        for event in (DEALT, MOVED, TURNED_UP, STEPPED, GAME_WON):
            table.events.on(event, self._follower(event))

    @property
    def saved(self) -> SavedGame:
        return (self.study or self.table).saved

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def position(self) -> Position:
        return (self.preview or self.saved.game).position

    def can(self, command: str) -> bool:
        """An unknown name passes: it may come with the extras, or be only a button's."""
        if self.study and self.study.commands.knows(command):
            return self.study.commands.can(command) or self.commands.can(command)
        return self.commands.can(command) or not self.commands.knows(command)

    def do(self, command: str, argument: str = "") -> None:
        """A study's command comes before the tab's of the same name."""
        if not self.end_preview(command):
            owner = self.study if self.study and self.study.commands.can(command) else self
            owner.commands.do(command, argument)

    def play(self, move: Move, maker: str = PLAYER) -> None:
        if self.end_preview("move"):
            return
        if objection := self.position.objection(move):
            self.refuse(objection)
        else:
            (self.study or self.table).play(move, maker)

    def play_turn(self, moves: list[Move], maker: str) -> None:
        (self.study or self.table).play_turn(moves, maker)

    def refuse(self, reason: Sentence) -> None:
        self.messages.say(Message(reason, REFUSAL))
        self.events.announce(REFUSED)

    def put_up(self, study: "Study | None") -> None:
        """None goes back to the game."""
        if study is not self.study:
            self.table.tick()
            self.study = study
            self.layouts += 1
            self.move_on(STEPPED)

    def move_on(self, event: str) -> None:
        self.end_preview()
        self.events.announce(MOVED_ON)
        self.show_change(event)

    def show_change(self, event: str) -> None:
        self.messages.hush()
        self.events.announce(CHANGED)
        self.events.announce(event)

    def begin_preview(self, preview: "Preview") -> None:
        self.preview = preview

    def end_preview(self, command: str = "") -> bool:
        """True if that is all that the command should do."""
        preview, self.preview = self.preview, None
        return preview is not None and preview.stop(command)

    def _follower(self, event: str) -> Callback:
        """Any change in the game ends a study, but a puzzle outlasts another tab's moves."""

        def follow() -> None:
            if event == STEPPED and self.study and self.study.is_puzzle:
                return
            self.layouts += event == DEALT or self.study is not None
            self.study = None
            self.move_on(event)

        return follow
