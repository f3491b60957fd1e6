"""The two ways that a game runs out: it plays itself home, or it reaches a dead end.

Both searches are generators that yield after each position, so the page can run them in slices.
Neither depends on what a face-down card is.
"""

from .arguments import check_type
from .cards import suit_of
from .moves import HOME, Move
from .position import Position
from .types import Work

MOST_POSITIONS = 4000
"""A search that grows past this gives up and claims nothing."""


def is_dead_end(position: Position) -> Work[bool]:
    """Whether it is proved that no run of moves ever turns a card or sends one home."""
    check_type("position", position, Position)
    if position.won or _can_progress(position):
        return False
    seen = {_key(position)}
    queue = [position]
    for here in queue:
        for move in here.moves():
            whole_column = move.count == len(here.columns[move.source])
            if whole_column and not here.columns[move.target]:
                continue  # The same columns in another order.
            after = here.play(move)
            if (key := _key(after)) not in seen:
                if len(seen) >= MOST_POSITIONS or _can_progress(after):
                    return False
                seen.add(key)
                queue.append(after)
            yield
    return True


def way_home(position: Position) -> Work[list[Move] | None]:
    """Moves that win by only sending cards home, once no card is face down."""
    check_type("position", position, Position)
    if not could_all_go_home(position):
        return None
    seen = {_key(position)}
    stack: list[tuple[Position, list[Move]]] = [(position, [])]
    while stack and len(seen) < MOST_POSITIONS:
        here, line = stack.pop()
        if here.won:
            return line
        for move in reversed(_moves_home(here)):
            after = here.play(move)
            if (key := _key(after)) not in seen:
                seen.add(key)
                stack.append((after, line + [move]))
        yield
    return None


def _key(position: Position) -> bytes:
    """A set in MicroPython compares many members at each look-up, which is quick for bytes."""
    return b"\xff".join(map(bytes, position.columns))


def _can_progress(position: Position) -> bool:
    """Whether some move turns a card or sends one home."""
    return any(
        position.foundation_for(column[-1]) is not None or (down and position.moves_of(pile, down))
        for pile, (column, down) in enumerate(zip(position.columns, position.hidden))
        if column
    )


def _moves_home(position: Position) -> list[Move]:
    """The moves home worth trying, the most promising first."""
    order, decks = position.variant.home_order, position.variant.decks
    ready = sorted(
        (order[column[-1]], source)
        for source, column in enumerate(position.columns)
        if column and position.foundation_for(column[-1]) is not None
    )
    blocking: list[Move] = []
    others: list[Move] = []
    for height, source in ready:
        column = position.columns[source]
        lowest_foundation = position.foundations[(suit_of(column[-1]) + 1) * decks - 1]
        if lowest_foundation == height:
            # Every equal card has a foundation waiting, so there is no choice to get wrong.
            return [Move(source, HOME)]
        blocks = any(order[card] < height for card in column)
        (blocking if blocks else others).append(Move(source, HOME))
    return blocking + others


def could_all_go_home(position: Position) -> bool:
    """A quick no, and exact with one deck: equal cards are taken never to compete."""
    if any(position.hidden):
        return False
    order = position.variant.home_order
    tallest = [position.foundations[suit * position.variant.decks] for suit in range(4)]
    columns = [list(column) for column in position.columns]
    moved = True
    while moved:
        moved = False
        for column in columns:
            while column and order[column[-1]] <= tallest[suit_of(column[-1])]:
                card = column.pop()
                tallest[suit_of(card)] = max(tallest[suit_of(card)], order[card] + 1)
                moved = True
    return not any(columns)
