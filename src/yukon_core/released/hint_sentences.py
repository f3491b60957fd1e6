"""The English advice that `yukon_core.hints.sentences` offered, before hints had templates."""

from ..cards import label
from ..variants import Variant
from ..wording import a_rank
from .words import listed

_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")

WINS = "That wins the game."
TURNS_THE_LAST = "That turns the last face-down card."
NOT_NEEDED = "No card needs to land on it any more."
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
    return f"Send {_the(card)} home{_from(source)}."


def put_on(card: int, count: int, source: int | None, place: int, target: int | None) -> str:
    return f"Put {_with_passengers(card, count)}{_from(source)} on {_the(place)}{_in(target)}."


def fill_space(card: int, count: int, source: int | None) -> str:
    return f"Move {_with_passengers(card, count)}{_from(source)} to an empty column."


# Why. `turned` is the column in which the move that this one allows turns a card, if it does.


def _to_turn(turned: int | None) -> str:
    return "." if turned is None else f", which will turn a card in column {turned + 1}."


def turns(column: int, deepest: bool, last: bool) -> str:
    if last:
        return f"That turns the last face-down card in column {column + 1}."
    return f"That turns a card in column {column + 1}{', your deepest' if deepest else ''}."


def frees_for(place: int, card: int, turned: int | None, another: bool = False) -> str:
    comer = "another " + label(card) if another else _the(card)
    return f"That frees {_the(place)} for {comer}{_to_turn(turned)}"


def frees_for_home(card: int, turned: int | None = None) -> str:
    return f"That frees {_the(card)} to go home{_to_turn(turned)}"


def empties_for(column: int, card: int, turned: int | None) -> str:
    return f"That empties column {column + 1} for {_the(card)}{_to_turn(turned)}"


def empties(variant: Variant, column: int) -> str:
    return f"That empties column {column + 1}, where only {a_rank(variant.space_rank)} can go."


def lets_follow(card: int, turned: int | None) -> str:
    return f"That lets {_the(card)} follow it home{_to_turn(turned)}"


def brings_in_reach(place: int, card: int, turned: int | None) -> str:
    reach = f"That gets {_the(place)} out of the column, so {_the(card)} can land on it"
    return reach + _to_turn(turned)


def keep_down(card: int, other: int) -> str:
    return f"Keep {_the(card)} down: {_the(other)} still needs it."


def never_needed(rank: int) -> str:
    return f"No card ever lands on {a_rank(rank)}."


def unblocks_suit(card: int, under: int) -> str:
    return f"That uncovers {_the(under)}, which must go home before {_the(card)} can."


def builds_foundation(under: int) -> str:
    return f"That builds up its foundation and uncovers {_the(under)}."


def uncovers(card: int, wanted: bool) -> str:
    return f"That uncovers {_the(card)}{', a new place to land' if wanted else ''}."


def locked(stories: list[tuple[int, list[int], bool]]) -> str:
    """For each card of a lock: it, its face-up landing places, and whether any is face down."""
    if len(stories) == 1:
        card, places, face_down = stories[0]
        landing = "it lies on every card that it could land on"
        if not places and not face_down:
            landing = "it has nothing left to land on"
        home = "it covers a card that must go home first"
        return f"The {label(card)} can never move: {landing}, and {home}."
    names = listed([_the(card) for card, _, _ in stories])
    needs = ": " + "; ".join(_needs(*story) for story in stories) if len(stories) < 4 else ""
    none = "Neither" if len(stories) == 2 else "None"
    return f"T{names[1:]} block the very cards that they need{needs}. {none} can ever get free."


def _needs(card: int, places: list[int], face_down: bool) -> str:
    wanted = [_the(place) for place in places] + ["a face-down card"] * face_down
    if not wanted:
        return f"{_the(card)} can only go home"
    return f"{_the(card)} needs {listed(wanted, 'or')}"
