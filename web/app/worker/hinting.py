"""Winning hints: one short plan at a time, each with a goal, and each known to keep the win."""

from collections.abc import Sequence

from app.types import Work
from app.worker.answers import FinishAnswer, HintAnswer, OwnGameAnswer
from app.worker.findings import Findings, FollowedGame, verdict
from app.worker.protocol import UNSURE, YES
from yukon_core.hints import fair_plan, is_spent, safe_moves
from yukon_core.hints.advice import HORIZON, obvious_moves
from yukon_core.moves import HOME, Move
from yukon_core.plans.lines import after, carried_over, trimmed
from yukon_core.position import Position
from yukon_core.types import Plan

_GLANCE_SECONDS = 0.1


class Guide:
    """Every plan ends by turning a card or sending one home, so following them cannot loop."""

    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._rest_of_plan: dict[Position, Plan] = {}

    def hint(self, position: Position) -> Work[HintAnswer]:
        """What to play next in a position that is known to be winnable."""
        plan = self.standing_plan(position)
        if is_spent(position, plan):
            plan = yield from self._choose(position)
            yield
            self.keep_to(position, plan)
        losing = yield from self._losing_move(position, plan)
        return HintAnswer(plan, YES, losing)

    def standing_plan(self, position: Position) -> Plan:
        return self._rest_of_plan.get(position, ())

    def keep_to(self, position: Position, plan: Plan) -> None:
        """Give this plan from now on. It must end in a position known to be winnable."""
        here = position
        for index, move in enumerate(plan):
            self._rest_of_plan[here] = plan[index:]
            here = here.play(move)
        self._findings.learn(position, list(plan) + self._findings.line(here))

    def _losing_move(self, position: Position, plan: Plan) -> Work[Move | None]:
        """The most obvious move, if the plan passes it over and a glance proves that it loses.

        With several decks a glance proves no loss, so none is spent.
        """
        obvious = tuple(obvious_moves(position)[:1])
        if position.variant.decks > 1 or obvious in ((), plan[:1]) or safe_moves(position):
            return None
        return obvious[0] if (yield from self._keeps_the_win(position, obvious)) is False else None

    def _choose(self, position: Position) -> Work[Plan]:
        """What a good player would do, or else as little of the solver's line as will serve."""
        fair = yield from fair_plan(position, quick=True)
        if fair and (yield from self._keeps_the_win(position, fair)):
            return fair
        openings = _openings(position, self._findings.line(position))
        for opening in openings:
            plan = yield from trimmed(position, opening)
            if len(plan) <= HORIZON and (yield from self._keeps_the_win(position, plan)):
                return plan
        return openings[-1]

    def _keeps_the_win(self, position: Position, plan: Plan) -> Work[bool | None]:
        findings, later = self._findings, after(position, plan)
        if findings.winnable(later) is None:
            yield
            if line := carried_over(position, findings.line(position), plan):
                yield
                findings.learn(later, line)
        return (yield from findings.search(later, _GLANCE_SECONDS))


def best_hint(followed: FollowedGame, guide: Guide, seconds: float) -> Work[HintAnswer]:
    position, found = followed.game.position, (yield from verdict(followed, seconds)).verdict
    if found == YES and not position.won:
        return (yield from guide.hint(position))
    hint = yield from fair_hint(position, found)
    if found == UNSURE and _is_known_to_lose(followed.findings, position, hint.moves):
        return (yield from _other_hint(followed.findings, position))
    return hint


def _is_known_to_lose(findings: Findings, position: Position, plan: Sequence[Move]) -> bool:
    for move in plan:
        position = position.play(move)
        if findings.winnable(position) is False:
            return True
    return False


def _other_hint(findings: Findings, position: Position) -> Work[HintAnswer]:
    """The shortest plan in sight that keeps clear of all that is proved lost."""
    plans = []
    for move in position.moves():
        ends = position.turns_a_card(move) or move.target == HOME
        rest = () if ends else (yield from fair_plan(position.play(move), quick=True))
        if (ends or rest) and not _is_known_to_lose(findings, position, (move,) + rest):
            plans.append((move,) + rest)
    return HintAnswer(min(plans, key=len, default=()), UNSURE)


def fair_hint(position: Position, found: str = "") -> Work[HintAnswer]:
    return HintAnswer((yield from fair_plan(position)), found)


def finish(followed: FollowedGame, seconds: float) -> Work[FinishAnswer]:
    winnable = yield from followed.decide(followed.game.cursor, seconds)
    return FinishAnswer(followed.findings.line(followed.game.position) if winnable else ())


def _openings(position: Position, line: list[Move]) -> list[Plan]:
    """A winning line as far as its first turned card, and then as far as its first progress."""
    to_home: list[Plan] = []
    for count, move in enumerate(line, 1):
        if position.turns_a_card(move):
            return [tuple(line[:count])] + to_home
        if move.target == HOME and not to_home:
            to_home = [tuple(line[:count])]
        if to_home and (count >= HORIZON or not any(position.hidden)):
            break
        position = position.play(move)
    return to_home


def own_game(position: Position) -> Work[OwnGameAnswer]:
    moves = 0
    while not position.won:
        plan = yield from fair_plan(position)
        if not plan:
            return OwnGameAnswer(0)
        position, moves = after(position, plan), moves + len(plan)
    return OwnGameAnswer(moves)
