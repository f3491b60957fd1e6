"""What every puzzle offers, whatever its task."""

from ..arguments import check_each
from ..habits.steps import steps_of
from ..language import Sentence
from ..moves import Move
from ..position import Position
from ..variants import Variant
from . import wording
from .boards import LETTERS, read_board
from .search import FAILED, OPEN, SOLVED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .search import Plan

LEVELS = (1, 2, 3, 4, 5)


class Puzzle:
    """A position and a task. `id`, `variant`, `theme` and `level` cost nothing to read.

    The methods take a try: the moves made so far from `position`. Moves after the one that decides
    it do not count, and an illegal one raises `IllegalMove`.
    """

    def __init__(self, id: str, variant: Variant, theme: str, level: int, record: bytes) -> None:
        self.id = id
        self.variant = variant
        self.theme = theme
        self.level = level
        self._record = record
        self._contents: tuple[Position, Plan, Plan] | None = None

    def __repr__(self) -> str:
        return f"<Puzzle {self.id}: {self.theme}, level {self.level}>"

    @property
    def position(self) -> Position:
        return self._read()[0]

    @property
    def solution(self) -> "Plan":
        """One answer. It ends at or before the first turned card."""
        return self._read()[1]

    @property
    def tempting(self) -> Move | None:
        """The move that a choice warns against. None for a goal."""
        return None

    @property
    def limit(self) -> int | None:
        """The fewest moves that reach the goal. None for a choice."""
        return None

    def judge(self, moves: "Sequence[Move]") -> str:
        """SOLVED, FAILED or OPEN."""
        return self._follow(moves)[0]

    def next_move(self, moves: "Sequence[Move]" = ()) -> Move | None:
        """The next move of a shortest answer. None if the try is over, or must be taken back."""
        rest = self._rest(moves)
        return rest[0] if rest else None

    def nudge(self, moves: "Sequence[Move]" = ()) -> Sentence:
        """Names a card to look at, but no move."""
        if rest := self._rest(moves):
            last = steps_of(self.position, tuple(moves) + rest)[-1]
            return wording.nudge(last, len(rest) == 1)
        return wording.TAKE_BACK

    def why_failed(self, moves: "Sequence[Move]") -> Sentence | None:
        """None unless the try has failed."""
        outcome, positions = self._follow(moves)
        played = tuple(moves[: len(positions) - 1])
        return self._why_failed(positions, played) if outcome == FAILED else None

    def why_right(self, moves: "Sequence[Move] | None" = None) -> Sentence | None:
        """Of a try, or else of `solution`. None unless it solves the puzzle."""
        moves = self.solution if moves is None else moves
        outcome, positions = self._follow(moves)
        played = tuple(moves[: len(positions) - 1])
        return self._why_right(positions, played) if outcome == SOLVED else None

    def task(self) -> Sentence:
        raise NotImplementedError

    def outcome(self, position: Position, move: Move) -> str:
        """What one move decides, however many came before it."""
        raise NotImplementedError

    def _is_spent(self, position: Position, played: int) -> bool:
        """Whether a try fails here, although no single move has failed it."""
        raise NotImplementedError

    def _search(self, position: Position, played: int) -> "Plan | None":
        raise NotImplementedError

    def _why_failed(self, positions: list[Position], moves: "Plan") -> Sentence:
        raise NotImplementedError

    def _why_right(self, positions: list[Position], moves: "Plan") -> Sentence:
        raise NotImplementedError

    def _follow(self, moves: "Sequence[Move]") -> tuple[str, list[Position]]:
        """The outcome, and each position up to the one that the deciding move leaves."""
        check_each("moves", moves, Move)
        positions = [self.position]
        for move in moves:
            positions.append(positions[-1].play(move))
            outcome = self.outcome(positions[-2], move)
            if outcome == OPEN and len(positions) - 1 == self.limit:
                outcome = FAILED
            if outcome != OPEN:
                return outcome, positions
        spent = not self._begins_solution(moves) and self._is_spent(positions[-1], len(moves))
        return FAILED if spent else OPEN, positions

    def _begins_solution(self, moves: "Sequence[Move]") -> bool:
        return tuple(moves) == self.solution[: len(moves)]

    def _rest(self, moves: "Sequence[Move]") -> "Plan":
        check_each("moves", moves, Move)
        if self._begins_solution(moves):
            return self.solution[len(moves) :]
        outcome, positions = self._follow(moves)
        return (self._search(positions[-1], len(moves)) or ()) if outcome == OPEN else ()

    def _read(self) -> "tuple[Position, Plan, Plan]":
        """A record is `board.solution` or `board.solution.tempting`."""
        if not self._contents:
            board, *plans = self._record.decode().split(".")
            position = read_board(self.variant, board)
            solution, *others = [_read_moves(position, plan) for plan in plans]
            self._contents = position, solution, others[0] if others else ()
        return self._contents


def _read_moves(position: Position, text: str) -> "Plan":
    """Each letter picks one of the legal moves, in the order in which a position lists them."""
    moves = []
    for letter in text:
        moves.append(position.moves()[LETTERS.index(letter)])
        position = position.play(moves[-1])
    return tuple(moves)
