"""Why a step cannot be made.

An *obstacle* is a set of facts that rules a step out in every position that satisfies them.
These are the only rules that a proof of loss rests on, so each has its argument beside it. They
may miss an obstacle, which costs time, but must never invent one.

In any position each loose card has an open place to itself, and going down from it leads to a
floor. A crowd breaks the first rule and a ring the second. A *tangle* is some cards that cannot
keep both at once, as when they can escape a ring only by taking places that others need.
"""

from .layout import Layout, members, union
from .outline import Outline, base_of, binding
from .portable import bit_length

_CROWDS_REMEMBERED = 50_000
_TANGLES_A_STEP = 50
_MOST_LOOKS = 2_000
"""With many places to a card, the ways to try are too many. To give up only misses a tangle."""


class Obstacles:
    """Loose cards that are not `heeded` are taken to need no room, which only misses obstacles."""

    def __init__(self, layout: Layout) -> None:
        self.heeded = layout.cards
        self._layout = layout
        self._crowds: dict[tuple[int, int, int], int] = {}
        self._tangles: dict[int, list[int]] = {}

    def to(self, step: int, outline: Outline, known: int) -> int:
        """An obstacle to a step, or 0 if it may be possible. One that is `known` is preferred."""
        layout = self._layout
        size = layout.size
        card = step % size
        cover = outline.stuck & 2 << card  # The next number, if stuck, still lies on this card.
        if step < size:
            if cover and layout.hidden >> card & 1:
                # A face-down card cannot move, and it is face down until its cover leaves.
                return cover
        elif not cover & known and not outline.due >> card & 1:
            # A foundation waits for this card only when more of the rank before are home than of
            # its own. While the former stay out and the latter stay home, none does.
            out, home = layout.before[card] & ~outline.home, layout.copies[card] & outline.home
            return out << size | home << 3 * size
        elif cover:
            # A covered card cannot go home.
            return cover
        return self.lack_of_room(step, outline)

    def lack_of_room(self, step: int, outline: Outline) -> int:
        """An obstacle that shows some loose card would have nowhere to lie, or 0."""
        for known in self._tangles.get(step, ()):
            if outline.facts & known == known:
                return known
        layout = self._layout
        room, stuck, loose = outline.open, outline.stuck, outline.loose & self.heeded
        if step < layout.size:
            # A landing adds a loose card. The place that it leaves opens too late to help.
            needy = 1 << step
            stuck ^= needy
        else:
            # A card must be bare to go home, so its loose takers must be lying elsewhere.
            card = step - layout.size
            needy = layout.takers[card] & loose
            room &= ~(1 << card)
            if not needy:
                return 0
        anyone = bit_length(needy) - 1
        rivals = layout.rivals[anyone] & loose | needy
        if crowd := self._crowd(rivals, layout.rivals_places[anyone] & room):
            return outline.confining(crowd, union(layout.places, crowd) & ~room)
        for card in members(needy):
            if ring := _ring(layout, card, stuck, room, loose | needy):
                places = union(layout.places, ring)
                return outline.confining(ring, places & ~room) | binding(places & room, ring, stuck)
        return 0

    def tangle(self, step: int, outline: Outline) -> int:
        """An obstacle that only a whole seating shows, or 0. `lack_of_room` then knows it too."""
        if obstacle := Seating(step, outline, outline.loose & self.heeded).obstacle():
            self._tangles[step] = [obstacle] + self._tangles.get(step, [])[: _TANGLES_A_STEP - 1]
        return obstacle

    def _crowd(self, cards: int, room: int) -> int:
        # MicroPython hashes only a number's lowest bits, so the key brings a digest of the rest.
        key = cards, room, (cards * 3 + room) % 1_000_003
        crowd = self._crowds.get(key)
        if crowd is None:
            if len(self._crowds) == _CROWDS_REMEMBERED:
                self._crowds.clear()
            crowd = self._crowds[key] = _find_crowd(self._layout.places, cards, room)
        return crowd


def _find_crowd(places: list[int], cards: int, room: int) -> int:
    """Some of the cards that outnumber all their places in `room`, or 0 if each can have its own.

    A place holds one card, so no position has a crowd lying within `room`.
    """
    holder: dict[int, int] = {}
    asked = tried = 0

    def seat(card: int) -> bool:
        nonlocal asked, tried
        asked |= 1 << card
        for place in members(places[card] & room):
            if not tried >> place & 1:
                tried |= 1 << place
                if place not in holder or seat(holder[place]):
                    holder[place] = card
                    return True
        return False

    for card in members(cards):
        asked = tried = 0
        if not seat(card):
            return asked
    return 0


def _ring(layout: Layout, card: int, stuck: int, room: int, loose: int) -> int:
    """Loose cards, from this one on, whose places in `room` are all bound to one of them, or 0.

    Going down from any of them would lead to another and never to a floor, so no position has a
    ring lying within `room`. The smallest ring is a card under its only place.
    """
    ring, cards = 1 << card, [card]
    for card in cards:
        for place in members(layout.places[card] & room):
            base = base_of(place, stuck)
            if not loose >> base & 1:
                return 0
            if not ring >> base & 1:
                ring |= 1 << base
                cards.append(base)
    return ring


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
