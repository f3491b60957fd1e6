"""Hint and Nudge: a winning plan where the solver knows one, and otherwise a fair one."""

from collections.abc import Sequence

from app.coach.coach import PAUSE, WORK, Activity, Coach, Waiting
from app.coach.preview import PRESS_AGAIN, Guidance, Preview, is_short
from app.coach.workers import FAILED, LOADING, OFF
from app.play.messages import GOOD, PLAIN, Message
from app.storage.saved_game import HINT
from app.types import Mark
from app.worker.answers import FairHintAnswer, HintAnswer
from app.worker.protocol import NEVER, UNSURE
from yukon_core.hints import fair_plan, is_spent
from yukon_core.language import Sentence, _
from yukon_core.moves import Move
from yukon_core.position import Position

_THINKING_SECONDS, _SECONDS_TO_THINK_AGAIN = 4, 0.5
_SECONDS_FOR_LOADING = 3
_TIMES_TOLD = "times_told_to_press_again"
_TIMES_TO_TELL = 3

# Translators: a title. Such a hint comes from the solver, and leads to a win.
WINNING_HINT = _("Winning hint.")
# Translators: a title. Such a hint uses only the face-up cards.
FAIR_HINT = _("Fair hint.")
PRESS_FOR_MOVE = _("Press Hint to see the move.")
NO_WIN_LEFT = _("But this game cannot be won from here.")
NO_WIN_IN_SHORT = _("No win is left.")
NO_HINT = _("No move was found that turns a card up or sends one home.")
SOLVER_FAILED = _("Only fair hints for now.")


class Finding(Waiting):
    """`in_full` is whether the player wants the hint, rather than a nudge."""

    def __init__(self, in_full: bool) -> None:
        self.in_full = in_full


class Nudging(Activity):
    """The goal stands alone, and Hint would add the move."""

    def __init__(
        self,
        hint: HintAnswer,
        guidance: Guidance,
        footnote: Sentence | None,
        remedies: Sequence[str],
    ) -> None:
        self.hint = hint
        self.guidance = guidance
        self.remedies = remedies
        self._footnote = footnote
        self._tone = GOOD if hint.winning else PLAIN

    def message(self) -> Message:
        advice = self.guidance.advice
        marks = [(place, "named") for place in advice.nudge_places]
        return Message(advice.nudge, self._tone, _("Nudge."), self.remedies, marks, self._footnote)


class Hinting(Nudging):
    """The move stands, and a second press plays it."""

    def hint_kind(self) -> str:
        return "winning" if self.hint.winning else "fair"

    def message(self) -> Message:
        shown = self.guidance
        actions = ["why"] * shown.advice.has_reason
        return self._told(_title(self.hint), shown.instruction, shown.marks, actions)

    def _told(
        self, title: Sentence | None, text: Sentence, marks: list[Mark], actions: list[str]
    ) -> Message:
        actions = actions + list(self.remedies)
        return Message(
            text, self._tone, title, actions, marks, self._footnote, self.guidance.arrows
        )


class Explaining(Hinting):
    """The hint stands with its reason."""

    @property
    def has_plan(self) -> bool:
        """Whether there is more to it than the moves that it asks for."""
        return len(self.guidance.plan) > len(self.guidance.moves)

    def message(self) -> Message:
        shown = self.guidance
        return self._told(None, shown.reason, shown.reason_marks, ["plan"] if self.has_plan else [])


def _title(hint: HintAnswer) -> Sentence:
    return WINNING_HINT if hint.winning else FAIR_HINT


