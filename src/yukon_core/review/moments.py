"""The moments that a review stops at: the move that lost, and the traps that were avoided."""

from ..language import Sentence, _, ngettext
from ..moves import HOME, Move
from ..plans.claims import JOINS, NEEDS, NEVER, Claim, obstacles, stranded, strongest
from ..plans.lines import Step, in_sight, is_face_down, landings, steps_of, trimmed
from ..plans.words import Words
from ..position import Position
from ..solver import UNWINNABLE
from ..solver.layout import Layout
from ..solver.obstacles import Obstacles
from ..solver.outline import Outline
from ..solver.traps import Draft
from ..types import Landing, Place, Plan, Sequence, Work
from .blame import BAD_LUCK, Judgement, candidates, judge, settles_something
from .timeline import Effort

_STEPS_NAMED = 3
_MOST_OUTLINES = 200
_NODES_FOR_TRAPS, _NODES_A_TEMPTATION = 5_000, 500
_UNSEEN = _("It lost only because of where the face-down cards were, and you could not see that.")


class Loss:
    """The move that lost. `played`, `finding` and `evidence` give nothing away.

    `reason`, which words the `claims` and names the cards at `places`, and `advice` are the answer.
    """

    def __init__(
        self, step: Step, judgement: Judgement, claims: list[Claim], line: Plan, cured: bool
    ) -> None:
        """The claims are of a winning `line`. If `cured`, the better plan does what was blocked."""
        words, excuse = Words(step.before), None
        if judgement.blame == BAD_LUCK:
            # A cause in the face-up cards would say that the player should have seen it.
            excuse = _UNSEEN if judgement.tally.kept else None
            claims = [claim for claim in claims if claim.kind == NEVER and excuse]
        self.move = step.move
        self.judgement = judgement
        self.blame, self.better = judgement.blame, judgement.better
        self.claims = claims
        self.line = line
        self.reason = words.say(excuse, *claims) if excuse or claims else None
        self.places = words.places
        self.played = Words(step.before).played(step)
        self.finding = judgement.finding()
        self.evidence = judgement.evidence(step.before)
        self.advice = _advice(step, judgement, cured)


class Trap:
    """In position `index`, a tempting `move` is proved to lose.

    The player's `better` plan does what that move would have blocked. It is told as a `Loss` is.
    """

    blame, finding, evidence = "", None, None

    def __init__(self, index: int, step: Step, chosen: Plan, claims: list[Claim]) -> None:
        words, tempting = Words(step.before), Words(step.before).move(step)
        self.index = index
        self.move = step.move
        self.better = chosen
        self.reason = words.say(*claims)
        self.places = words.places
        # Translators: the place takes a message whose context is “move”.
        self.played = _("It was tempting to {move}, but that loses.", move=tempting)
        self.advice = _(
            "You kept the win by choosing to {steps}.", steps=_listed(step.before, chosen)
        )


def examine_loss(before: Position, turn: Plan, line: Plan) -> Work[Loss]:
    """`turn` lost from a position that `line` wins."""
    step, first = Step(before, turn[0]), Comparison(before, line)
    plans = yield from candidates(before, line, (yield from first.cure(step)))
    # Automatic moves are safe, but those after a turned card depend on what it was.
    judgement = yield from judge(before, in_sight(before, turn), plans, line)
    # The reason that the better plan answers comes first, unless the other is plainer to see.
    answered = Comparison(before, judgement.line)
    claims, told = (yield from answered.claims(step)), judgement.line
    if judgement.line != line and not is_plain(claims):
        others = yield from first.claims(step)
        if is_plain(others) or not claims:
            claims, told = others, line
    cured = 0 < (yield from answered.cure(step)) <= len(judgement.better)
    return Loss(step, judgement, claims, told, cured)


def is_plain(claims: list[Claim]) -> bool:
    """Whether they say just what a move took away, and from a card that was face up."""
    causes = [claim for claim in claims if claim.kind != NEVER]
    return any(not is_face_down(claim.step.before, claim.card) for claim in causes)


def find_traps(positions: list[Position], turns: list[Plan], found: list[Trap]) -> Work[None]:
    """Add to `found` those that were avoided on purpose, in `turns` that all keep the win.

    The very next moves must be what the trap would have blocked, for a reason in the face-up cards.
    """
    effort = Effort(_NODES_FOR_TRAPS)
    for index, position in enumerate(positions[: len(turns)]):
        yield
        line = [move for turn in turns[index : index + _STEPS_NAMED] for move in turn]
        line = list(in_sight(position, line[:_STEPS_NAMED]))
        for step in [Step(position, move) for move in _temptations(position, line)]:
            if effort.left <= 0 or not obstacles(step, landings(position, line)):
                continue
            comparison = Comparison(position, line)
            chosen = tuple(line[: (yield from comparison.cure(step))])
            if not chosen or (yield from trimmed(position, chosen)) != chosen:
                continue
            if (yield from effort.verdict(step.after, _NODES_A_TEMPTATION)) == UNWINNABLE:
                claims = yield from comparison.claims(step)
                if claims and claims[0].kind in (NEEDS, JOINS):
                    found.append(Trap(index, step, chosen, claims))
                    break


