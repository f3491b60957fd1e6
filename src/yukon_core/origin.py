"""Where a game begins: a numbered deal, or a board."""

from .deals import deal
from .position import Position
from .variants import Variant


class Origin:
    """It has a `number` or a `board`, in notation, and 0 or "" for the other.

    The board's own text tells whether it `is_guessed`, so that goes wherever the board does.
    """

    def __init__(self, variant: Variant, number: int, board: str = "") -> None:
        self.variant = variant
        self.number = number
        self.board = board
        self._opening: Position | None = None
        self._is_guessed = False

    @staticmethod
    def of_position(position: Position, is_guessed: bool = False) -> "Origin":
        from .notation import format_board, heading  # The page has it only once a board is wanted.

        return Origin(position.variant, 0, heading(None, is_guessed) + format_board(position))

    def opening(self) -> Position:
        """Raises ValueError if there is no such deal or board."""
        if not self._opening and self.board:
            from .notation import read_board

            board = read_board(self.board, self.variant)
            self._opening, self._is_guessed = board.position, board.is_guessed
        self._opening = self._opening or deal(self.variant, self.number)
        return self._opening

    @property
    def is_guessed(self) -> bool:
        """Whether some cards were not known, and were dealt at random."""
        self.opening()
        return self._is_guessed

    @property
    def key(self) -> str:
        """Short, and the same on every runtime. Two boards may share one."""
        name = f"b{checksum(self.board)}" if self.board else self.number
        return f"{self.variant.id}:{name}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Origin) and self._facts() == other._facts()

    def __hash__(self) -> int:
        return self.number

    def _facts(self) -> object:
        return self.variant.id, self.number, self.board


def checksum(text: str) -> int:
    total = 0
    for byte in text.encode():
        total = (total * 61 + byte) % 16_777_213
    return total