class Hints:
    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._fair_plan: dict[Position, HintAnswer] = {}
        """What is left of the latest fair plan, at each position on its way."""
        self._told_of_failure = self._has_waited = False

    def press(self) -> None:
        activity = self._coach.activity
        if isinstance(activity, Hinting) and self._coach.messages.passing:
            self._coach.begin(activity)  # A hint that is out of sight is not played unread.
        elif isinstance(activity, Hinting):
            self._play(activity.guidance.moves)
        elif isinstance(activity, Nudging):
            self._show(activity.hint, in_full=True)
        else:
            self._find(in_full=True)

    def nudge(self) -> None:
        self._find(in_full=False)

    def explain(self) -> None:
        """Why? gives the reason and goes on to the plan. Asked again, it shows the plan at once."""
        asked = self._coach.activity
        assert isinstance(asked, Hinting)
        no_win = no_win_left(asked.hint.verdict) if asked.hint.lost else None
        explaining = Explaining(asked.hint, asked.guidance, no_win, asked.remedies)
        again = isinstance(asked, Explaining) and explaining.has_plan
        self._coach.begin(explaining, aloud=not again)
        if explaining.has_plan:
            Preview(self._coach, asked.guidance.plan, None if again else explaining.message())

    def _play(self, moves: list[Move]) -> None:
        if len(moves) == 1 or self._coach.preferences["auto_home"]:
            self._coach.stage.play(moves[0], HINT)
        else:
            self._coach.stage.play_turn(moves, HINT)

    def _find(self, in_full: bool) -> None:
        coach = self._coach
        position, state = coach.stage.position, coach.workers.state
        # A fair hint could advise the very move that the player has been told loses.
        fair_only = coach.preferences["fair_hints_only"] and position not in coach.turning_points
        can_ask = state not in (OFF, FAILED) and not (state == LOADING and self._has_waited)
        rest = self._fair_plan.get(position)
        rest = rest if rest and not is_spent(position, rest.moves) else None
        if isinstance(coach.activity, Finding):
            coach.activity.in_full = in_full
        elif rest and (rest.lost or fair_only or not can_ask):
            self._show(rest, in_full)
        elif can_ask:
            self._ask(FairHintAnswer if fair_only else HintAnswer, Finding(in_full), rest)
        else:
            self._think_here(Finding(in_full))

    def _ask(self, kind: type[HintAnswer], finding: Finding, rest: HintAnswer | None) -> None:
        """The `rest` of a fair plan gives way to whatever has been proved since it was made."""
        coach = self._coach

        def answered(hint: HintAnswer | None) -> None:
            if not hint:
                self._think_here(finding)
            else:
                self._show(hint, finding.in_full)

        def stop_waiting() -> None:
            if coach.workers.state == LOADING:
                self._has_waited = True
                self._think_here(finding)

        coach.wait(finding)
        coach.scheduler.after(PAUSE, _SECONDS_FOR_LOADING, stop_waiting)
        was_unsure = rest and rest.verdict == UNSURE
        coach.ask(kind, _SECONDS_TO_THINK_AGAIN if was_unsure else _THINKING_SECONDS, answered)

    def _think_here(self, finding: Finding) -> None:
        coach = self._coach
        coach.wait(finding)
        work = fair_plan(coach.stage.position, quick=True)
        coach.scheduler.run(WORK, work, lambda plan: self._show(HintAnswer(plan), finding.in_full))

    def _show(self, hint: HintAnswer, in_full: bool) -> None:
        coach = self._coach
        if hint.verdict:
            coach.learn(hint.verdict)
        no_win = no_win_left(hint.verdict) if hint.lost else None
        if hint.moves:
            self._keep_to(hint)
            guidance = Guidance(coach.stage.position, hint)
            remedies = coach.remedies if no_win else ()
            if in_full:
                coach.begin(Hinting(hint, guidance, self._footnote(hint, guidance), remedies))
            else:
                coach.begin(Nudging(hint, guidance, no_win or PRESS_FOR_MOVE, remedies))
        elif coach.is_at_a_dead_end:
            coach.tell(coach.endgame.dead_end_message())
        else:
            coach.tell(Message(NO_HINT, actions=coach.remedies, footnote=no_win))

    def _keep_to(self, hint: HintAnswer) -> None:
        position, self._fair_plan = self._coach.stage.position, {}
        for index, move in enumerate(() if hint.winning else hint.moves):
            self._fair_plan[position] = HintAnswer(hint.moves[index:], hint.verdict)
            position = position.play(move)

    def _footnote(self, hint: HintAnswer, guidance: Guidance) -> Sentence | None:
        """What does not fit beside a long move waits for a shorter one. A loss is always told."""

        def fits(footnote: Sentence) -> bool:
            return is_short(_title(hint), guidance.instruction, footnote)

        if hint.lost:
            no_win = no_win_left(hint.verdict)
            return no_win if fits(no_win) else NO_WIN_IN_SHORT
        has_failed, preferences = self._coach.workers.state == FAILED, self._coach.preferences
        if has_failed and not self._told_of_failure and fits(SOLVER_FAILED):
            self._told_of_failure = True
            return SOLVER_FAILED
        times = preferences[_TIMES_TOLD]
        if times < _TIMES_TO_TELL and fits(PRESS_AGAIN):
            preferences.choose(_TIMES_TOLD, times + 1)
            return PRESS_AGAIN
        return None


def no_win_left(verdict: str) -> Sentence:
    return _("But this deal never could be won.") if verdict == NEVER else NO_WIN_LEFT
