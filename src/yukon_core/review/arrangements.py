"""The ways that the face-down cards could lie, for all that a player knows."""

from ..position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_MOST_SHUFFLES = 400


def all_known(position: Position) -> bool:
    """A lone face-down card can only be the one that is missing."""
    return sum(position.hidden) <= 1


def arrangements(position: Position) -> "Iterator[Position]":
    """The position with its face-down cards dealt afresh, no way twice.

    They are sorted before they are shuffled, so the way that they really lie has no say.
    """
    columns = list(zip(position.columns, position.hidden))
    cards = sorted([card for column, down in columns for card in column[:down]])
    seed, seen = 1, set()
    for _ in range(_MOST_SHUFFLES):
        for last in range(len(cards) - 1, 0, -1):
            seed = seed * 48271 % 2_147_483_647
            other = seed % (last + 1)
            cards[last], cards[other] = cards[other], cards[last]
        if bytes(cards) not in seen:
            seen.add(bytes(cards))
            pack = cards[:]
            dealt = [tuple([pack.pop() for _ in range(down)]) + up[down:] for up, down in columns]
            yield Position(position.variant, tuple(dealt), position.hidden, position.foundations)
