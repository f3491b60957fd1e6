"""What the page says round a puzzle. Its task and its reasons are in `yukon_core.puzzles`."""

from ...language import Sentence, _, ngettext, pgettext
from ...puzzles import THEME_NAMES, Puzzle, variant_of

SOLVED = pgettext("a puzzle", "Solved.")
NOT_THAT = _("Not that way.")
IS_SOLVED = _("This puzzle is solved.")
TRY_IS_OVER = _("This try is over. Undo a move, or try again.")
COMES_BACK = _("After a miss or a hint, a puzzle comes back on another day.")
LAST_OF_THREE = _("That was the last of today’s three.")
NONE_WAITS = _("No other puzzle is waiting.")


def heading(puzzle: Puzzle) -> tuple[Sentence, Sentence]:
    variant = puzzle.variant.title
    if not variant_of(puzzle.id):
        return _("Puzzle"), variant
    return _("Puzzle"), _("{variant}, level {level}", variant=variant, level=puzzle.level)


def one_of_three(number: int) -> Sentence:
    return _("{number} of 3.", number=number)


def again(puzzle: Puzzle) -> Sentence:
    return _("One that you missed.") if variant_of(puzzle.id) else _("From your own game.")


def moves_left(count: int) -> Sentence:
    return ngettext("{count} move is left.", "{count} moves are left.", count)


def solved_of_three(count: int) -> Sentence:
    if not count:
        return _("The same for everyone today")
    return _("All three are solved") if count == 3 else _("{count} of 3 solved", count=count)


def waiting(count: int) -> Sentence:
    return ngettext("{count} of your slips and misses", "{count} of your slips and misses", count)


def endless(level: int, weakest: str) -> Sentence:
    if not weakest:
        return _("At your level, which is {level} of 5", level=level)
    return _("Level {level} of 5, with more of “{theme}”", level=level, theme=THEME_NAMES[weakest])
