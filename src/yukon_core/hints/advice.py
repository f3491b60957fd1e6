"""A plan as the coach puts it: the goal, the move, how that helps, and why not the obvious one."""

from ..arguments import check_each, check_type
from ..cards import rank_of
from ..language import Sentence, _, all_of, ngettext, paragraph, pgettext
from ..moves import HOME, Move
from ..plans.claims import SPOILS, Claim, harm, obstacles, shallow, stranded, strongest, use
from ..plans.lines import Step, finished, is_same, is_space, landings, steps_of, trimmed
from ..plans.words import Words
from ..position import Position
from ..types import Sequence
from ..wording import a_rank
from .proofs import safe_moves

HORIZON = 24
"""A line is not followed beyond so many moves."""
_FARTHEST_GOAL = 6
"""Nobody holds a longer plan in mind, so none is spoken of."""
_LONGEST_LIST = 4
_MOST_RIVALS = 3
_WINS = _("That wins the game.")


class Advice:
    """What to tell of a plan, a winning line or a single move. It never peeks at a hidden card.

    `sentence`: the goal, the first move and its use. `places`: the cards that it names.
    `nudge`: the goal alone. `nudge_places`: the cards that it names.
    `steps`: the way to the goal. `at_once`: the moves that the sentence asks for.
    `caution`: why a more obvious move is worse, or None. `caution_places`: its cards.
    `has_reason`: whether all that tells a player more than the move itself does.

    `losing` is a move that the solver has proved to lose.
    """

    def __init__(
        self, position: Position, moves: Sequence[Move], losing: Move | None = None
    ) -> None:
        check_type("position", position, Position)
        check_each("moves", moves, Move)
        check_type("losing", losing, Move, type(None))
        if not moves:
            raise ValueError("There is no move to explain.")
        teller, nudger, warner = Words(position), Words(position), Words(position)
        self.places = teller.places
        self.nudge_places = nudger.places
        self.caution_places = warner.places
        self.caution: Sentence | None = None
        self.has_reason = False
        self.steps = _safe_run(position, moves)
        if self.steps:
            self.at_once = [step.move for step in self.steps]
            self.sentence = _send_safely(self.steps, teller)
            self.nudge = ngettext(
                "Look for a card that can safely go home.",
                "Look for {count} cards that can safely go home.",
                len(self.steps),
            )
            return
        line = steps_of(position, moves[:HORIZON])
        goal, helps = _goal_of(line), use(line[0], line[1:])
        self.at_once = [moves[0]]
        self.steps = goal.steps if goal else line[:1]
        self.sentence = _pursue(goal, line[0], helps, teller)
        self.nudge = _nudge(goal, line[0], nudger)
        if losing:
            self.caution = _why_it_loses(Step(position, losing), line, warner)
        else:
            self.caution = _why_not_the_obvious(line, warner)
        self.has_reason = bool(self.caution or helps or len(self.steps) > 1)


def explanation(position: Position, moves: Sequence[Move]) -> Sentence:
    """What the first of these moves is for, and why a more obvious one is worse."""
    advice = Advice(position, moves)
    return paragraph([advice.sentence, advice.caution])


def explain(position: Position, moves: Sequence[Move]) -> str:
    """The explanation, as plain text."""
    return str(explanation(position, moves))


def instruction(position: Position, moves: Sequence[Move]) -> Sentence:
    """What to do, with no reason: one move, or a run of cards to send home."""
    steps, words = steps_of(position, moves), Words(position)
    if len(steps) == 1:
        return words.command(steps[0])
    # With several decks the names are too long to list.
    if len(steps) > _LONGEST_LIST or position.variant.decks > 1:
        return ngettext(
            "Send {count} card home, starting with {first}.",
            "Send {count} cards home, starting with {first}.",
            len(steps),
            first=words.lead(steps[0]),
        )
    return _("Send {cards} home.", cards=all_of(words.listed([step.card for step in steps])))


def obvious_moves(position: Position) -> list[Move]:
    """Those that turn a card, in the deepest column first, and then those that send one home."""
    moves = position.moves()
    turning = [move for move in moves if position.turns_a_card(move)]
    turning.sort(key=lambda move: (-position.hidden[move.source], move.source, move.target))
    return turning + [move for move in moves if move.target == HOME and move not in turning]


# Safe moves.


def _safe_run(position: Position, moves: Sequence[Move]) -> list[Step]:
    count, here = 0, position
    while count < len(moves) and here.hidden == position.hidden:
        if moves[count] not in safe_moves(here):
            break
        count, here = count + 1, here.play(moves[count])
    return steps_of(position, moves[:count])


def _send_safely(steps: list[Step], words: Words) -> Sentence:
    first, last, count = steps[0], steps[-1], len(steps)
    face = first.before.lead(first.move)
    if count > _LONGEST_LIST:
        what = ngettext(
            "It is safe to send {count} card home, starting with {first}.",
            "It is safe to send {count} cards home, starting with {first}.",
            count,
            first=words.lead(first),
        )
    else:
        cards = all_of(words.listed([step.card for step in steps]))
        what = _("It is safe to send {cards} home.", cards=cards)
    if last.after.won:
        return paragraph([what, _WINS])
    if count == 1 and not first.before.variant.takes[face]:
        why = _("In a column, no card fits on {a_rank}.", a_rank=a_rank(rank_of(face)))
    else:
        why = ngettext(
            "No card will need to move onto it.", "No card will need to move onto them.", count
        )
    also = _("That also turns a card up in column {column}.", column=last.move.source + 1)
    return paragraph([what, why] + [also] * last.turns)


# The goal.


