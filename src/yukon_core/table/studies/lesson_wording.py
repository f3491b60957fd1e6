"""The lessons' sentences. The face-up cards that one names light up while it shows."""

from ...cards import RANKS, SUITS, make_card
from ...language import Card, Sentence, _
from ...moves import HOME, Move
from ...position import Position


def _card(code: str) -> Card:
    return Card(make_card(RANKS.index(code[0]) + 1, SUITS.index(code[1])))


def heading(number: int, lessons: int, title: Sentence) -> Sentence:
    return _("Lesson {number} of {lessons}: {title}.", number=number, lessons=lessons, title=title)


def fits(card: int, below: int) -> Sentence:
    return _("The {card} fits on the {below}.", card=Card(card), below=Card(below))


def hint(position: Position, move: Move) -> Sentence:
    card, column = Card(position.lead(move)), move.target + 1
    if move.target == HOME:
        return _("Send the {card} home.", card=card)
    return _("Move the {card} to column {column}.", card=card, column=column)


WELCOME = _("There is no stock: any face-up card can move, with all that lies on it.")
WELCOME_FOLLOWED = _("That is how it goes. To win, turn every card up and send it home.")

RIGHT = _("Well done.")
NOT_THAT = _("Not that one.")
LOSES = _("From here, the lesson’s game cannot be won.")
ONE_MOVE = _("This lesson asks for only one move. Go on with the buttons.")
YUKON_RULES = _("The lessons follow Yukon’s rules.")
LESSONS = _("Lessons")
LAST_LESSON = _("That was the last lesson.")

JUMBLE = _("Carry a jumble")
JUMBLE_TASK = _(
    "Any face-up card can move, and the cards on it ride along. "
    "Move the buried card that fits on the {four}.",
    four=_card("4C"),
)
JUMBLE_PRAISE = _(
    "The {three} took its passengers along, and a card turned up. "
    "An untidy pile is a fair price for that.",
    three=_card("3D"),
)
JUMBLE_BLAME = _(
    "The {nine} fits, but it turns no card up, and it covers the {ten}. "
    "Ask what a move would uncover.",
    nine=_card("9C"),
    ten=_card("TD"),
)

DEEP = _("Dig the deep column")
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
    "That turns up one card, but it takes the {king} from the {spades}, "
    "which lies on four face-down cards.",
    king=_card("KH"),
    spades=_card("QS"),
)

SPACE = _("Make a space for a King")
SPACE_TASK = _(
    "Only a King can fill an empty column, and the {diamonds} and the {clubs} are waiting. "
    "Empty a column.",
    diamonds=_card("KD"),
    clubs=_card("KC"),
)
SPACE_BLAME = _(
    "That takes the {nine}, the only place in sight for the {eight}. So column 1 stays full.",
    nine=_card("9D"),
    eight=_card("8S"),
)
KING_TASK = _(
    "Column 1 is empty. Now give it to the better King: the {diamonds} or the {clubs}.",
    diamonds=_card("KD"),
    clubs=_card("KC"),
)
KING_PRAISE = _(
    "The {king} lay on a face-down card, which has turned up. "
    "Give a space to the King that sets something free.",
    king=_card("KD"),
)
KING_BLAME = _(
    "The {clubs} turns no card up. Now there is no space for the {diamonds}, "
    "which lies on two face-down cards.",
    clubs=_card("KC"),
    diamonds=_card("KD"),
)

LOW = _("Keep a low card down")
LOW_TASK = _(
    "The {three} can go home. But does another card need it first? Make the better move.",
    three=_card("3S"),
)
LOW_PRAISE = _(
    "The {two} needed a black 3, and now a card has turned up. "
    "Low cards are landing places, so do not hurry them home.",
    two=_card("2H"),
)
LOW_BLAME = _(
    "That was the only black 3 in sight. Now the {two} has nowhere to land, "
    "and five cards stay face down under it.",
    two=_card("2H"),
)

LOCK = _("See a lock")
LOCK_TASK = _(
    "Cards can block the very cards that they need. To see it happen, send the {ten} home.",
    ten=_card("TS"),
)
LOCK_NOT_SEEN = _(
    "That move does no harm. But just this once, send the {ten} home.", ten=_card("TS")
)
LOCKED = _("That is a lock.")
LOCK_SEEN = _(
    "The {nine} needs a black 10, but the last one is face down under it. "
    "It cannot go home either: the {four} covers the {five}, and the {three} is face down too.",
    three=_card("3C"),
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
