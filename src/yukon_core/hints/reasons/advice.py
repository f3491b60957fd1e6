"""A plan as the coach puts it: the goal, then the move, then how that move helps."""

from ...arguments import check_each, check_type
from ...cards import rank_of
from ...language import Sentence, paragraph
from ...moves import Move
from ...position import Position
from ..safe import safe_moves
from . import wording
from .effects import effect_on_board, effect_on_plan
from .goals import HORIZON, Goal, goal_of
from .naming import Namer
from .steps import Step, steps_of
from .temptations import caution

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_LONGEST_LIST = 4


class Advice:
    """What to tell of a plan, a winning line or a single move. It never peeks at a hidden card.

    `sentence`: the goal, the first move and its use. `places`: the cards that it names.
    `nudge`: the goal alone. `nudge_places`: the cards that it names.
    `steps`: the way to the goal. `at_once`: the moves that the sentence asks for.
    `caution`: why a more obvious move is worse, or None. `caution_places`: its cards.

    `losing` is a move that the solver has proved to lose.
    """

    def __init__(
        self, position: Position, moves: "Sequence[Move]", losing: Move | None = None
    ) -> None:
        if not moves:
            raise ValueError("There is no move to explain.")
        namer, nudger, warner = Namer(position), Namer(position), Namer(position)
        self.places = namer.places
        self.nudge_places = nudger.places
        self.caution_places = warner.places
        self.caution: Sentence | None = None
        self.steps = _safe_run(position, moves)
        if self.steps:
            self.at_once = [step.move for step in self.steps]
            self.sentence = _send_safely(self.steps, namer)
            self.nudge = wording.nudge_safe(len(self.steps))
            return
        line = steps_of(position, moves[:HORIZON])
        goal = goal_of(line)
        self.at_once = [moves[0]]
        self.steps = goal.steps if goal else line[:1]
        self.sentence = _pursue(goal, line, namer)
        self.nudge = _nudge(goal, line[0], nudger)
        self.caution = caution(line, warner, losing)


def explanation(position: Position, moves: "Sequence[Move]") -> Sentence:
    """What the first of these moves is for, and why a more obvious one is worse."""
    check_type("position", position, Position)
    check_each("moves", moves, Move)
    advice = Advice(position, moves)
    return paragraph([advice.sentence, advice.caution]) if advice.caution else advice.sentence


def explain(position: Position, moves: "Sequence[Move]") -> str:
    """The explanation, as plain text."""
    return str(explanation(position, moves))


def instruction(position: Position, moves: "Sequence[Move]") -> Sentence:
    """What to do, with no reason: one move, or a run of cards to send home."""
    steps, namer = steps_of(position, moves), Namer(position)
    first = steps[0]
    if len(steps) == 1:
        return wording.command(namer.lead(first), namer.landing(first), first.move.target)
    # With several decks the names are too long to list.
    if len(steps) > _LONGEST_LIST or position.variant.decks > 1:
        return wording.send_counted(len(steps), namer.lead(first))
    return wording.send_listed(namer.listed([step.card for step in steps]))


def _safe_run(position: Position, moves: "Sequence[Move]") -> list[Step]:
    count, here = 0, position
    while count < len(moves) and moves[count] in safe_moves(here):
        here = here.play(moves[count])
        count += 1
        if here.hidden != position.hidden:
            break
    return steps_of(position, moves[:count])


def _send_safely(steps: list[Step], namer: Namer) -> Sentence:
    first, last = steps[0], steps[-1]
    face = first.before.lead(first.move)
    if len(steps) > _LONGEST_LIST:
        what = wording.send_many(len(steps), namer.lead(first))
    else:
        what = wording.send_all(namer.listed([step.card for step in steps]))
    if last.after.won:
        return paragraph([what, wording.WINS])
    if len(steps) == 1 and not first.before.variant.takes[face]:
        why = wording.never_needed(rank_of(face))
    else:
        why = wording.not_needed(len(steps))
    return paragraph([what, why] + [wording.also_turns(last.move.source)] * last.turns)


def _pursue(goal: Goal | None, line: list[Step], namer: Namer) -> Sentence:
    first = line[0]
    if not goal or _is_plain_move_home(goal):
        move = wording.command(namer.lead(first), namer.landing(first), first.move.target)
        return paragraph([move, effect_on_board(first, namer)])
    aim = goal.phrase(namer)
    move = wording.clause(namer.lead(first), namer.landing(first), first.move.target)
    if not goal.needs_first:
        use = effect_on_plan(first, line[1:], namer) or effect_on_board(first, namer)
        return paragraph([wording.before_goal(aim, move), use])
    if len(goal.steps) > 1:
        effect = effect_on_plan(first, goal.steps[1:], namer) or effect_on_board(first, namer)
    elif goal.filling and goal.filling.turns:
        effect = wording.will_turn(namer.card(goal.filling.card), goal.filling.move.source)
    else:
        effect = None
    sentence = wording.towards_goal(aim, len(goal.steps), move)
    return paragraph([sentence, effect]) if effect else sentence


def _nudge(goal: Goal | None, first: Step, namer: Namer) -> Sentence:
    if goal and _is_plain_move_home(goal):
        return wording.NUDGE_HOME
    if goal and goal.needs_first:
        return wording.nudge(goal.phrase(namer), len(goal.steps))
    if goal:
        return wording.nudge_before(goal.phrase(namer), first.move.source)
    return wording.nudge_column(first.move.source)


def _is_plain_move_home(goal: Goal) -> bool:
    return len(goal.steps) == 1 and not goal.steps[0].turns and not goal.filling
