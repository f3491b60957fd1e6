"""The five lessons. Each is a position from a game of Yukon, and a test has the solver check it."""

from yukon_core.cards import RANKS, SUITS, make_card
from yukon_core.deals import deal
from yukon_core.language import Card, Sentence, _
from yukon_core.moves import parse_move
from yukon_core.plans.lines import after
from yukon_core.position import Position


def _card(code: str) -> Card:
    return Card(make_card(RANKS.index(code[0]) + 1, SUITS.index(code[1])))


JUMBLE_TASK = _(
    "Any face-up card can move, and the cards on it ride along. "
    "Move the buried card that fits on the {four}.",
    four=_card("4C"),
)
JUMBLE_PRAISE = _(
    "The {three} carried the cards on top of it, and a card turned up. "
    "An untidy pile is a fair price for that.",
    three=_card("3D"),
)
JUMBLE_BLAME = _(
    "The {nine} fits, but it turns no card up, and it covers the {ten}. "
    "Ask what a move would uncover.",
    nine=_card("9C"),
    ten=_card("TD"),
)
DEEP_TASK = _(
    "The {clubs} and the {spades} both fit on the {king}, and each would turn a card up. "
    "Move the better one.",
    clubs=_card("QC"),
    spades=_card("QS"),
    king=_card("KH"),
)
DEEP_PRAISE = _(
    "Four cards lay face down under the {spades}, and only one under the other Queen. "
    "Deep columns take longest, so begin with them.",
    spades=_card("QS"),
)
DEEP_BLAME = _(
    "That turns up one card, but it covers the {king}. "
    "Now the {spades} cannot move there, so four cards stay face down.",
    king=_card("KH"),
    spades=_card("QS"),
)
SPACE_TASK = _(
    "Only a King can fill an empty column, and the {diamonds} and the {clubs} are waiting. "
    "Empty a column.",
    diamonds=_card("KD"),
    clubs=_card("KC"),
)
SPACE_BLAME = _(
    "That covers the {nine}, the only card in sight that the {eight} fits on. "
    "So you cannot empty column 1 now.",
    nine=_card("9D"),
    eight=_card("8S"),
)
KING_TASK = _(
    "Column 1 is empty. Now give it to the better King: the {diamonds} or the {clubs}.",
    diamonds=_card("KD"),
    clubs=_card("KC"),
)
KING_PRAISE = _(
    "The {king} covered a face-down card, which has turned up. "
    "Give an empty column to the King that uncovers something useful.",
    king=_card("KD"),
)
KING_BLAME = _(
    "The {clubs} turns no card up. Now there is no empty column for the {diamonds}, "
    "which has two face-down cards under it.",
    clubs=_card("KC"),
    diamonds=_card("KD"),
)
LOW_TASK = _(
    "The {three} can go home. But does another card need it first? Make the better move.",
    three=_card("3S"),
)
LOW_PRAISE = _(
    "The {two} needed a black 3, and now a card has turned up. "
    "Other cards may need to move onto a low card, so do not hurry it home.",
    two=_card("2H"),
)
LOW_BLAME = _(
    "That was the only black 3 in sight. Now the {two} has nothing to move onto, "
    "and five cards stay face down under it.",
    two=_card("2H"),
)
LOCK_TASK = _(
    "Cards can block the very cards that they need. To see it happen, send the {ten} home.",
    ten=_card("TS"),
)
LOCK_NOT_SEEN = _(
    "That move does no harm. But just this once, send the {ten} home.", ten=_card("TS")
)
LOCK_SEEN = _(
    "The {nine} needs a black 10, but the last one is face down under it. "
    "It cannot go home either: the {five} must go first, and is stuck under the {four}.",
    nine=_card("9H"),
    four=_card("4C"),
    five=_card("5H"),
)
UNLOCK_TASK = _(
    "Here is the same position again. This time, set the {nine} free.", nine=_card("9H")
)
UNLOCK_PRAISE = _(
    "The {nine} is free. Before a card goes home, look for any that still need it.",
    nine=_card("9H"),
)
UNLOCK_BLAME = _(
    "That is the lock again: the {nine} has lost the only black 10 that it could reach.",
    nine=_card("9H"),
)
UNLOCK_PUT_OFF = _(
    "That does no harm, but the {nine} still needs the {ten}.", nine=_card("9H"), ten=_card("TS")
)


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
        moves = self._moves.split() + exercise.after.split()
        return after(deal("yukon", self._number), [parse_move(move) for move in moves])


LESSONS = (
    Lesson(
        _("Move a buried card"),
        6131,
        "7-f 3-f 3-f 3-f 2-f 3-f 2-f 5-3x4",
        Exercise(JUMBLE_TASK, "2-5x3", JUMBLE_PRAISE, losing="4-6x4", blame=JUMBLE_BLAME),
    ),
    Lesson(
        _("Deep columns first"),
        26136,
        "7-f 6-f 6-f 7-1 7-2 2-6x5 7-1 7-f 3-1",
        Exercise(DEEP_TASK, "5-3x5", DEEP_PRAISE, losing="2-3", blame=DEEP_BLAME),
    ),
    Lesson(
        _("Empty a column for a King"),
        6115,
        "6-f 4-6x5 2-3x4 6-2x6",
        Exercise(SPACE_TASK, "1-4", losing="3-4x6", blame=SPACE_BLAME),
        Exercise(KING_TASK, "3-1x9", KING_PRAISE, after="1-4", losing="7-1x3", blame=KING_BLAME),
    ),
    Lesson(
        _("Don’t hurry cards home"),
        25687,
        "5-2x5 3-4x5 2-5x10 7-2x5 5-7x11 7-3x12 3-4x13 5-7 5-6 4-f 4-3x15 4-3x5 3-4x3 2-3x6 4-2x5 "
        "4-1 5-6 2-3x3 6-1x4 6-f 2-5x2 3-5x3 5-2x4 3-5x9 3-f 6-f 5-4x6 2-4x3 4-5x9 3-1x6 5-4x9 "
        "4-1x2 4-5x7 5-2 1-2 5-4x2 2-4x2 1-2x2 3-7 3-f 3-7x4",
        Exercise(LOW_TASK, "6-3", LOW_PRAISE, losing="3-f", blame=LOW_BLAME),
    ),
    Lesson(
        _("See a lock"),
        1739,
        "1-f 7-f 4-7x5 7-6x2 2-3x4 5-2x2 3-5x2 3-1 4-3 4-6 6-4x8 7-6x7 6-1x8 6-1 6-7 2-6x3 4-1x5 "
        "4-f 6-7 3-6x7 7-3x3 3-4x4 6-7x5 6-7x5 1-6x2 1-f 1-4x4 6-3x3 7-2x8 1-7x5 5-1x5 5-7 4-5 "
        "7-4x3 7-f 1-7 5-1x2 7-5x6 5-2x7 7-6 2-5x8 4-7x2 4-f 3-f 4-f 3-f 4-f 1-f 1-f 5-6x4 5-f "
        "4-f 4-f 1-f 2-f 4-f 1-2 7-f 4-f 4-f 7-f 6-f 4-6 1-4 2-7x3 2-f",
        Exercise(LOCK_TASK, "2-f", LOCK_SEEN, losing="2-f", otherwise=LOCK_NOT_SEEN),
        Exercise(
            UNLOCK_TASK,
            "7-2x4",
            UNLOCK_PRAISE,
            losing="2-f",
            blame=UNLOCK_BLAME,
            otherwise=UNLOCK_PUT_OFF,
        ),
    ),
)
