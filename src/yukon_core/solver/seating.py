"""The last word on room: whether the loose cards can all lie somewhere at once.

In any position each loose card has an open place to itself, and going down from it leads to a
floor. A crowd breaks the first rule and a ring the second. A *tangle* is some cards that cannot
keep both at once, as when they can escape a ring only by taking places that others need. Nothing
here depends on what fits on what.
"""

from .layout import members, union
from .outline import Outline, base_of, binding

_MOST_LOOKS = 2_000
"""With many places to a card, the ways to try are too many. To give up only misses a tangle."""


class Seating:
    """Tries every way to seat some loose `cards` for a step. It takes no notice of the others.

    A card that goes home is bare, so its place is not to be had. A card that lands is one more to
    seat. No other changes its place in that move, so one seating must do both before and after it:
    the card counts as lying on its old place as well as its new.
    """

    def __init__(self, step: int, outline: Outline, cards: int) -> None:
        layout = outline.layout
        self._step, self._outline = step, outline
        self._room, self._stuck = outline.open, outline.stuck
        self._leaves = -1
        if step < layout.size:
            cards |= 1 << step
            self._stuck ^= 1 << step
            self._leaves = base_of(step - 1, self._stuck)
        else:
            self._room &= ~(1 << step - layout.size)
        self._choices = {
            card: [(p, base_of(p, self._stuck)) for p in members(layout.places[card] & self._room)]
            for card in members(cards)
        }
        self._holder: dict[int, int] = {}
        self._below: dict[int, int] = {}
        self._looks = 0

    def obstacle(self) -> int:
        """The facts that make a tangle, or 0 if none is found.

        Wherever they hold, its cards need seats, their other places are closed, and each open one
        that lies above one of them is bound there. So every seating fails there as it did here.
        """
        outline, tangle = self._outline, self._tangle()
        places = union(outline.layout.places, tangle)
        above = places & self._room
        if self._leaves >= 0 and tangle >> self._step & 1:
            above |= 1 << self._step - 1
        closed = places & ~self._room
        return outline.confining(tangle, closed) | binding(above, tangle, self._stuck)

    def _tangle(self) -> int:
        """Depth-first, with a stack of its own because MicroPython's is shallow."""
        order = sorted([(len(choices), card) for card, choices in self._choices.items()])
        cards = [card for _, card in order]
        seated: list[tuple[int, int, list[tuple[int, int]], int]] = []
        while len(seated) < len(cards) and self._looks < _MOST_LOOKS:
            card, free, blamed = self._neediest(cards)
            while not free:
                if not seated:
                    return blamed
                # Only a card that shares the blame can help by lying elsewhere.
                card, place, others, earlier = seated.pop()
                del self._holder[place], self._below[card]
                if blamed >> card & 1:
                    free, blamed = others, blamed | earlier
            place, self._below[card] = free[0]
            self._holder[place] = card
            seated.append((card, place, free[1:], blamed))
        return 0

    def _neediest(self, cards: list[int]) -> tuple[int, list[tuple[int, int]], int]:
        """The unseated card with fewest choices, those choices, and who took the others."""
        best = None
        for card in cards:
            if card in self._below:
                continue
            self._looks += 1
            free, blamed = [], 1 << card
            for place, base in self._choices[card]:
                if place in self._holder:
                    blamed |= 1 << self._holder[place]
                elif ring := self._way_down(base, card):
                    blamed |= ring
                else:
                    free.append((place, base))
            if not best or len(free) < len(best[1]):
                best = card, free, blamed
                if len(free) < 2:
                    break
        assert best
        return best

    def _way_down(self, base: int, card: int) -> int:
        """The loose cards from `base` down to `card`, or 0 if that is not known to lie below."""
        passed = 0
        while base != card:
            passed |= 1 << base
            if base == self._step and (further := self._way_down(self._leaves, card)):
                return passed | further
            if base not in self._below:
                return 0
            base = self._below[base]
        return passed | 1 << card
