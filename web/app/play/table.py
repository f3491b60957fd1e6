"""The game on the table: every change to it, timed, saved, recorded and announced."""

from collections.abc import Callable

from app.play.messages import Message, Messages
from app.play.narration import dealt, last_turn, undone, victory, your_best
from app.storage.games import GameStore
from app.storage.records import Records
from app.storage.results import Attempt
from app.storage.saved_game import PLAYER, SavedGame
from yukon_core.game import Game
from yukon_core.language import _
from yukon_core.moves import HOME, Move
from yukon_core.origin import Origin
from yukon_core.position import Position
from yukon_core.variants import Variant

CHANGED = "change"
"""The position is another one. One of the next five follows, and says why."""
DEALT = "deal"
MOVED = "move"
TURNED_UP = "turn"
STEPPED = "step"
"""By Undo, Redo, Restart or another tab."""
GAME_WON = "win"
REFUSED = "refusal"

_LONGEST_TICK = 5
"""Seconds. The page ticks every second, so a longer gap means that the device slept."""

RESTARTED = _("The same cards, from the start. Undo takes you back.")


class Events:
    def __init__(self) -> None:
        self._listeners: dict[str, list[Callable[[], object]]] = {}

    def on(self, event: str, listener: Callable[[], object]) -> None:
        self._listeners.setdefault(event, []).append(listener)

    def announce(self, event: str) -> None:
        for listener in self._listeners.get(event, ()):
            listener()


class Clock:
    def __init__(self, now: Callable[[], float]) -> None:
        self.visible = True
        self._covers: set[str] = set()
        self._now = now
        self._last_tick = now()

    def set_visible(self, visible: bool) -> None:
        self.visible = visible

    def set_covered(self, cover: str, covered: bool) -> None:
        """`cover` names what lies over the game, such as a dialog or a study."""
        (self._covers.add if covered else self._covers.discard)(cover)

    def lap(self) -> float:
        """The seconds since the last lap. Take one before anything that starts or stops it."""
        last, self._last_tick = self._last_tick, self._now()
        running = self.visible and not self._covers
        return max(0, min(self._last_tick - last, _LONGEST_TICK)) if running else 0


