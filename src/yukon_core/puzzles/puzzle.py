"""How a try at a puzzle is judged, helped and explained, and the puzzles that set a goal."""

from ..arguments import check_each
from ..hints.proofs import safe_moves
from ..language import Card, Sentence, _, ngettext
from ..moves import HOME, Move
from ..plans.claims import WASTES, Claim, harm, use
from ..plans.lines import (
    FAILED,
    FREE,
    OPEN,
    SOLVED,
    Step,
    after,
    finished,
    landings,
    shortest,
    steps_of,
    trimmed,
)
from ..plans.words import Words
from ..position import Position
from ..types import Callable, Contents, Plan, Sequence
from ..variants import Variant

LEVELS = (1, 2, 3, 4, 5)
GOALS = ("turn", "space", "home")
OTHER_CARD = _("That turns a card up, but it is not what the task asks for.")

MOST_POSITIONS = 2000
"""A goal's whole search fits in this, so a search from part of the way is never unsure."""


class Puzzle:
    """A position and a task. `id`, `variant`, `theme` and `level` cost nothing to read.

    The methods take a try: the moves made so far from `position`. Moves after the one that decides
    it do not count, and an illegal one raises `IllegalMove`.
    """

    def __init__(
        self, id: str, variant: Variant, theme: str, level: int, read: Callable[[], Contents]
    ) -> None:
        self.id = id
        self.variant = variant
        self.theme = theme
        self.level = level
        self._read = read
        self._contents: Contents | None = None

    def __repr__(self) -> str:
        return f"<Puzzle {self.id}: {self.theme}, level {self.level}>"

    @property
    def position(self) -> Position:
        return self._decoded()[0]

    @property
    def solution(self) -> Plan:
        """One answer. It ends at or before the first turned card."""
        return self._decoded()[1]

    @property
    def tempting(self) -> Move | None:
        """The move that a choice warns against. None for a goal."""
        return self._decoded()[2]

    @property
    def limit(self) -> int | None:
        """The fewest moves that reach the goal. None for a choice."""
        return None if self.tempting else len(self.solution)

    def counted(self, moves: Sequence[Move]) -> int:
        """How many of a try's moves count towards the limit."""
        steps = steps_of(self.position, moves)
        return sum([self.outcome(step.before, step.move) != FREE for step in steps])

    def judge(self, moves: Sequence[Move]) -> str:
        """SOLVED, FAILED or OPEN."""
        return self._follow(moves)[0]

    def next_move(self, moves: Sequence[Move] = ()) -> Move | None:
        """The next move of a shortest answer. None if the try is over, or must be taken back."""
        rest = self._rest(moves)
        return rest[0] if rest else None

    def nudge(self, moves: Sequence[Move] = ()) -> Sentence:
        """Names the card that an answer moves last, from which a player can work back."""
        if not (rest := self._rest(moves)):
            return _("There is no answer in sight from here. Take a move back.")
        card = Card(after(self.position, tuple(moves) + rest[:-1]).lead(rest[-1]))
        if len(rest) == 1:
            return _("Look at the {card}.", card=card)
        if rest[-1].target == HOME:
            return _("Look at the {card}. What keeps it from going home?", card=card)
        return _("Look at the {card}. What does it need before it can move?", card=card)

    def why_failed(self, moves: Sequence[Move]) -> Sentence | None:
        """None unless the try has failed."""
        outcome, played = self._follow(moves)
        return self._why_failed(played) if outcome == FAILED else None

    def why_right(self, moves: Sequence[Move] | None = None) -> Sentence | None:
        """Of a try, or else of `solution`. None unless it solves the puzzle."""
        outcome, played = self._follow(self.solution if moves is None else moves)
        return self._why_right(played) if outcome == SOLVED else None

    def task(self) -> Sentence:
        raise NotImplementedError

    def outcome(self, position: Position, move: Move) -> str:
        """What one move decides, however many came before it."""
        raise NotImplementedError

    def _is_spent(self, position: Position) -> bool:
        """Whether a try fails here, although no single move has failed it."""
        raise NotImplementedError

    def _search(self, moves: Sequence[Move]) -> Plan | None:
        raise NotImplementedError

    def _why_failed(self, moves: Plan) -> Sentence:
        raise NotImplementedError

    def _why_right(self, moves: Plan) -> Sentence:
        """What the first move that mattered was for, and what the last one did."""
        steps = steps_of(self.position, finished(trimmed(self.position, moves)))
        words, last = Words(self.position), steps[-1]
        # Translators: the place takes a message whose context is “move”.
        key = _("The key is to {move}.", move=words.move(steps[0]))
        if len(steps) == 1:
            return key
        card = words.card(last.card)
        if self.theme == "space":
            end = _("The last move takes {card} away, and empties its column.", card=card)
        elif last.turns and self.theme != "home":
            end = _("The last move turns up the card under {card}.", card=card)
        else:
            end = _("The last step is to {move}.", move=words.move(last))
        return words.say(key, use(steps[0], steps[1:]), end)

    def _follow(self, moves: Sequence[Move]) -> tuple[str, Plan]:
        """The outcome, and the moves up to the one that decides it."""
        check_each("moves", moves, Move)
        position, counted = self.position, 0
        for made, move in enumerate(moves, 1):
            before, position = position, position.play(move)
            outcome = self.outcome(before, move)
            counted += outcome != FREE
            if outcome in (SOLVED, FAILED) or counted == self.limit:
                return SOLVED if outcome == SOLVED else FAILED, tuple(moves[:made])
        spent = not self._begins_solution(moves) and self._is_spent(position)
        return FAILED if spent else OPEN, tuple(moves)

    def _begins_solution(self, moves: Sequence[Move]) -> bool:
        return tuple(moves) == self.solution[: len(moves)]

    def _rest(self, moves: Sequence[Move]) -> Plan:
        check_each("moves", moves, Move)
        if self._begins_solution(moves):
            return self.solution[len(moves) :]
        return (self._search(moves) or ()) if self.judge(moves) == OPEN else ()

    def _decoded(self) -> Contents:
        self._contents = self._contents or self._read()
        return self._contents