def _temptations(position: Position, line: list[Move]) -> list[Move]:
    """To turn a card. If the line does not at once, also to send one home or to fill a space."""
    is_slow = not position.turns_a_card(line[0])
    return [
        move
        for move in position.moves()
        if position.turns_a_card(move)
        or (is_slow and (move.target == HOME or not position.columns[move.target]))
        if move not in line and settles_something(position, move)
    ]


def _listed(position: Position, moves: Plan) -> Sentence:
    words, plan = Words(position), steps_of(position, moves)
    steps = words.move(plan[0])
    for step in plan[1:_STEPS_NAMED]:
        steps = _("{first}, then {second}", first=steps, second=words.move(step))
    if (more := len(plan) - _STEPS_NAMED) > 0:
        steps = ngettext(
            "{steps}, and {count} more move", "{steps}, and {count} more moves", more, steps=steps
        )
    return steps


def _advice(lost: Step, judgement: Judgement, cured: bool) -> Sentence:
    steps = _listed(lost.before, judgement.better)
    if judgement.blame == BAD_LUCK:
        return _("With these cards, this would have kept the win: {steps}.", steps=steps)
    if cured or lost.card in [card for card, _onto in landings(lost.before, judgement.better)]:
        return _("Better: {steps}.", steps=steps)
    return _("Better to hold that move back, and {steps}.", steps=steps)


class Comparison:
    """Holds losing moves from one position against a line that wins from there.

    The solver follows the line in outline, as if the move had been made first. The first landing
    that then meets an obstacle is what the move took away.
    """

    def __init__(self, position: Position, line: Sequence[Move]) -> None:
        self._layout = Layout(position)
        self._obstacles = Obstacles(self._layout)
        self._planned = landings(position, line)

    def blocked(self, step: Step) -> Work[Landing | None]:
        outline = self._after(step)
        for card, onto in self._until_made(step):
            if not onto or outline.stuck >> self._number(card) & 1:
                if self._obstacles.to(self._number(card, not onto), outline, 0):
                    return card, onto
                outline = outline.after(self._number(card, not onto))
                yield
        return None

    def cure(self, step: Step) -> Work[int]:
        """How many moves the line takes to do what the step makes impossible. 0 if not known."""
        blocked = yield from self.blocked(step)
        # Outlines do not see a blocked swap.
        swaps = [(claim.card, claim.place) for claim in obstacles(step, self._until_made(step))]
        return min(map(self._planned.index, [blocked] if blocked else swaps), default=-1) + 1

    def claims(self, step: Step) -> Work[list[Claim]]:
        """The cause, and what comes of it. No plan wins after the step, so none does without."""
        planned, never = self._until_made(step), []
        if blocked := (yield from self.blocked(step)):
            planned = [blocked] + planned[: planned.index(blocked)]
            if (yield from self._is_never_made(blocked, step)):
                never = [Claim(NEVER, step, *blocked)]
        causes = obstacles(step, planned[:1]) if blocked else []
        causes = causes or obstacles(step, planned) + stranded(step, self._planned)
        return ([cause] if (cause := strongest(causes)) else []) + never

    def _until_made(self, step: Step) -> list[Landing]:
        """The line, until it catches up with the step."""
        for index, (card, onto) in enumerate(self._planned):
            if card == step.card and (not onto or step.onto):
                return self._planned[:index]
        return self._planned

    def _number(self, card: Place, going_home: bool = False) -> int:
        """The solver's number for a card's first move, or for its going home."""
        before = self._layout.position.columns[: card[0]]
        return sum(map(len, before)) + len(before) + card[1] + 1 + going_home * self._layout.size

    def _after(self, step: Step) -> Outline:
        start, number = Outline.start(self._layout), self._number(step.card, not step.onto)
        return start.after(number) if not step.onto or start.stuck >> number & 1 else start

    def _is_never_made(self, landing: Landing, step: Step) -> Work[bool]:
        """Whether it is proved that after the step the card never lands so, nor goes home.

        As with a trap, some exit of the draft must come first, so only those need following.
        """
        wanted, home = self._number(landing[0], not landing[1]), self._number(landing[0], True)
        outlines = [self._after(step)]
        seen = {outlines[0].facts}
        for outline in outlines:
            draft = Draft(outline, self._obstacles)
            draft.add(1 << wanted)
            if wanted in draft.exits or home in draft.exits or len(seen) > _MOST_OUTLINES:
                return False
            for later in map(outline.after, draft.exits):
                if later.facts not in seen:
                    seen.add(later.facts)
                    outlines.append(later)
            yield
        return True
