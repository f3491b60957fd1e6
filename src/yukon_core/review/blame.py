"""A mistake, a risk or bad luck?

The solver sees the face-down cards and the player did not. So the move is judged on other ways
that they could have lain, and blamed only if another plan does clearly better on the same ones.
Whatever the solver leaves undecided counts for the player.
"""

from ..position import Position
from ..solver import UNKNOWN, UNWINNABLE, WINNABLE
from .arrangements import all_known, arrangements
from .effort import Effort, Searches
from .plans import after

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from .plans import Plan

MISTAKE, RISK, BAD_LUCK = "mistake", "risk", "bad luck"

_WAYS = 20
"""Winnable ways to try. A close call gets as many again."""
_FEWEST_WAYS = 5
_MOST_CARDS_TRIED_EVERY_WAY = 4
_NODES_FOR_THE_MOVE, _NODES_FOR_PLANS = 9_000, 7_000
_NODES_A_WAY, _NODES_FOR_THE_REAL_CARDS = 400, 1_000


class Tally:
    """Winnable ways that the face-down cards could lie, by what the move does to each.

    They are `telling` if there are enough of them to judge by, or no others.
    """

    def __init__(self) -> None:
        self.lost: list[Position] = []
        self.undecided: list[Position] = []
        self.kept: list[Position] = []
        self.telling = False

    @property
    def ways(self) -> int:
        return len(self.lost) + len(self.undecided) + len(self.kept)


class Judgement:
    """`better` opens `line`, which wins with the real cards.

    Where there is blame, it keeps `kept_by_better` of the tally's ways.
    """

    def __init__(
        self, blame: str, tally: Tally, better: "Plan", line: "Plan", kept_by_better: int = 0
    ) -> None:
        self.blame = blame
        self.tally = tally
        self.better = better
        self.line = line
        self.kept_by_better = kept_by_better


def judge(
    before: Position,
    played: "Plan",
    plans: "list[Plan]",
    line: "Plan",
    searches: Searches | None = None,
) -> "Generator[None, None, Judgement]":
    """Weigh the moves that lost against `plans`, one of which opens the winning `line`."""
    tally = yield from _try_the_move(before, played, Effort(_NODES_FOR_THE_MOVE, searches))
    ways, lost = tally.ways, len(tally.lost)
    # To do clearly better is to save a quarter of the ways, or any at all if the move loses all.
    may_lose = lost - (1 if lost == ways else (ways + 3) // 4) if tally.telling else -1
    effort = Effort(_NODES_FOR_PLANS, searches)
    judgement = None
    for plan in plans:
        if judgement and (may_lose < 0 or effort.left <= 0):
            break
        win = yield from _win_after(before, plan, line, effort)
        if not win:
            continue
        judgement = judgement or Judgement(BAD_LUCK, tally, plan, win)
        losses = 0 if all_known(before) else (yield from _losses(tally, plan, may_lose, effort))
        if losses <= may_lose:
            blame = MISTAKE if 5 * lost >= 4 * ways else RISK
            judgement = Judgement(blame, tally, plan, win, ways - losses)
            # A later plan is longer, and has to earn its length.
            may_lose = losses - 1 - ways // 5
    assert judgement
    return judgement


def _try_the_move(
    before: Position, played: "Plan", effort: Effort
) -> "Generator[None, None, Tally]":
    tally = Tally()
    if all_known(before):
        tally.lost, tally.telling = [before], True
        return tally
    none_missed = sum(before.hidden) <= _MOST_CARDS_TRIED_EVERY_WAY
    for way in arrangements(before):
        verdict = yield from _glance(after(way, played), effort)
        at_first = WINNABLE if verdict == WINNABLE else (yield from _glance(way, effort))
        if at_first == WINNABLE:
            fates = {WINNABLE: tally.kept, UNKNOWN: tally.undecided, UNWINNABLE: tally.lost}
            fates[verdict].append(way)
        ways, lost = tally.ways, len(tally.lost)
        clear_cut = 10 * lost <= ways or lost == ways
        none_missed = none_missed and UNKNOWN not in (verdict, at_first) and effort.left > 0
        if effort.left <= 0 or ways == 2 * _WAYS or (ways == _WAYS and clear_cut):
            break
    tally.telling = none_missed or len(tally.lost + tally.kept) >= _FEWEST_WAYS
    return tally


def _win_after(
    before: Position, plan: "Plan", line: "Plan", effort: Effort
) -> "Generator[None, None, Plan]":
    """A line that opens with the plan and wins with the real cards, if one is found."""
    if line[: len(plan)] == plan:
        return line
    nodes = _NODES_FOR_THE_REAL_CARDS * before.variant.decks
    verdict = yield from effort.verdict(after(before, plan), nodes)
    return plan + effort.line if verdict == WINNABLE else ()


def _losses(
    tally: Tally, plan: "Plan", may_lose: int, effort: Effort
) -> "Generator[None, None, int]":
    """The ways that a plan is not seen to keep, counted until they are too many."""
    losses = 0
    for way in tally.lost + tally.undecided + tally.kept:
        if losses > may_lose:
            break
        losses += (yield from _glance(after(way, plan), effort)) != WINNABLE
    return losses


def _glance(way: Position, effort: Effort) -> "Generator[None, None, str]":
    return effort.verdict(way, _NODES_A_WAY * way.variant.decks, with_line=False)
