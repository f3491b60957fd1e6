"""The five lessons. Each is a position from a game of Yukon, and a test has the solver check it."""

from ...deals import deal
from ...language import Sentence
from ...moves import parse_move
from ...position import Position
from . import lesson_wording as wording


class Exercise:
    """One move to find, in the position that the moves of `after` make of the lesson's own.

    `praise` follows the `right` move. Without it, the next exercise goes straight on.
    `blame` says why the `losing` move fails, and `otherwise` answers any other legal move.
    To let the player see a lock happen, the losing move is also the right one.
    """

    def __init__(
        self,
        task: Sentence,
        right: str,
        praise: Sentence | None = None,
        *,
        after: str = "",
        losing: str = "",
        blame: Sentence | None = None,
        otherwise: Sentence | None = None,
    ) -> None:
        self.task = task
        self.right = parse_move(right)
        self.praise = praise
        self.after = after
        self.losing = parse_move(losing) if losing else None
        self.blame = blame
        self.otherwise = otherwise


class Lesson:
    def __init__(self, title: Sentence, number: int, moves: str, *exercises: Exercise) -> None:
        self.title = title
        self.exercises = exercises
        self._number = number
        self._moves = moves

    def position_of(self, exercise: Exercise) -> Position:
        position = deal("yukon", self._number)
        for move in self._moves.split() + exercise.after.split():
            position = position.play(parse_move(move))
        return position


LESSONS = (
    Lesson(
        wording.JUMBLE,
        6131,
        "7-f 3-f 3-f 3-f 2-f 3-f 2-f 5-3x4",
        Exercise(
            wording.JUMBLE_TASK,
            "2-5x3",
            wording.JUMBLE_PRAISE,
            losing="4-6x4",
            blame=wording.JUMBLE_BLAME,
        ),
    ),
    Lesson(
        wording.DEEP,
        26136,
        "7-f 6-f 6-f 7-1 7-2 2-6x5 7-1 7-f 3-1",
        Exercise(
            wording.DEEP_TASK, "5-3x5", wording.DEEP_PRAISE, losing="2-3", blame=wording.DEEP_BLAME
        ),
    ),
    Lesson(
        wording.SPACE,
        6115,
        "6-f 4-6x5 2-3x4 6-2x6",
        Exercise(wording.SPACE_TASK, "1-4", losing="3-4x6", blame=wording.SPACE_BLAME),
        Exercise(
            wording.KING_TASK,
            "3-1x9",
            wording.KING_PRAISE,
            after="1-4",
            losing="7-1x3",
            blame=wording.KING_BLAME,
        ),
    ),
    Lesson(
        wording.LOW,
        25687,
        "5-2x5 3-4x5 2-5x10 7-2x5 5-7x11 7-3x12 3-4x13 5-7 5-6 4-f 4-3x15 4-3x5 3-4x3 2-3x6 4-2x5 "
        "4-1 5-6 2-3x3 6-1x4 6-f 2-5x2 3-5x3 5-2x4 3-5x9 3-f 6-f 5-4x6 2-4x3 4-5x9 3-1x6 5-4x9 "
        "4-1x2 4-5x7 5-2 1-2 5-4x2 2-4x2 1-2x2 3-7 3-f 3-7x4",
        Exercise(
            wording.LOW_TASK, "6-3", wording.LOW_PRAISE, losing="3-f", blame=wording.LOW_BLAME
        ),
    ),
    Lesson(
        wording.LOCK,
        1739,
        "1-f 7-f 4-7x5 7-6x2 2-3x4 5-2x2 3-5x2 3-1 4-3 4-6 6-4x8 7-6x7 6-1x8 6-1 6-7 2-6x3 4-1x5 "
        "4-f 6-7 3-6x7 7-3x3 3-4x4 6-7x5 6-7x5 1-6x2 1-f 1-4x4 6-3x3 7-2x8 1-7x5 5-1x5 5-7 4-5 "
        "7-4x3 7-f 1-7 5-1x2 7-5x6 5-2x7 7-6 2-5x8 4-7x2 4-f 3-f 4-f 3-f 4-f 1-f 1-f 5-6x4 5-f "
        "4-f 4-f 1-f 2-f 4-f 1-2 7-f 4-f 4-f 7-f 6-f 4-6 1-4 2-7x3 2-f",
        Exercise(
            wording.LOCK_TASK,
            "2-f",
            wording.LOCK_SEEN,
            losing="2-f",
            otherwise=wording.LOCK_NOT_SEEN,
        ),
        Exercise(
            wording.UNLOCK_TASK,
            "7-2x4",
            wording.UNLOCK_PRAISE,
            losing="2-f",
            blame=wording.UNLOCK_BLAME,
            otherwise=wording.UNLOCK_PUT_OFF,
        ),
    ),
)