class Goal(Puzzle):
    """A try ends at the first turned card, so the face-down cards never help or hinder."""

    def task(self) -> Sentence:
        count = len(self.solution)
        if self.theme == "turn":
            return ngettext(
                "Turn a card up in {count} move.", "Turn a card up in {count} moves.", count
            )
        if self.theme == "space":
            return ngettext(
                "Empty a column in {count} move.", "Empty a column in {count} moves.", count
            )
        return ngettext(
            "Get a card home in {count} move.", "Get a card home in {count} moves.", count
        )

    def outcome(self, position: Position, move: Move) -> str:
        """A safe move home is free, unless it is a step of the answer."""
        outcome = goal_outcome(self.theme, position, move)
        if outcome == OPEN and move.target == HOME and move in safe_moves(position):
            start, planned = self.position, landings(self.position, self.solution)
            sent = [start.columns[column][index] for (column, index), onto in planned if not onto]
            return OPEN if position.lead(move) in sent else FREE
        return outcome

    def _is_spent(self, position: Position) -> bool:
        return not position.moves()

    def _search(self, moves: Sequence[Move]) -> Plan | None:
        position, left = after(self.position, moves), len(self.solution) - self.counted(moves)
        return finished(shortest(position, self.outcome, left, MOST_POSITIONS))

    def _why_failed(self, moves: Plan) -> Sentence:
        """Names the first move after which the goal was out of reach."""
        index, answer = 0, self.solution
        while index < len(moves) - 1:
            rest = answer[1:] if moves[index] == answer[0] else self._search(moves[: index + 1])
            if not rest:
                break
            index, answer = index + 1, rest
        step = Step(after(self.position, moves[:index]), moves[index])
        words, (card, place) = Words(step.before), landings(step.before, answer)[-1]
        if len(answer) == 1:
            return _("You were one move away: the card to move was {card}.", card=words.card(card))
        if step.turns:
            return OTHER_CARD
        length = self.counted(moves[:index] + answer) - self.counted(moves[:index])
        claim = finished(harm(step, answer, self.outcome, length))
        return went_wrong(index, step, claim or Claim(WASTES, step, card, place, length))


def goal_outcome(theme: str, position: Position, move: Move) -> str:
    turns = position.turns_a_card(move)
    if theme == "space":
        met = move.count == len(position.columns[move.source])
    else:
        met = turns if theme == "turn" else move.target == HOME
    return SOLVED if met else FAILED if turns else OPEN


def went_wrong(index: int, step: Step, claim: Claim | None) -> Sentence:
    words = Words(step.before)
    card = words.card(step.card)
    where = _("It went wrong at move {number}, with {card}.", number=index + 1, card=card)
    return words.say(where, claim)
