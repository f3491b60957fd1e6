"""The puzzles' sentences: tasks, nudges, and why a try is right or wrong."""

from ..habits.steps import SPACE
from ..habits.wording import NAMES
from ..language import Card, Sentence, _, all_of, ngettext, paragraph, pgettext
from ..moves import HOME
from ..text import quoted
from ..wording import the

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..habits.steps import Step

THEME_NAMES = {
    "turn": pgettext("puzzle theme", "Turn a card"),
    "space": pgettext("puzzle theme", "Make a space"),
    "home": pgettext("puzzle theme", "Get a card home"),
    "mistake": pgettext("puzzle theme", "From a game"),
}
THEME_NAMES.update(NAMES)


def no_such_puzzle(id: str) -> Sentence:
    return _("There is no puzzle {id}.", id=quoted(id))


# Tasks.

CHOICES = {
    "king": _("Find a way to turn a card up. Take care which King gets the space."),
    "place": _("Find a way to turn a card up. Two cards want one place, so choose well."),
    "keep": _("Find a way to turn a card up. Take care what you send home."),
    "deep": _("There is more than one way to turn a card up. Find the better one."),
    "uncover": _("Find a way to turn a card up. Not every move that fits will help."),
}


def goal(theme: str, moves: int) -> Sentence:
    if theme == "turn":
        return ngettext(
            "Turn a card up in {count} move.", "Turn a card up in {count} moves.", moves
        )
    if theme == "space":
        return ngettext(
            "Empty a column in {count} move.", "Empty a column in {count} moves.", moves
        )
    return ngettext("Get a card home in {count} move.", "Get a card home in {count} moves.", moves)


def own_task(played: "Step", column: int | None, aim: int) -> Sentence:
    card, place = Card(played[0]), played[1]
    if place == HOME:
        then = _("In the game, the {card} went home.", card=card)
    elif place == SPACE:
        then = _("In the game, the {card} took a space.", card=card)
    else:
        then = _("In the game, the {card} moved onto the {place}.", card=card, place=Card(place))
    if column is None:
        now = _("Instead, find a way to move the {card}.", card=Card(aim))
    else:
        now = _("Instead, find a way to turn a card up in column {column}.", column=column + 1)
    return paragraph([then, now])


# Nudges.

TAKE_BACK = _("There is no answer in sight from here. Take a move back.")


def nudge(last: "Step", is_next: bool) -> Sentence:
    """Points at an answer's last step, from which a player can work back."""
    card = Card(last[0])
    if is_next:
        return _("Look at the {card}.", card=card)
    if last[1] == HOME:
        return _("Look at the {card}. What keeps it from going home?", card=card)
    return _("Look at the {card}. What does it need before it can move?", card=card)


# Why a try fails.

NO_MOVE_LEFT = _("After it, no card can move.")
NO_WAY_LEFT = _("From here, no good way is left.")
WINS_LESS = _("On the whole, that wins far less often.")
SAME_AGAIN = _("That is the move from the game.")
IT_LOST = _("After it, the game could not be won.")
OTHER_CARD = _("That turns a card up, but it is not what the task asks for.")


def went_wrong(number: int, card: int) -> Sentence:
    return _("It went wrong at move {number}, with the {card}.", number=number, card=Card(card))


def last_move_missed(goal: str, card: int) -> Sentence:
    if goal == "home":
        return _("You were one move away: the {card} could have gone home.", card=Card(card))
    return _("You were one move away: the {card} was the card to move.", card=Card(card))


def no_nearer(count: int) -> Sentence:
    return ngettext(
        "After it, the goal is still {count} move away.",
        "After it, the goal is still {count} moves away.",
        count,
    )


def spoils_a_way(goal: str, card: int) -> Sentence:
    if goal == "home":
        return _("It spoils a way to get the {card} home.", card=Card(card))
    return _("It spoils a way to move the {card}.", card=Card(card))


def work_towards(goal: str, card: int) -> Sentence:
    if goal == "home":
        return _("Work towards getting the {card} home.", card=Card(card))
    return _("Work towards moving the {card}.", card=Card(card))


# Why an answer is right.


def uncoverings(opened: "list[Step]") -> list[Sentence]:
    """For moves in a row: each a card, and what it uncovers or SPACE."""
    for index, (card, bared) in enumerate(opened):
        if bared == SPACE:
            made = _("Moving the {card} makes a space.", card=Card(card))
            return uncoverings(opened[:index]) + [made] + uncoverings(opened[index + 1 :])
    if len(opened) > 2:
        things = all_of([the(bared) for _card, bared in opened])
        return [_("One by one, the moves uncover {things}.", things=things)]
    return [
        _("Moving the {card} uncovers the {bared}.", card=Card(card), bared=Card(bared))
        for card, bared in opened
    ]


def goes_home(card: int) -> Sentence:
    return _("The {card} goes home.", card=Card(card))


def parts(card: int, mover: int, place: int) -> Sentence:
    if card in (mover, place):
        return _(
            "Moving the {card} puts it in a different column from the {other}.",
            card=Card(card),
            other=Card(place if card == mover else mover),
        )
    return _(
        "Moving the {card} puts the {mover} and the {place} in different columns.",
        card=Card(card),
        mover=Card(mover),
        place=Card(place),
    )


def last_step(goal: str, step: "Step") -> Sentence:
    card = Card(step[0])
    if step[1] == HOME:
        made = _("Now the {card} can go home.", card=card)
    elif step[1] == SPACE:
        made = _("Now the {card} can take the space.", card=card)
    else:
        made = _("Now the {card} can land on the {place}.", card=card, place=Card(step[1]))
    if goal == "turn":
        return paragraph([made, _("That turns a card up.")])
    return paragraph([made, _("That empties its column.")]) if goal == "space" else made


def avoided(trap: "Step") -> Sentence:
    card = Card(trap[0])
    if trap[1] == HOME:
        return _("You were right not to hurry the {card} home.", card=card)
    if trap[1] == SPACE:
        return _("You were right not to give the space to the {card}.", card=card)
    return _("You were right not to put the {card} on the {place}.", card=card, place=Card(trap[1]))
