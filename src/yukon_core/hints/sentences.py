"""Every sentence of advice. Columns count from 0 in the arguments, and from 1 in the text."""

from ..cards import label
from ..variants import Variant
from ..words import a_rank, listed

_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine")

WINS = "That wins the game."
TURNS_THE_LAST = "That turns the last face-down card."
NOT_NEEDED = "No card needs to land on it any more."
BUILDS_FOUNDATION = "That builds up its foundation."
ONLY_SHIFTS = "That only shifts it from one empty column to another."


def _the(card: int) -> str:
    return "the " + label(card)


def _with_passengers(card: int, count: int) -> str:
    if count < 3:
        return _the(card) + (" and the card on it" if count == 2 else "")
    number = _NUMBERS[count - 3] if count - 3 < len(_NUMBERS) else count - 1
    return f"{_the(card)} and the {number} cards on it"


# What to move. With several decks a name is not enough, so `where` may give a card's column.


def _in(where: int | None) -> str:
    return "" if where is None else f" in column {where + 1}"


def _from(where: int | None) -> str:
    return "" if where is None else f" from column {where + 1}"


def send_home(card: int, source: int | None) -> str:
    return f"Send {_the(card)}{_in(source)} home."


def put_on(card: int, count: int, source: int | None, place: int, target: int | None) -> str:
    return f"Put {_with_passengers(card, count)}{_from(source)} on {_the(place)}{_in(target)}."


def fill_space(card: int, count: int, source: int | None) -> str:
    return f"Move {_with_passengers(card, count)}{_from(source)} to an empty column."


# Why. `turned` is the column in which the move that this one allows turns a card, if it does.


def _to_turn(turned: int | None) -> str:
    return "." if turned is None else f", to turn a card in column {turned + 1}."


def turns(column: int, deepest: bool, last: bool) -> str:
    if last:
        return f"That turns the last face-down card in column {column + 1}."
    return f"That turns a card in column {column + 1}{', your deepest' if deepest else ''}."


def frees_for(place: int, card: int, turned: int | None = None) -> str:
    other = "another " + label(card)
    return (
        f"That frees {_the(place)} for {_the(card) if place != card else other}{_to_turn(turned)}"
    )


def frees_for_home(card: int, turned: int | None = None) -> str:
    return f"That frees {_the(card)} to go home{_to_turn(turned)}"


def empties_for(column: int, card: int, turned: int | None = None) -> str:
    return f"That empties column {column + 1} for {_the(card)}{_to_turn(turned)}"


def empties(variant: Variant, column: int) -> str:
    return f"That empties column {column + 1}, where only {a_rank(variant.space_rank)} can go."


def lets_follow(card: int, turned: int | None = None) -> str:
    return f"That lets {_the(card)} follow it home{_to_turn(turned)}"


def brings_in_reach(place: int, card: int, turned: int | None = None) -> str:
    return f"That takes {_the(place)} off {_the(card)}, which can then land on it{_to_turn(turned)}"


def keep_down(card: int, other: int) -> str:
    return f"Keep {_the(card)} down: {_the(other)} still needs it."


def never_needed(rank: int) -> str:
    return f"No card ever lands on {a_rank(rank)}."


def leads_to_turn(column: int, moves: int) -> str:
    return f"That prepares to turn a card in column {column + 1}, {_moves_later(moves)}."


def leads_home(card: int, moves: int) -> str:
    return f"That prepares to send {_the(card)} home, {_moves_later(moves)}."


def _moves_later(moves: int) -> str:
    if moves == 1:
        return "with the next move"
    return f"{_NUMBERS[moves - 2] if moves - 2 < len(_NUMBERS) else moves} moves later"


def unblocks_suit(card: int, under: int) -> str:
    return f"That takes it off {_the(under)}, which must go home before {_the(card)} can."


def uncovers(card: int) -> str:
    return f"That uncovers {_the(card)}."


def locked(stories: list[tuple[int, list[int], bool]]) -> str:
    """For each card of a lock: it, its face-up landing places, and whether any is face down."""
    needs = []
    for card, places, face_down in stories:
        wanted = [_the(place) for place in places] + ["a face-down card"] * face_down
        need = "needs " + listed(wanted, "or") if wanted else "has nothing left to land on"
        needs.append(f"{_the(card)} {need}")
    if len(stories) > 1:
        names = listed([_the(story[0]) for story in stories])
        none = "Neither" if len(stories) == 2 else "None"
        return (
            f"T{names[1:]} block the very cards that they need: {'; '.join(needs)}. "
            f"{none} can move or go home first."
        )
    _, places, face_down = stories[0]
    why = " to land on, but lies on it" if places or face_down else ""
    return f"T{needs[0][1:]}{why}, and it covers a card that must go home before it."
