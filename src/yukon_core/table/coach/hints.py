"""Hint and Nudge: a winning plan where the solver knows one, and otherwise a fair one."""

from ...hints import fair_plan, is_spent
from ...language import Sentence
from ...position import Position
from ...protocol.hints import FairHintAnswer, HintAnswer
from ..play.notice import GOOD, PLAIN, REFUSAL, Notice
from ..play.outlook import Outlook
from ..play.table import Table
from ..play.voice import Voice
from ..saves.preferences import Preferences
from ..saves.transcript import HINT
from . import wording
from .asking import Asker, Waiting
from .link import FAILED, OFF, SolverLink
from .pointing import Pointer
from .rehearsal import Rehearsal
from .state import Activity, Coach

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...moves import Move
    from ..play.places import Mark

_THINKING_SECONDS = 4
_TIMES_TOLD = "times_told_to_press_again"
_TIMES_TO_TELL = 3


class Finding(Waiting):
    """`in_full` is whether the player wants the hint, rather than a nudge."""

    def __init__(self, in_full: bool) -> None:
        self.in_full = in_full


class Nudging(Activity):
    """The goal stands alone, and Hint would add the move."""

    def __init__(
        self,
        hint: HintAnswer,
        pointer: Pointer,
        footnote: Sentence | None,
        remedies: "Sequence[str]",
    ) -> None:
        self.hint = hint
        self.pointer = pointer
        self.remedies = remedies
        self._footnote = footnote
        self._tone = GOOD if hint.winning else PLAIN

    def notice(self) -> Notice:
        advice = self.pointer.advice
        marks = [(place, "named") for place in advice.nudge_places]
        return Notice(advice.nudge, self._tone, wording.NUDGE, self.remedies, marks, self._footnote)


class Hinting(Nudging):
    """The move stands, and a second press plays it."""

    def hint_kind(self) -> str:
        return "winning" if self.hint.winning else "fair"

    def notice(self) -> Notice:
        shown = self.pointer
        return self._notice(_title(self.hint), shown.instruction, shown.marks, ["why"])

    def _notice(
        self, title: Sentence | None, text: Sentence, marks: "list[Mark]", actions: list[str]
    ) -> Notice:
        actions = actions + list(self.remedies)
        return Notice(text, self._tone, title, actions, marks, self._footnote, self.pointer.arrows)


class Explaining(Hinting):
    """The hint stands with its reason."""

    @property
    def has_plan(self) -> bool:
        """Whether there is more to it than the moves that it asks for."""
        return len(self.pointer.plan) > len(self.pointer.moves)

    def notice(self) -> Notice:
        shown = self.pointer
        return self._notice(
            None, shown.reason, shown.reason_marks, ["plan"] if self.has_plan else []
        )


def _title(hint: HintAnswer) -> Sentence:
    return wording.WINNING_HINT if hint.winning else wording.FAIR_HINT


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
        rehearsal: Rehearsal,
    ) -> None:
        self._coach = coach
        self._asker = asker
        self._link = link
        self._table = table
        self._outlook = outlook
        self._preferences = preferences
        self._voice = voice
        self._rehearsal = rehearsal
        self._fair_plan: dict[Position, HintAnswer] = {}
        """What is left of the latest fair plan, at each position on its way."""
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

    def explain(self) -> None:
        """Why? gives the reason and goes on to the plan. Asked again, it shows the plan at once."""
        asked = self._coach.activity
        if not isinstance(asked, Hinting):
            self._voice.say(Notice(wording.NOTHING_TO_EXPLAIN, REFUSAL))
            return
        no_win = wording.no_win_left(asked.hint.verdict) if asked.hint.lost else None
        explaining = Explaining(asked.hint, asked.pointer, no_win, asked.remedies)
        again = isinstance(asked, Explaining) and explaining.has_plan
        self._coach.begin(explaining, aloud=not again)
        if explaining.has_plan:
            self._rehearsal.start(asked.pointer.plan, None if again else explaining.notice())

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
            pointer = Pointer(game.position, hint)
            footnote = (
                self._footnote(hint, pointer) if in_full else no_win or wording.PRESS_FOR_MOVE
            )
            kind = Hinting if in_full else Nudging
            coach.begin(kind(hint, pointer, footnote, remedies if no_win else ()))
        elif self._outlook.dead_end:
            coach.tell(self._outlook.dead_end_notice())
        else:
            coach.tell(Notice(wording.NO_HINT, actions=remedies, footnote=no_win))

    def _keep_to(self, hint: HintAnswer) -> None:
        position, self._fair_plan = self._table.game.position, {}
        for index, move in enumerate(() if hint.winning else hint.moves):
            self._fair_plan[position] = HintAnswer(hint.moves[index:], hint.verdict)
            position = position.play(move)

    def _footnote(self, hint: HintAnswer, pointer: Pointer) -> Sentence | None:
        """What does not fit beside a long move waits for a shorter one. A loss is always told."""

        def fits(footnote: Sentence) -> bool:
            return wording.is_short(_title(hint), pointer.instruction, footnote)

        if hint.lost:
            no_win = wording.no_win_left(hint.verdict)
            return no_win if fits(no_win) else wording.NO_WIN_IN_SHORT
        if self._link.state == FAILED and not self._told_of_failure and fits(wording.SOLVER_FAILED):
            self._told_of_failure = True
            return wording.SOLVER_FAILED
        times = self._preferences[_TIMES_TOLD]
        if times < _TIMES_TO_TELL and fits(wording.PRESS_AGAIN):
            self._preferences.choose(_TIMES_TOLD, times + 1)
            return wording.PRESS_AGAIN
        return None
