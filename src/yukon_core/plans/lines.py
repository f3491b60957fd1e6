"""A line of play, with each card known by the place where it lies at the start.

That tells equal cards apart, lets a plan be pointed out before any of it is played, and stays true
when other moves have left a card in another column.
"""

from ..cards import suit_of
from ..moves import HOME, Move
from ..position import Position
from ..types import Landing, Place, Plan, Rule, Sequence, T, Work

TYPE_CHECKING = False
if TYPE_CHECKING:
    Columns = list[list[Place]]  # each begins with its base

BASE = -1
"""The index of a column's base, which an empty column offers to land on."""

SOLVED, FAILED, OPEN, FREE = "solved", "failed", "open", "free"
"""What a rule says of a move. One that is FREE leaves the goal open, and is not counted."""


class Step:
    """`card` moves onto `onto`, or home if that is None. `columns` are as it leaves them."""

    def __init__(self, before: Position, move: Move, columns: "Columns | None" = None) -> None:
        self.before = before
        self.move = move
        self.after = before.play(move)
        self.turns = before.turns_a_card(move)
        columns = columns or _places(before)
        self.card, self.onto = _landing(columns, move)
        self.carried = columns[move.source][-move.count :]
        self.columns = _carry(columns, move)
        self.bared = self.columns[move.source][-1]
        self.taken = self.onto or self.card
        """The place that it uses up: where it lands, or the card that it sends home."""

    def moves_of(self, card: Place) -> list[Move]:
        """Those that a card has after this step."""
        for column, cards in enumerate(self.columns):
            if card in cards:
                return self.after.moves_of(column, cards.index(card) - 1)
        return []

    def options(self, card: Place) -> list[Place | None]:
        """Where those lead, leaving out a card that this step turns up, which nobody foresaw."""
        places = [_landing(self.columns, move)[1] for move in self.moves_of(card)]
        return [place for place in places if not (self.turns and place == self.bared)]


def steps_of(position: Position, moves: Sequence[Move], turns: int = 1) -> list[Step]:
    """The steps until so many cards have turned. Nobody can see beyond the first."""
    steps: list[Step] = []
    for move in moves:
        steps.append(Step(position, move, steps[-1].columns if steps else None))
        position, turns = steps[-1].after, turns - steps[-1].turns
        if not turns:
            break
    return steps


def landings(position: Position, moves: Sequence[Move]) -> list[Landing]:
    """The bare bones of the steps, for a line that is known to be legal. It may be a whole game."""
    columns, found = _places(position), []
    for move in moves:
        found.append(_landing(columns, move))
        columns = _carry(columns, move)
    return found


def after(position: Position, moves: Sequence[Move]) -> Position:
    for move in moves:
        position = position.play(move)
    return position


def in_sight(position: Position, moves: Sequence[Move]) -> Plan:
    """The moves up to the first that turns a card."""
    return tuple(moves[: len(steps_of(position, moves))])


def unturned(position: Position, move: Move) -> Position:
    """The position after a move, with any card that it uncovers still face down."""
    later = position.play(move)
    return Position(later.variant, later.columns, position.hidden, later.foundations)


def cards_of(position: Position, move: Move) -> tuple[int, tuple[int, ...] | None]:
    """What makes two moves the same, wherever their cards have gone since."""
    return position.lead(move), None if move.target == HOME else position.columns[move.target][-1:]


def is_space(place: Place | None) -> bool:
    return place is not None and place[1] == BASE


def is_same(place: Place | None, other: Place | None) -> bool:
    """One empty column is as good as another."""
    return place == other or (is_space(place) and is_space(other))


def is_face_down(position: Position, place: Place | None) -> bool:
    return place is not None and 0 <= place[1] < position.hidden[place[0]]


def is_swap(position: Position, move: Move) -> bool:
    """Whether a move takes a card from one place where it fits to another, so can be taken back."""
    if move.target == HOME or position.turns_a_card(move):
        return False
    column, card = position.columns[move.source], position.lead(move)
    if move.count == len(column):
        return card in position.variant.takes_space
    return column[-move.count - 1] in position.variant.fits_on[card]


