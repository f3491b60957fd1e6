"""The moments that a review stops at: the move that lost, and tempting moves that would have."""

from ..hints.reasons.steps import BASE, Step, steps_of
from ..language import Sentence
from ..moves import HOME, Move
from ..position import Position
from ..solver import UNWINNABLE
from . import wording
from .arrangements import all_known
from .blame import BAD_LUCK, MISTAKE, Judgement, judge
from .conflicts import Comparison
from .effort import Effort, Searches
from .plans import after, candidates, in_sight, settles_something
from .reasons import Reason, named, parties, reason_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from .plans import Plan

_STEPS_NAMED = 3
_MOST_NEAR_MISSES = 6
_MOVES_COMPARED_A_NODE = 10
_NODES_FOR_NEAR_MISSES, _NODES_A_TEMPTATION = 30_000, 1_000


class Loss:
    """The move that lost, and all that can be said of it.

    `played`, `finding` and `evidence` give nothing away, and `gist` is the finding in four words.
    `reason` and `advice` are the answer.
    """

    def __init__(
        self,
        before: Position,
        move: Move,
        judgement: Judgement,
        reason: Reason | None,
        cured: bool,
    ) -> None:
        """It is `cured` if the better plan does what the move made impossible."""
        self.move = move
        self.judgement = judgement
        self.reason = reason
        card, place = parties(before, move)
        self.played = wording.played(card, place, move.target == HOME)
        self.finding = _finding(judgement)
        self.gist = _gist(judgement)
        self.evidence = _evidence(before, judgement)
        self.advice = _advice(before, move, judgement, cured)


class NearMiss:
    """In position `index` of a won game, a tempting `move` is proved to lose. `chosen` did not."""

    def __init__(
        self, index: int, before: Position, move: Move, chosen: Move, reason: Reason
    ) -> None:
        self.index = index
        self.move = move
        self.chosen = chosen
        self.reason = reason
        card, place = parties(before, move)
        self.warning = wording.tempting(card, place, move.target == HOME)
        self.praise = wording.chose(_step(before, steps_of(before, [chosen])[0]))


def examine_loss(
    before: Position, turn: "Plan", line: "Plan", searches: Searches | None = None
) -> "Generator[None, None, Loss]":
    """`turn` lost from a position that `line` wins."""
    conflict = yield from Comparison(before, line).conflict(turn[0])
    plans = yield from candidates(before, line, conflict.index + 1 if conflict else 0)
    # Automatic moves are safe, but those after a turned card depend on what it was.
    judgement = yield from judge(before, in_sight(before, turn), plans, line, searches)
    # The reason that the better plan answers comes first, unless the other is plainer to see.
    answered = yield from Comparison(before, judgement.line).conflict(turn[0])
    reasons = [reason_for(before, turn[0], found) for found in (answered, conflict) if found]
    reasons = [reason for reason in reasons if reason.concrete] or reasons
    cured = answered is not None and answered.index < len(judgement.better)
    return Loss(before, turn[0], judgement, reasons[0] if reasons else None, cured)


def find_near_misses(
    positions: list[Position],
    turns: "list[Plan]",
    found: list[NearMiss],
    searches: Searches | None = None,
) -> "Generator[None, None, None]":
    """Add a won game's near misses to `found`: one a position, and each temptation once."""
    effort = Effort(_NODES_FOR_NEAR_MISSES, searches)
    line = [move for turn in turns for move in turn]
    told: set[tuple[int, int]] = set()
    for index, position in enumerate(positions[:-1]):
        comparison = None
        for move in _temptations(position):
            if move == line[0] or _identity(position, move) in told:
                continue
            if effort.left <= 0 or len(found) == _MOST_NEAR_MISSES:
                return
            effort.left -= len(line) // _MOVES_COMPARED_A_NODE
            # A move that blocks no step of the player's own win is hardly worth a search.
            comparison = comparison or Comparison(position, line)
            if not (yield from comparison.blocked_step(move)):
                continue
            tempted = position.play(move)
            verdict = yield from effort.verdict(tempted, _NODES_A_TEMPTATION, with_line=False)
            if verdict == UNWINNABLE and (conflict := (yield from comparison.conflict(move))):
                reason = reason_for(position, move, conflict)
                found.append(NearMiss(index, position, move, line[0], reason))
                told.add(_identity(position, move))
                break
        del line[: len(turns[index])]
        yield


def _temptations(position: Position) -> list[Move]:
    """The moves that turn a card, send one home or fill an empty column."""
    return [
        move
        for move in position.moves()
        if (move.target == HOME or position.turns_a_card(move) or not position.columns[move.target])
        and settles_something(position, move)
    ]


def _identity(position: Position, move: Move) -> tuple[int, int]:
    """What makes a move the same temptation as one before, wherever its cards have gone since."""
    return position.lead(move), move.target == HOME


def _finding(judgement: Judgement) -> Sentence:
    if judgement.blame == BAD_LUCK:
        return wording.BAD_LUCK if judgement.tally.telling else wording.MAYBE_BAD_LUCK
    return wording.MISTAKE if judgement.blame == MISTAKE else wording.RISK


def _gist(judgement: Judgement) -> Sentence:
    unsure = judgement.blame == BAD_LUCK and not judgement.tally.telling
    return wording.MAYBE_IN_SHORT if unsure else wording.IN_SHORT[judgement.blame]


def _evidence(before: Position, judgement: Judgement) -> Sentence:
    tally = judgement.tally
    if all_known(before):
        return wording.ALL_KNOWN
    if judgement.blame != BAD_LUCK:
        return wording.compared(tally.ways, len(tally.lost), tally.ways - judgement.kept_by_better)
    if not tally.telling:
        return wording.TOO_FEW_WAYS
    if 4 * len(tally.kept) >= 3 * tally.ways:
        return wording.sound(tally.ways, len(tally.kept))
    return wording.NOTHING_SAFER


def _advice(before: Position, lost: Move, judgement: Judgement, cured: bool) -> Sentence:
    plan, steps = judgement.better, None
    for step in steps_of(before, plan[:_STEPS_NAMED]):
        steps = wording.then(steps, _step(before, step)) if steps else _step(before, step)
    assert steps
    if len(plan) > _STEPS_NAMED:
        steps = wording.and_more(steps, len(plan) - _STEPS_NAMED)
    if judgement.blame == BAD_LUCK:
        return wording.as_the_cards_lay(steps)
    leads = [after(before, plan[:index]).lead(move) for index, move in enumerate(plan)]
    if cured or before.lead(lost) in leads:
        return wording.better(steps)
    return wording.better_to_wait(steps)


def _step(before: Position, step: Step) -> Sentence:
    """Cards are named by where they lie before the plan, so that each keeps one name."""
    place = named(before, step.onto) if step.onto and step.onto[1] != BASE else None
    return wording.step(named(before, step.card), place, not step.onto)