class _Goal:
    """`steps` reach the goal. `needs_first` is false if the first merely comes before the others.

    For a column that is to be emptied, `filling` is the step that then uses it.
    """

    def __init__(self, steps: list[Step], needs_first: bool, filling: Step | None = None) -> None:
        self.steps = steps
        self.needs_first = needs_first
        self.filling = filling
        self.is_plain_move_home = len(steps) == 1 and not steps[0].turns and not filling

    def phrase(self, words: Words) -> Sentence:
        last = self.steps[-1]
        column, hidden = last.move.source + 1, last.after.hidden
        if self.filling:
            card = words.card(self.filling.card)
            return pgettext("goal", "empty column {column} for {card}", column=column, card=card)
        if not last.turns:
            return pgettext("goal", "get {card} home", card=words.card(last.card))
        if not any(hidden):
            return pgettext("goal", "turn the last face-down card")
        if not hidden[column - 1]:
            return pgettext(
                "goal", "turn the last face-down card in column {column}", column=column
            )
        return pgettext("goal", "turn a card up in column {column}", column=column)


def _goal_of(line: list[Step]) -> _Goal | None:
    """A turned card if the first step leads to one, or else the first card home."""
    steps = line[:_FARTHEST_GOAL]
    if steps[-1].turns and _leads_to_last(steps):
        return _space_on_the_way(steps, line) or _Goal(steps, True)
    for count, step in enumerate(steps, 1):
        if step.turns or not step.onto:
            if _leads_to_last(steps[:count]):
                return _space_on_the_way(steps[:count], line[:count]) or _Goal(steps[:count], True)
            return _Goal(steps[:count], False)
    return _space_on_the_way(steps, line)


def _space_on_the_way(steps: list[Step], line: list[Step]) -> _Goal | None:
    """Emptying a column is hard enough to be a goal of its own."""
    for index, filling in enumerate(line):
        if is_space(filling.onto):
            emptied = [n for n, step in enumerate(steps[:index]) if step.bared == filling.onto]
            if emptied and _leads_to_last(steps[: emptied[-1] + 1]):
                return _Goal(steps[: emptied[-1] + 1], True, filling)
    return None


def _leads_to_last(steps: list[Step]) -> bool:
    trimming = trimmed(steps[0].before, tuple([step.move for step in steps]))
    return finished(trimming)[0] == steps[0].move


def _pursue(goal: _Goal | None, first: Step, helps: Claim | None, words: Words) -> Sentence:
    if first.after.won:
        return paragraph([words.command(first), _WINS])
    if not goal or goal.is_plain_move_home:
        return words.say(words.command(first), helps)
    aim, move, count = goal.phrase(words), words.move(first), len(goal.steps)
    if not goal.needs_first:
        said = _("Before you {goal}, {move}.", goal=aim, move=move)
    elif count > 1:
        said = ngettext(
            "To {goal} ({count} move): {move}.",
            "To {goal} ({count} moves): {move}.",
            count,
            goal=aim,
            move=move,
        )
    else:
        # Translators: the places take the messages whose contexts are “goal” and “move”.
        said = _("To {goal}: {move}.", goal=aim, move=move)
        if not goal.filling or not goal.filling.turns:
            return said
        then = _("Moving {card} there will turn a card up.", card=words.card(goal.filling.card))
        return paragraph([said, then])
    return words.say(said, helps)


def _nudge(goal: _Goal | None, first: Step, words: Words) -> Sentence:
    column = first.move.source + 1
    if not goal:
        return _("Look for a useful move from column {column}.", column=column)
    if goal.is_plain_move_home:
        return _("Look for a card that is ready to go home.")
    aim = goal.phrase(words)
    if not goal.needs_first:
        return _(
            "Before you {goal}, look for a useful move from column {column}.",
            goal=aim,
            column=column,
        )
    if len(goal.steps) == 1:
        return _("Look for one move that will {goal}.", goal=aim)
    return ngettext(
        "Look for a way to {goal}. It can be done in {count} move.",
        "Look for a way to {goal}. It can be done in {count} moves.",
        len(goal.steps),
        goal=aim,
    )


# Why not the move that catches the eye.


def _why_not_the_obvious(line: list[Step], words: Words) -> Sentence | None:
    position, plan = line[0].before, [step.move for step in line]
    planned = landings(position, plan)
    for move in [move for move in obvious_moves(position) if move != plan[0]][:_MOST_RIVALS]:
        other = Step(position, move)
        # A move that the plan makes later can hardly be called wrong.
        may_blame = (other.card, other.onto) not in planned and not _are_rivals(other, line[0])
        spoilt = finished(harm(other, plan)) if may_blame else None
        if spoilt and spoilt.kind != SPOILS:
            return words.say(_why_not(other, words), spoilt)
        if deeper := shallow(other, line[-1]):
            return words.say(deeper)
        # A card that turns one up has earned its place. Nor may a plan that strands a card object.
        may_object = may_blame and not other.onto and not stranded(line[0])
        if may_object and (needy := stranded(other, planned)):
            return words.say(_why_not(other, words), needy[0])
    return None


def _why_it_loses(other: Step, line: list[Step], words: Words) -> Sentence:
    """No plan wins after the move, so the line needs whatever that takes from it."""
    planned = [(step.card, step.onto) for step in line]
    claim = strongest(obstacles(other, planned) + stranded(other, planned))
    cause = None if _are_rivals(other, line[0]) else claim
    return words.say(_why_not(other, words), _("It would lose the game."), cause)


def _why_not(other: Step, words: Words) -> Sentence:
    # Translators: the place takes a message whose context is “move”.
    return _("Why not {move}?", move=words.move(other))


def _are_rivals(other: Step, chosen: Step) -> bool:
    """If two cards want one place, then each takes it from the other, and that is no reason."""
    return bool(other.onto) and is_same(other.onto, chosen.onto)