def carried_over(
    start: Position, line: Sequence[Move], detour: Sequence[Move]
) -> list[Move] | None:
    """The moves that still carry out a line after a detour, or None if it is blocked.

    A card whose place is taken goes to any other that was in sight at the start.
    """
    position, columns, moves = after(start, detour), _places(start), []
    for move in detour:
        columns = _carry(columns, move)
    for card, onto in landings(start, line):
        source = next((n for n, cards in enumerate(columns) if card in cards), None)
        if source is None:
            continue  # It is home already.
        index = columns[source].index(card) - 1
        if is_same(columns[source][index], onto):
            continue  # It is there already.
        options = [(_landing(columns, move)[1], move) for move in position.moves_of(source, index)]
        same = [move for place, move in options if is_same(place, onto)]
        others = [move for place, move in options if onto and not is_face_down(start, place)]
        if not same and not others:
            return None
        moves.append((same or others)[0])
        position, columns = position.play(moves[-1]), _carry(columns, moves[-1])
    return moves


def trimmed(position: Position, plan: Plan) -> Work[Plan]:
    """Without the moves that the last one does not need, so that each has a purpose."""
    if len(plan) < 2:
        return plan
    boards, kept = [_places(position)], landings(position, plan)
    for move in plan:
        boards.append(_carry(boards[-1], move))
    for index in range(len(plan) - 2, -1, -1):
        yield
        later = kept[index + 1 :]
        if not _must_precede(position, kept[index], later) and _replayed(boards[index], later):
            del kept[index]
    return _replayed(boards[0], kept)


def shortest(
    start: Position, rule: Rule, most_moves: int, most_positions: int
) -> Work[Plan | None]:
    """The fewest moves that `rule` calls solved: none if it cannot be done, None if unsure.

    A rule ends the line at a move that turns a card, so no face-down card is ever seen.
    """
    unseen = [n for n, down in enumerate(start.hidden) if 0 < down == len(start.columns[n])]
    queue: list[tuple[Position, Plan, int]] = [(start, (), 1)]
    seen, complete = {start}, True
    for index, (position, plan, count) in enumerate(queue):
        moves = [m for m in position.moves() if m.source not in unseen and m.target not in unseen]
        outcomes = [rule(position, move) for move in moves]
        if SOLVED in outcomes:
            return plan + (moves[outcomes.index(SOLVED)],)
        if FREE in outcomes:
            free = moves[outcomes.index(FREE)]
            queue.insert(index + 1, (position.play(free), plan + (free,), count))
        elif count < most_moves and complete:
            for move, outcome in zip(moves, outcomes):
                if outcome == OPEN and (later := position.play(move)) not in seen:
                    seen.add(later)
                    queue.append((later, plan + (move,), count + 1))
            complete = len(seen) < most_positions
        yield
    return () if complete else None


def finished(slices: Work[T]) -> T:
    """What a search returns, without the pauses in which the page could draw."""
    while True:
        try:
            next(slices)
        except StopIteration as done:
            result: T = done.value
            return result


def _places(position: Position) -> "Columns":
    return [
        [(column, index) for index in range(BASE, len(cards))]
        for column, cards in enumerate(position.columns)
    ]


def _landing(columns: "Columns", move: Move) -> Landing:
    onto = None if move.target == HOME else columns[move.target][-1]
    return columns[move.source][-move.count], onto


def _carry(columns: "Columns", move: Move) -> "Columns":
    later = columns[:]
    later[move.source] = columns[move.source][: -move.count]
    if move.target != HOME:
        later[move.target] = columns[move.target] + columns[move.source][-move.count :]
    return later


def _must_precede(position: Position, landing: Landing, later: list[Landing]) -> bool:
    """Whether a card goes home that a later one of its suit builds on."""

    def suit(place: Place) -> int:
        return suit_of(position.columns[place[0]][place[1]])

    card, onto = landing
    return not onto and any(not place and suit(other) == suit(card) for other, place in later)


def _replayed(columns: "Columns", kept: list[Landing]) -> Plan:
    """The landings as moves, or none at all if any of them is blocked."""
    moves = []
    for card, onto in kept:
        source = target = HOME
        for index, column in enumerate(columns):
            if card in column:
                source = index
            elif column[-1] == onto:
                target = index
        move = Move(source, target, len(columns[source]) - columns[source].index(card))
        if target == HOME and (onto or move.count > 1):
            return ()
        moves.append(move)
        columns = _carry(columns, move)
    return tuple(moves)