class Table:
    """It alone writes the game that is on it. What one command changes is stored together."""

    def __init__(
        self, saved: SavedGame, games: GameStore, records: Records, clock: Clock, messages: Messages
    ) -> None:
        self.saved = saved
        self.game = saved.game
        self.events = Events()
        self.sent_home: list[int] = []
        """The cards that a turn of several moves has just sent home, in order."""
        self.wins = 0
        self.win: Attempt | None = None
        self._games = games
        self._store = games.store
        self._records = records
        self._clock = clock
        self._messages = messages
        self._followers: Callable[[Position], list[Move]] = lambda position: []
        self._day_of: Callable[[Game], str] | None = None
        self.read_records()
        self._changed(DEALT)

    def know_dailies_by(self, day_of: Callable[[Game], str]) -> None:
        """`day_of` gives today's date if a game is on today's daily deal, however it was opened."""
        self._day_of = day_of
        if not self.saved.day and (day := day_of(self.game)):
            self.saved.day = day
            self.save()

    def follow_moves_with(self, followers: Callable[[Position], list[Move]]) -> None:
        """`followers` gives the moves that make themselves, in the position that a move leaves."""
        self._followers = followers

    def play(self, move: Move, maker: str = PLAYER) -> None:
        self.play_turn([move] + self._followers(self.game.position.play(move)), maker)

    def play_turn(self, moves: list[Move], maker: str = PLAYER) -> None:
        self.tick()
        before = self.game.position
        with self._store:
            self._part_ways()
            self.saved.play(moves, maker)
            if self.saved.counts:
                self._record_turn()
            elif self.game.origin.board:
                self._note_turn_on_a_board()
            self._keep()
        self._arrived(MOVED if self.game.position.hidden == before.hidden else TURNED_UP)

    @property
    def can_undo(self) -> bool:
        previous = "" if self.game.turns else self.saved.previous
        return self.game.can_undo or bool(previous and self._games.has(previous))

    def undo(self) -> None:
        if self.game.can_undo:
            self._messages.speak(undone(self.game))
            self.go_to(self.game.cursor - 1)
        elif self.can_undo and (previous := self._games.open(self.saved.previous)):
            untouched = self.saved.name
            self._seat(previous, [untouched])
            self._messages.say(Message(_("Back to your earlier game.")))

    def redo(self) -> None:
        if self.game.can_redo:
            self.tick()
            self.game.redo()
            self._keep()
            self._arrived(STEPPED)

    def go_to(self, cursor: int) -> None:
        self.tick()
        self.game.go_to(cursor)
        self._changed(STEPPED)

    def restart(self) -> None:
        if self.game.move_count:
            self.tick()
            with self._store:
                if not self.game.position.won:
                    self._records.note_end(self.saved)
                self.saved.restart()
                self._keep()
            self.read_records()
            self._announce(STEPPED)
            record = self._records.book(self.game.variant).find(self.game.origin.number)
            best = record.best() if record and len(record.attempts) > 1 else None
            footnote = your_best(best) if best else None
            self._messages.say(Message(RESTARTED, footnote=footnote))

    def open(self, origin: Origin, day: str = "") -> None:
        """Take up a deal or a board. The game that it replaces stays saved."""
        self.save()
        saved = self._games.own_game(origin)
        saved.day = day or saved.day
        self.switch_to(saved)

    def open_afresh(self, origin: Origin, day: str = "") -> None:
        self.open(origin, day)
        self.restart()

    def resume(self, name: str) -> bool:
        """False if the game is gone."""
        self.save()
        if saved := self._games.open(name):
            self.switch_to(saved)
        return saved is not None

    def play_on(self, attempt: SavedGame, cursor: int) -> None:
        """Go back into a reviewed attempt, in a copy, so that the game as played is kept."""
        is_where_it_stands = (
            attempt.name == self.saved.name
            and attempt.attempt_text() == self.saved.attempt_text()
            and cursor == len(attempt.game.turns)
        )
        if is_where_it_stands:
            self._announce(STEPPED)
        else:
            attempt.name = self._games.name_for(attempt.game.origin)
            attempt.game.go_to(cursor)
            self.switch_to(attempt)

    def switch_to(self, saved: SavedGame) -> None:
        left, before_that = self.saved, self.saved.previous
        replaced = self._games.last_name(saved.game.variant)
        if saved.name != left.name:
            self.save()
            if saved.game.variant is left.game.variant and not saved.game.turns:
                # Several New games in a row are undone in one step.
                is_begun = left.game.turns or left.game.origin.board
                untouched = not is_begun and before_that not in ("", saved.name)
                saved.previous = before_that if untouched else left.name
        self._seat(saved, [left.name, before_that, replaced])

    def tick(self) -> None:
        self.saved.add_time(self._clock.lap())

    def save(self) -> None:
        """Keep the time. Moves are saved as they are made."""
        self.tick()
        games, saved = self._games, self.saved
        with self._store:
            if games.has(saved.name) and not games.changed_elsewhere(saved):
                saved.take_in_time(games.time_counted_elsewhere(saved))
                games.save(saved)

    def catch_up(self) -> None:
        """Take in whatever another tab has stored."""
        self._records.catch_up()
        self.read_records()
        self._replace_with(self._games.as_left_elsewhere(self.saved))
        self.saved.take_in_time(self._games.time_counted_elsewhere(self.saved))

    def reload(self) -> None:
        """Put the saved game in place of the one in memory."""
        self._replace_with(self._games.open(self.saved.name))

    def reset_records(self, variant: Variant) -> bool:
        """False if storage refused."""
        done = self._records.reset(variant, self._games.finished[variant].drawers.names())
        self.read_records()
        return done

    def read_records(self) -> None:
        self.wins = self._records.figures(self.game.variant).all.won

    def _replace_with(self, saved: SavedGame | None) -> None:
        if saved:
            self.saved, self.game = saved, saved.game
            self._announce(STEPPED)

    def _seat(self, saved: SavedGame, replaced: list[str]) -> None:
        self.tick()
        self.saved, self.game = saved, saved.game
        saved.day = saved.day or (self._day_of(saved.game) if self._day_of else "")
        with self._store:
            self._keep()
            for name in replaced:
                if name not in (saved.name, saved.previous):
                    self._games.discard_if_spent(name)
        self.read_records()
        self._messages.speak(dealt(self.game))
        self._announce(DEALT)

    def _part_ways(self) -> None:
        """If another tab has taken this game its own way, this one goes on as a game apart."""
        if self._games.changed_elsewhere(self.saved):
            self.saved.name = self._games.name_for(self.game.origin)
            self.saved.begin_attempt(0)

    def _record_turn(self) -> None:
        saved, records = self.saved, self._records
        self._begin_attempt()
        if records.note_move(saved, may_be_a_daily=not self._day_of):
            self.read_records()
        if self.game.position.won and records.note_end(saved):
            self._games.keep_finished(saved)

    def _note_turn_on_a_board(self) -> None:
        """It counts in no record, but the player's win is kept for review."""
        self._begin_attempt()
        if self.saved.is_the_players_win:
            self._games.keep_finished(self.saved)

    def _begin_attempt(self) -> None:
        if not self.saved.attempt_began:
            self.saved.begin_attempt(self._records.time_to_begin(self.saved))

    def _keep(self) -> None:
        with self._store:
            self._part_ways()
            self._games.save(self.saved)
            self._games.mark_last(self.saved)

    def _arrived(self, event: str) -> None:
        """A turn was played, or redone, which is nothing new for the records."""
        game = self.game
        won = game.position.won
        self._messages.speak(last_turn(game))
        if won:
            self.read_records()
            for sentence in victory(self.saved):
                self._messages.speak(sentence)
        moved = _sent_home(game.positions[game.cursor - 1], game.last_turn)
        self._announce(GAME_WON if won else event, moved)

    def _changed(self, event: str) -> None:
        self._keep()
        self._announce(event)

    def _announce(self, event: str, sent_home: list[int] | None = None) -> None:
        self.sent_home = sent_home or []
        self.win = self._records.win(self.saved)
        self._messages.hush()
        self.events.announce(CHANGED)
        self.events.announce(event)


def _sent_home(position: Position, turn: tuple[Move, ...]) -> list[int]:
    cards = []
    for move in turn if len(turn) > 1 else ():
        if move.target == HOME:
            cards.append(position.lead(move))
        position = position.play(move)
    return cards
