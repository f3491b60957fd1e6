"""A game: an origin, the turns played from it, and a cursor that Undo and Redo move along them."""

from .arguments import check_type
from .moves import Move
from .origin import Origin
from .position import Position
from .variants import Variant, variant_named

RESTART: tuple[Move, ...] = ()
"""The turn that lays the deal out again. Being a turn, it can be undone like any other."""


class Game:
    """A turn is what one Undo takes back: the player's move with any automatic ones after it.

    `positions[n]` is the board after `n` turns. The turns beyond `cursor` wait for Redo.
    """

    def __init__(self, variant: str | Variant, number: int) -> None:
        self._begin(Origin(variant_named(variant), number))

    def _begin(self, origin: Origin) -> None:
        self.origin = origin
        self.variant = self.origin.variant
        self.number = self.origin.number or None
        self.turns: list[tuple[Move, ...]] = []
        self.positions = [self.origin.opening()]
        self.cursor = 0
        self._move_counts = [0]
        self._attempt_starts = [0]

    @staticmethod
    def from_origin(origin: Origin) -> "Game":
        game = object.__new__(Game)
        game._begin(origin)
        return game

    @staticmethod
    def from_position(position: Position) -> "Game":
        """A game that begins at any board. Its `number` is None."""
        check_type("position", position, Position)
        return Game.from_origin(Origin.of_position(position))

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def move_count(self) -> int:
        """The moves that lead from the deal to the present position."""
        return self._move_counts[self.cursor]

    @property
    def attempt_start(self) -> int:
        """The cursor at which the deal was last laid out."""
        return self._attempt_starts[self.cursor]

    @property
    def last_turn(self) -> tuple[Move, ...]:
        return self.turns[self.cursor - 1] if self.cursor else ()

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.turns)

    def moves(self) -> list[Move]:
        """The moves that lead from the deal to the present position."""
        return [move for turn in self.turns[self.attempt_start : self.cursor] for move in turn]

    def play(self, move: Move, *automatic: Move) -> None:
        """Play one turn. If any of its moves is illegal, nothing changes."""
        position = self.position.play(move)
        for follower in automatic:
            position = position.play(follower)
        turn = (move,) + automatic
        self._record(turn, position, self.move_count + len(turn), self.attempt_start)

    def restart(self) -> None:
        if self.move_count:
            self._record(RESTART, self.positions[0], 0, self.cursor + 1)

    def undo(self) -> None:
        self.go_to(self.cursor - 1)

    def redo(self) -> None:
        self.go_to(self.cursor + 1)

    def go_to(self, cursor: int) -> None:
        """Undo or redo until `cursor` turns are played, or as far as there are turns."""
        check_type("cursor", cursor, int)
        self.cursor = max(0, min(cursor, len(self.turns)))

    def attempt(self, end: int) -> "Game":
        """A game apart, of the attempt that leads to the cursor `end`."""
        start, copy = self._attempt_starts[end], Game.from_origin(self.origin)
        copy.turns, copy.cursor = self.turns[start:end], end - start
        copy.positions = self.positions[start : end + 1]
        copy._move_counts = self._move_counts[start : end + 1]
        copy._attempt_starts = [0] * len(copy.positions)
        return copy

    def _record(self, turn: tuple[Move, ...], position: Position, moves: int, start: int) -> None:
        self.turns[self.cursor :] = [turn]
        self.cursor += 1
        self.positions[self.cursor :] = [position]
        self._move_counts[self.cursor :] = [moves]
        self._attempt_starts[self.cursor :] = [start]
