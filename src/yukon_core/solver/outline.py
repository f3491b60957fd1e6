"""A position, less the detail that swaps can change.

Each card is in one of three states, and only ever moves on to a later one:

- *stuck*: it has not left its first place, which it does not fit or which was face down;
- *loose*: it lies on a place that it fits, and the outline does not say which;
- *home*.

A *step* advances one card. Step `n` lands the stuck card `n`, and step `size + n` sends it home.
Any other move is a *swap*: a loose card changes places and the outline stays as it was.

A *fact* says that a step is still to come, or that it has been made. Sets of facts are bit masks:
first a bit for each step to come, then one for each step made, then one that marks a guess.
"""

from .layout import Layout, members
from .portable import bit_length


class Outline:
    """`open` holds the places that no stuck card covers, and `due` the next cards for home."""

    __slots__ = ("due", "facts", "home", "layout", "loose", "open", "stuck")

    def __init__(self, layout: Layout, stuck: int, home: int, due: int) -> None:
        self.layout = layout
        self.stuck = stuck
        self.home = home
        self.due = due
        self.loose = layout.cards & ~(stuck | home)
        self.open = (layout.cards | layout.floors) & ~(stuck >> 1 | home)
        size = layout.size
        to_come = stuck | (layout.cards ^ home) << size
        made = (layout.stuck ^ stuck) | home << size
        self.facts = to_come | made << 2 * size | guess_mark(layout)

    @classmethod
    def start(cls, layout: Layout) -> "Outline":
        due = sum(1 << card for card in layout.faces if layout.is_due(card, 0))
        return cls(layout, layout.stuck, 0, due)

    @property
    def won(self) -> bool:
        return self.home == self.layout.cards

    @property
    def face_down(self) -> int:
        return self.layout.hidden & self.stuck >> 1

    def after(self, step: int) -> "Outline":
        layout = self.layout
        if step < layout.size:
            return Outline(layout, self.stuck ^ 1 << step, self.home, self.due)
        card = step - layout.size
        home = self.home | 1 << card
        due = self.due | layout.after[card]
        if not layout.is_due(card, home):
            due &= ~layout.copies[card]
        return Outline(layout, self.stuck & ~(1 << card), home, due & ~home)

    def satisfies(self, facts: int) -> bool:
        return facts & self.facts == facts

    def confining(self, cards: int, places: int) -> int:
        """The facts that these cards are loose and that these places are covered or home."""
        size = self.layout.size
        covers = (places & ~self.home) << 1
        made = cards | (places & self.home) << size
        return (covers | cards << size | made << 2 * size) & self.facts


def base_of(place: int, stuck: int) -> int:
    """The loose card or the floor that stuck cards bind a place to. It may be the place itself."""
    return bit_length(~stuck & (2 << place) - 1) - 1


def binding(places: int, bases: int, stuck: int) -> int:
    """The facts that bind each place to its base, where that is one of `bases`."""
    facts = 0
    for place in members(places):
        base = base_of(place, stuck)
        if bases >> base & 1:
            facts |= (2 << place) - (2 << base)
    return facts


def guess_mark(layout: Layout) -> int:
    """The fact that every outline satisfies, and that marks what is suspected but not proved."""
    return 1 << 4 * layout.size


def steps_made(layout: Layout, facts: int) -> int:
    steps = 2 * layout.size
    return facts >> steps & (1 << steps) - 1
