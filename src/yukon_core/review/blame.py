"""A mistake, a risk or bad luck?

The solver sees the face-down cards and the player did not. So the move is judged on other ways
that they could have lain, and blamed only if another plan does clearly better on the same ones.
Whatever the solver leaves undecided counts for the player.
"""

from ..habits import plan_to_turn
from ..hints import safe_moves
from ..language import Sentence, _, ngettext, paragraph
from ..moves import Move
from ..plans.lines import after, in_sight, is_swap, trimmed
from ..position import Position
from ..solver import UNKNOWN, UNWINNABLE, WINNABLE
from ..types import Iterator, Plan, Work
from .timeline import Effort

MISTAKE, RISK, BAD_LUCK = "mistake", "risk", "bad luck"

_WAYS = 20
"""Winnable ways to try. A close call gets as many again."""
_FEWEST_WAYS = 5
_MOST_CARDS_TRIED_EVERY_WAY = 4
_NODES_FOR_THE_MOVE, _NODES_FOR_PLANS = 9_000, 7_000
_NODES_A_WAY, _NODES_FOR_THE_REAL_CARDS = 400, 1_000
_MOST_SHUFFLES = 400
_LONGEST_CURE = 4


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
        self, blame: str, tally: Tally, better: Plan, line: Plan, kept_by_better: int = 0
    ) -> None:
        self.blame = blame
        self.tally = tally
        self.better = better
        self.line = line
        self.kept_by_better = kept_by_better

    def finding(self) -> Sentence:
        if self.blame != BAD_LUCK:
            return _("That was a mistake.") if self.blame == MISTAKE else _("That was a risk.")
        if self.tally.telling:
            return _("That one move was bad luck.")
        return _("That one move was perhaps bad luck.")

    def evidence(self, before: Position) -> Sentence:
        tally, ways = self.tally, self.tally.ways
        if all_known(before):
            return _("No face-down card had any part in it.")
        tried = ngettext(
            "The coach shuffled the face-down cards into {count} game that can be won.",
            "The coach shuffled the face-down cards into {count} games that can be won.",
            ways,
        )
        if self.blame != BAD_LUCK:
            return paragraph(
                [tried, _loses(ways, len(tally.lost)), _saves(ways, self.kept_by_better)]
            )
        if not tally.telling:
            return _("The coach could not test the move well enough to fault it.")
        if 4 * len(tally.kept) < 3 * ways:
            return _("The coach found no clearly safer plan that wins.")
        return paragraph([tried, _keeps(ways, len(tally.kept))])


def judge(before: Position, played: Plan, plans: list[Plan], line: Plan) -> Work[Judgement]:
    """Weigh the moves that lost against `plans`, one of which opens the winning `line`."""
    tally = yield from _try_the_move(before, played, Effort(_NODES_FOR_THE_MOVE))
    ways, lost = tally.ways, len(tally.lost)
    # To do clearly better is to save a quarter of the ways, or any at all if the move loses all.
    may_lose = lost - (1 if lost == ways else (ways + 3) // 4) if tally.telling else -1
    effort = Effort(_NODES_FOR_PLANS)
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


def _try_the_move(before: Position, played: Plan, effort: Effort) -> Work[Tally]:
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


def _win_after(before: Position, plan: Plan, line: Plan, effort: Effort) -> Work[Plan]:
    """A line that opens with the plan and wins with the real cards, if one is found."""
    if line[: len(plan)] == plan:
        return line
    nodes = _NODES_FOR_THE_REAL_CARDS * before.variant.decks
    verdict = yield from effort.verdict(after(before, plan), nodes)
    return plan + effort.line if verdict == WINNABLE else ()


def _losses(tally: Tally, plan: Plan, may_lose: int, effort: Effort) -> Work[int]:
    """The ways that a plan is not seen to keep, counted until they are too many."""
    losses = 0
    for way in tally.lost + tally.undecided + tally.kept:
        if losses > may_lose:
            break
        losses += (yield from _glance(after(way, plan), effort)) != WINNABLE
    return losses


def _glance(way: Position, effort: Effort) -> Work[str]:
    return effort.verdict(way, _NODES_A_WAY * way.variant.decks)


def all_known(position: Position) -> bool:
    """A lone face-down card can only be the one that is missing."""
    return sum(position.hidden) <= 1


def arrangements(position: Position) -> Iterator[Position]:
    """The position with its face-down cards dealt afresh, no way twice.

    They are sorted before they are shuffled, so the way that they really lie has no say.
    """
    columns = list(zip(position.columns, position.hidden))
    cards = sorted([card for column, down in columns for card in column[:down]])
    seed, seen = 1, set()
    for _n in range(_MOST_SHUFFLES):
        for last in range(len(cards) - 1, 0, -1):
            seed = seed * 48271 % 2_147_483_647
            other = seed % (last + 1)
            cards[last], cards[other] = cards[other], cards[last]
        if bytes(cards) not in seen:
            seen.add(bytes(cards))
            pack = cards[:]
            dealt = [tuple([pack.pop() for _n in range(down)]) + up[down:] for up, down in columns]
            yield Position(position.variant, tuple(dealt), position.hidden, position.foundations)


def settles_something(position: Position, move: Move) -> bool:
    """A swap, or a card that is safe to send home, keeps the win and only puts the choice off."""
    if position.turns_a_card(move):
        return True
    return not is_swap(position, move) and move not in safe_moves(position)


def candidates(position: Position, line: Plan, cure: int) -> Work[list[Plan]]:
    """Plans worth comparing, the easiest to learn from first. One opens the winning `line`.

    That line's first `cure` moves do what the losing move made impossible. Each plan stops at the
    first card that it turns, so that it can be played however the face-down cards lie.
    """
    curing = line[:cure] if cure <= len(in_sight(position, line)) else ()
    direct = yield from trimmed(position, curing)
    opening = _opening(position, line)
    plans: list[Plan] = [(move,) for move in position.moves() if position.turns_a_card(move)]
    plans += [plan for plan in (direct, curing) if _ends_by_settling(position, plan)]
    hinted = (yield from plan_to_turn(position)) if any(position.hidden) else ()
    plans += [hinted, (yield from trimmed(position, opening)), opening]
    ranks = [
        (plan != direct or len(plan) > _LONGEST_CURE, len(plan), plans.index(plan))
        for plan in set(plans)
        if plan
    ]
    return [plans[rank[-1]] for rank in sorted(ranks)]


def _ends_by_settling(position: Position, plan: Plan) -> bool:
    return bool(plan) and settles_something(after(position, plan[:-1]), plan[-1])


def _opening(position: Position, line: Plan) -> Plan:
    """A line as far as its first turned card or, with none to turn, its first real choice."""
    if not any(position.hidden):
        for index, move in enumerate(line):
            if settles_something(position, move):
                return line[: index + 1]
            position = position.play(move)
        return line
    return in_sight(position, line)


def _loses(ways: int, lost: int) -> Sentence:
    if lost == ways:
        return ngettext("That move loses it.", "That move loses them all.", ways)
    return ngettext("That move loses {count} of them.", "That move loses {count} of them.", lost)


def _saves(ways: int, kept: int) -> Sentence:
    if kept == ways:
        return _("A better plan loses none.")
    return ngettext(
        "A better plan loses {count} at most.", "A better plan loses {count} at most.", ways - kept
    )


def _keeps(ways: int, kept: int) -> Sentence:
    if kept == ways:
        return _("The same move would have won in all of those.")
    return ngettext(
        "The same move would have won in {count} of those.",
        "The same move would have won in {count} of those.",
        kept,
    )
