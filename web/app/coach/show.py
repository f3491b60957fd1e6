"""“Watch the coach”: the coach plays the rest, a move at a time, each shown before it is made."""

from app.coach.coach import PAUSE, Coach, Waiting
from app.coach.preview import Guidance
from app.play.messages import GOOD, Message
from app.storage.saved_game import SOLVER
from app.worker.answers import HintAnswer
from yukon_core.language import _

_THINKING_SECONDS = 10
_GLANCE_SECONDS = 0.4
_READING_PACE = 30
"""Letters a second: a longer reason stands for longer."""

NOTHING_TO_SHOW = _("There is no win to show: this game cannot be won from here.")
NO_WIN_FOUND = _("The coach found no win to show from here, though there may be one.")


class Showing(Waiting):
    """`guidance` shows what is about to be played. It is None while the solver looks for that."""

    def __init__(self, paused: bool, guidance: Guidance | None = None) -> None:
        self.paused = paused
        self.guidance = guidance

    def message(self) -> Message:
        if shown := self.guidance:
            return Message(shown.reason, GOOD, marks=shown.reason_marks, arrows=shown.arrows)
        return super().message()

    def controls(self) -> list[str]:
        return ["resume" if self.paused else "pause", "step", "take-over"]


class Show:
    def __init__(self, coach: Coach) -> None:
        self._coach = coach

    def start(self) -> None:
        self._ask(paused=False, last=None)

    def pause(self) -> None:
        """Pause, or go on after a pause."""
        if showing := self._showing():
            showing.paused = not showing.paused
            self._wait_then_play(showing)

    def hold(self) -> None:
        if (showing := self._showing()) and not showing.paused:
            self.pause()

    def step(self) -> None:
        self.hold()
        self._play()

    def stop(self) -> None:
        if self._showing():
            self._coach.tell(Message(_("Over to you.")))

    def _showing(self) -> Showing | None:
        activity = self._coach.activity
        return activity if isinstance(activity, Showing) else None

    def _ask(self, paused: bool, last: Guidance | None) -> None:
        coach, waiting = self._coach, Showing(paused)
        if not coach.stage.position.won:
            coach.wait(waiting)
            coach.ask(HintAnswer, _THINKING_SECONDS, lambda hint: self._hear(hint, waiting, last))

    def _hear(self, hint: HintAnswer | None, waiting: Showing, last: Guidance | None) -> None:
        coach = self._coach
        if not hint:
            coach.tell_of_no_solver()
            return
        coach.learn(hint.verdict)
        if not hint.winning:
            text = NOTHING_TO_SHOW if hint.lost else NO_WIN_FOUND
            coach.tell(Message(text, actions=coach.remedies))
        else:
            showing = Showing(waiting.paused, Guidance(coach.stage.position, hint, last))
            coach.begin(showing)
            self._wait_then_play(showing)

    def _wait_then_play(self, showing: Showing) -> None:
        if showing.guidance and not showing.paused:
            seconds = _GLANCE_SECONDS + len(str(showing.guidance.reason)) / _READING_PACE
            self._coach.scheduler.after(PAUSE, seconds, self._play)
        else:
            self._coach.scheduler.cancel(PAUSE)

    def _play(self) -> None:
        coach = self._coach
        if not coach.clock.visible:
            self.hold()
        elif (showing := self._showing()) and (shown := showing.guidance):
            coach.table.play_turn(coach.endgame.way_home or shown.moves, SOLVER)
            self._ask(showing.paused, shown)
