"""The game on the table: every change to it, saved, recorded and announced."""

from ...moves import HOME, Move
from ...position import Position
from ...variants import Variant
from ..results.records import Records, Win
from ..saves.game_store import GameStore
from ..saves.saved_game import SavedGame
from ..saves.transcript import PLAYER
from . import wording
from .clock import Clock
from .events import CHANGED, DEALT, GAME_WON, MOVED, STEPPED, TURNED_UP, Events
from .notice import Notice
from .voice import Voice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Table:
    def __init__(
        self, saved: SavedGame, games: GameStore, records: Records, clock: Clock, voice: Voice
    ) -> None:
        self.saved = saved
        self.game = saved.game
        self.events = Events()
        self.sent_home: list[int] = []
        """The cards that a turn of several moves has just sent home, in order."""
        self.wins = 0
        self.win: Win | None = None
        self._games = games
        self._records = records
        self._clock = clock
        self._voice = voice
        self._followers: Callable[[Position], list[Move]] = lambda position: []
        self.read_records()
        self._changed(DEALT)

    def follow_moves_with(self, followers: "Callable[[Position], list[Move]]") -> None:
        """`followers` gives the moves that make themselves, in the position that a move leaves."""
        self._followers = followers

    def play(self, move: Move, maker: str = PLAYER) -> None:
        self.play_turn([move] + self._followers(self.game.position.play(move)), maker)

    def play_turn(self, moves: list[Move], maker: str = PLAYER) -> None:
        self.tick()
        before = self.game.position
        self._games.part_ways(self.saved)
        self.saved.play(moves, maker)
        # Records come before the save: a tab killed between the two loses no win.
        if not self.saved.finished_by_link:
            if self._records.note_move(self.saved):
                self.read_records()
            if self.game.position.won and self._records.note_end(self.saved):
                self._games.keep_finished(self.saved)
        self._arrived(MOVED if self.game.position.hidden == before.hidden else TURNED_UP)

    @property
    def can_undo(self) -> bool:
        previous = "" if self.game.turns else self.saved.previous
        return self.game.can_undo or bool(previous and self._games.has(previous))

    def undo(self) -> None:
        if self.game.can_undo:
            self._voice.speak(wording.undone(self.game))
            self.go_to(self.game.cursor - 1)
        elif self.can_undo and (previous := self._games.open(self.saved.previous)):
            untouched = self.saved.name
            self._seat(previous)
            self._games.discard_if_spent(untouched)
            self._voice.say(Notice(wording.BACK_TO_EARLIER_GAME))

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
            if not self.game.position.won:
                self._records.note_end(self.saved)
            self.saved.restart()
            self.read_records()
            self._changed(STEPPED)
            record = self._records.book(self.game.variant).find(self.game.number)
            best = record.best() if record and len(record.attempts) > 1 else None
            footnote = wording.your_best(best) if best else None
            self._voice.say(Notice(wording.RESTARTED, footnote=footnote))

    def open_deal(self, variant: Variant, number: int, day: str = "") -> None:
        """Take up a deal. The game that it replaces stays saved."""
        self.save()
        saved = self._games.take_up(variant, number)
        saved.day = day or saved.day
        self.switch_to(saved)

    def switch_to(self, saved: SavedGame) -> None:
        left, before_that = self.saved, self.saved.previous
        replaced = self._games.last_name(saved.game.variant)
        if saved.name != left.name:
            self.save()
            if saved.game.variant is left.game.variant and not saved.game.turns:
                # Several New games in a row are undone in one step.
                untouched = not left.game.turns and before_that not in ("", saved.name)
                saved.previous = before_that if untouched else left.name
        self._seat(saved)
        for name in (left.name, before_that, replaced):
            if name not in (saved.name, saved.previous):
                self._games.discard_if_spent(name)

    def tick(self) -> None:
        self._clock.tick(self.saved)

    def save(self) -> None:
        """Keep the time. Moves are saved as they are made."""
        self.tick()
        if self._games.has(self.saved.name) and not self._games.changed_elsewhere(self.saved):
            self._games.take_in_time(self.saved)
            self._games.save(self.saved)

    def catch_up(self) -> None:
        """Take in whatever another tab has stored."""
        self._records.catch_up()
        self.read_records()
        if self._games.changed_elsewhere(self.saved):
            self.reload()
        self._games.take_in_time(self.saved)

    def reload(self) -> None:
        """Put the saved game in place of the one in memory."""
        if saved := self._games.open(self.saved.name):
            self.saved, self.game = saved, saved.game
            self._announce(STEPPED)

    def reset_records(self, variant: Variant) -> None:
        self._records.reset(variant)
        self._games.finished.clear(variant)
        self.read_records()

    def read_records(self) -> None:
        self.wins = self._records.figures(self.game.variant).all.won

    def _seat(self, saved: SavedGame) -> None:
        self.tick()
        self.saved, self.game = saved, saved.game
        self.read_records()
        self._voice.speak(wording.dealt(self.game))
        self._changed(DEALT)

    def _arrived(self, event: str) -> None:
        """A turn was played, or redone, which is nothing new for the records."""
        game = self.game
        won = game.position.won
        self._voice.speak(wording.last_turn(game))
        if won:
            self.read_records()
            for sentence in wording.victory(self.saved):
                self._voice.speak(sentence)
        moved = _sent_home(game.positions[game.cursor - 1], game.last_turn)
        self._changed(GAME_WON if won else event, moved)

    def _changed(self, event: str, sent_home: list[int] | None = None) -> None:
        self._games.save(self.saved)
        self._games.mark_last(self.saved)
        self._announce(event, sent_home)

    def _announce(self, event: str, sent_home: list[int] | None = None) -> None:
        self.sent_home = sent_home or []
        self.win = self._records.win(self.saved)
        self._voice.hush()
        self.events.announce(CHANGED)
        self.events.announce(event)


def _sent_home(position: Position, turn: tuple[Move, ...]) -> list[int]:
    cards = []
    for move in turn if len(turn) > 1 else ():
        if move.target == HOME:
            cards.append(position.lead(move))
        position = position.play(move)
    return cards
