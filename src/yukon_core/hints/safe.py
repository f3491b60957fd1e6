"""The cards that can go home without ever costing the game.

Take any winning line, and send an uncovered card home before it starts. The line still wins, less
that card's own moves, unless another card was to land on it, or an equal card was to have its
foundation first. A card is safe when neither can happen.
"""

from ..arguments import check_type
from ..cards import suit_of
from ..moves import HOME, Move
from ..position import Position


def safe_moves(position: Position) -> list[Move]:
    """The moves home that keep a winnable position winnable, from left to right."""
    check_type("position", position, Position)
    return [
        Move(source, HOME)
        for source, column in enumerate(position.columns)
        if column and _is_safe(position, source)
    ]


def safe_run(position: Position) -> tuple[Move, ...]:
    """Safe moves, one after another and the lowest card first, until one turns a card."""
    check_type("position", position, Position)
    run: list[Move] = []
    order, hidden = position.variant.home_order, position.hidden
    while position.hidden == hidden and (moves := safe_moves(position)):
        heights = [order[position.lead(move)] for move in moves]
        move = moves[heights.index(min(heights))]
        run.append(move)
        position = position.play(move)
    return tuple(run)


def all_home(position: Position, card: int) -> bool:
    """Whether every copy of a card is on a foundation."""
    return _lowest_foundation(position, card) > position.variant.home_order[card]


def _is_safe(position: Position, source: int) -> bool:
    variant, card = position.variant, position.columns[source][-1]
    # Only when the lowest foundation has caught up is one waiting for every copy of the card.
    if _lowest_foundation(position, card) != variant.home_order[card]:
        return False
    return all(
        all_home(position, other) or _pins(position, source, other) for other in variant.takes[card]
    )


def _pins(position: Position, source: int, other: int) -> bool:
    """Whether a column's last card lies on `other`, and can leave it only by going home.

    So it is in Alaska, where the 6 could land on the 5, but not while the 5 lies on the 6.
    """
    variant, column = position.variant, position.columns[source]
    card = column[-1]
    return (
        variant.decks == 1
        and len(column) - position.hidden[source] > 1
        and column[-2] == other
        and card not in variant.takes_space
        and all(place == other or all_home(position, place) for place in variant.fits_on[card])
    )


def _lowest_foundation(position: Position, card: int) -> int:
    return position.foundations[(suit_of(card) + 1) * position.variant.decks - 1]
