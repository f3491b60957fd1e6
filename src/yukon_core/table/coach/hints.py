"""Hint and Nudge: a winning plan where the solver knows one, and otherwise a fair one."""

from ...hints import fair_plan, is_spent
from ...language import Sentence
from ...position import Position
from ...protocol.hints import FairHintAnswer, HintAnswer
from ..play.notice import GOOD, PLAIN, Notice
from ..play.outlook import Outlook
from ..play.table import Table
from ..play.voice import Voice
from ..saves.preferences import Preferences
from ..saves.transcript import HINT
from . import wording
from .asking import Asker, Waiting
from .link import FAILED, OFF, SolverLink
from .pointing import Pointer
from .state import Activity, Coach

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...moves import Move

_THINKING_SECONDS = 4


class Finding(Waiting):
    """`in_full` is whether the player wants the hint, rather than a nudge."""

    def __init__(self, in_full: bool) -> None:
        self.in_full = in_full


class Nudging(Activity):
    """The goal stands alone, and Hint would add the move."""

    def __init__(
        self, hint: HintAnswer, pointer: Pointer, footnote: Sentence, actions: "Sequence[str]"
    ) -> None:
        self.hint = hint
        self.pointer = pointer
        self._footnote = footnote
        self._actions = actions
        self._tone = GOOD if hint.winning else PLAIN

    def notice(self) -> Notice:
        advice = self.pointer.advice
        marks = [(place, "named") for place in advice.nudge_places]
        return Notice(advice.nudge, self._tone, wording.NUDGE, self._actions, marks, self._footnote)


class Hinting(Nudging):
    """The move stands too, and a second press plays it."""

    def hint_kind(self) -> str:
        return "winning" if self.hint.winning else "fair"

    def notice(self) -> Notice:
        shown = self.pointer
        title = wording.WINNING_HINT if self.hint.winning else wording.FAIR_HINT
        return Notice(
            shown.text, self._tone, title, self._actions, shown.marks, self._footnote, shown.arrows
        )


class Hints:
    def __init__(
        self,
        coach: Coach,
        asker: Asker,
        link: SolverLink,
        table: Table,
        outlook: Outlook,
        preferences: Preferences,
        voice: Voice,
    ) -> None:
        self._coach = coach
        self._asker = asker
        self._link = link
        self._table = table
        self._outlook = outlook
        self._preferences = preferences
        self._voice = voice
        self._fair_plan: dict[Position, HintAnswer] = {}
        """What is left of the latest fair plan, at each position on its way."""
        self._last_shown: Pointer | None = None
        self._told_of_failure = False

    def press(self) -> None:
        activity = self._coach.activity
        if isinstance(activity, Hinting) and self._voice.remark:
            self._coach.begin(activity)  # A hint that is out of sight is not played unread.
        elif isinstance(activity, Hinting):
            self._play(activity.pointer.moves)
        elif isinstance(activity, Nudging):
            self._show(activity.hint, in_full=True)
        else:
            self._find(in_full=True)

    def nudge(self) -> None:
        self._find(in_full=False)

    def _play(self, moves: "list[Move]") -> None:
        if len(moves) == 1 or self._preferences["auto_home"]:
            self._table.play(moves[0], HINT)
        else:
            self._table.play_turn(moves, HINT)

    def _find(self, in_full: bool) -> None:
        position, activity = self._table.game.position, self._coach.activity
        fair_only = self._preferences["fair_hints_only"]
        can_ask = self._link.state not in (OFF, FAILED)
        rest = self._fair_plan.get(position, HintAnswer(()))
        # A plan that was made without the solver gives way once it can be asked.
        outdated = can_ask and not fair_only and not rest.verdict
        if position.won:
            return
        if isinstance(activity, Finding):
            activity.in_full = in_full
        elif not outdated and not is_spent(position, rest.moves):
            self._show(rest, in_full)
        elif can_ask:
            self._ask(FairHintAnswer if fair_only else HintAnswer, Finding(in_full))
        else:
            self._think_here(Finding(in_full))

    def _ask(self, kind: "type[HintAnswer]", finding: Finding) -> None:
        def answered(hint: HintAnswer | None) -> None:
            if hint:
                self._show(hint, finding.in_full)
            else:
                self._think_here(finding)

        self._asker.ask(kind, _THINKING_SECONDS, answered, finding)

    def _think_here(self, finding: Finding) -> None:
        work = fair_plan(self._table.game.position, quick=True)
        self._asker.think_here(
            work, lambda plan: self._show(HintAnswer(plan), finding.in_full), finding
        )

    def _show(self, hint: HintAnswer, in_full: bool) -> None:
        game, coach = self._table.game, self._coach
        if hint.verdict:
            coach.learn(hint.verdict)
        remedies = coach.remedies if game.move_count else ()
        no_win = wording.no_win_left(hint.verdict) if hint.lost else None
        if hint.moves:
            self._keep_to(hint)
            pointer = Pointer(game.position, hint, self._last_shown)
            if in_full:
                self._last_shown = pointer
            footnote = no_win or self._footnote(in_full)
            kind = Hinting if in_full else Nudging
            coach.begin(kind(hint, pointer, footnote, remedies if no_win else ()))
        elif self._outlook.dead_end:
            coach.tell(self._outlook.dead_end_notice(remedies))
        else:
            coach.tell(Notice(wording.NO_HINT, actions=remedies, footnote=no_win))

    def _keep_to(self, hint: HintAnswer) -> None:
        position, self._fair_plan = self._table.game.position, {}
        for index, move in enumerate(() if hint.winning else hint.moves):
            self._fair_plan[position] = HintAnswer(hint.moves[index:], hint.verdict)
            position = position.play(move)

    def _footnote(self, in_full: bool) -> Sentence:
        if self._link.state == FAILED and not self._told_of_failure:
            self._told_of_failure = True
            return wording.SOLVER_FAILED
        return wording.PRESS_AGAIN if in_full else wording.PRESS_FOR_MOVE
