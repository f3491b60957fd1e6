"""Walking through a game under review, and trying another move where it was lost."""

from ...hints import safe_moves
from ...hints.reasons import is_swap
from ...moves import Move
from ...position import Position
from ...protocol import verdicts
from ...protocol.review import ReviewAnswer
from ..coach.link import SolverLink
from ..coach.rehearsal import Rehearsal
from ..coach.state import Activity
from ..coach.wording import NOTHING_TO_EXPLAIN
from ..play.events import MOVED, STEPPED
from ..play.notice import Notice
from ..play.stage import Stage
from ..play.voice import Voice
from ..play.wording import move_made
from . import wording
from .notices import notice_of
from .replay import ANSWERED, KEEPS, LOSES, PUTS_OFF, SAME, SOLVED, TRYING, UNSURE, Replay, Trial

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ...protocol.question import Json
    from ..play.scheduler import Scheduler

_SECONDS_FOR_A_TRIAL = 6
_SECONDS_ON_THE_BOARD = 1.2


class Walk(Activity):
    """The stage's study during a review, and the one writer of its `Replay`."""

    is_running = True

    def __init__(
        self,
        replay: Replay,
        link: SolverLink,
        stage: Stage,
        voice: Voice,
        scheduler: "Scheduler",
        rehearsal: Rehearsal,
    ) -> None:
        self.replay = replay
        self._link = link
        self._stage = stage
        self._voice = voice
        self._scheduler = scheduler
        self._rehearsal = rehearsal
        self.commands: dict[str, Callable[[str], object]] = {
            "undo": lambda _: self._browse(replay.index - 1),
            "redo": lambda _: self._browse(replay.index + 1),
            "restart": lambda _: self._browse(0),
            "review-go": lambda index: self._browse(int(index)),
            "review-loss": lambda _: self._browse(replay.next_stop()),
            "review-next-miss": lambda _: self._browse(replay.next_stop()),
            "review-try": lambda _: self._reach(TRYING),
            "why": lambda _: self._explain(),
        }

    @property
    def position(self) -> Position:
        return self.replay.position

    def notice(self) -> Notice:
        return notice_of(self.replay)

    def controls(self) -> "Sequence[str]":
        return self.notice().actions

    def hear(self, answer: ReviewAnswer | None) -> None:
        """Take in what the adviser has found, and go to the first place that matters."""
        replay = self.replay
        index, moment = replay.index, replay.moment
        if answer:
            replay.learn(answer)
        else:
            replay.cut_off = True
        if not replay.browsed and replay.stops():
            replay.go_to(replay.stops()[0])
        if replay.index != index:
            self._stage.study_changed(STEPPED)
        is_new = replay.moment and not moment
        if is_new or not answer or (answer.done and not replay.moment):
            self._speak()

    def play(self, move: Move) -> None:
        replay, moment = self.replay, self.replay.moment
        if not moment or not moment.blame or replay.stage in (SOLVED, ANSWERED):
            self._stage.refuse(wording.LOOK_ONLY)
        elif replay.trial and replay.trial.on_board:
            self._stage.refuse(wording.ONE_AT_A_TIME)
        else:
            self._voice.speak(move_made(replay.position, move))
            replay.browsed, replay.stage = True, TRYING
            replay.trial = trial = Trial(move, replay.position.play(move))
            self._stage.study_changed(MOVED)
            if move in (moment.move, moment.better[0]):
                self._settle(trial, SAME if move == moment.move else self._kept(move))
            else:
                question = replay.question(verdicts.VerdictAnswer.ASK, _SECONDS_FOR_A_TRIAL, move)
                self._link.ask(question.to_json(), lambda data: self._judged(trial, data))

    def _browse(self, index: int | None) -> None:
        replay, before = self.replay, self.replay.index
        if index is None or index == before or not 0 <= index <= replay.last:
            return
        replay.browsed = True
        replay.go_to(index)
        if index == before + 1:
            self._voice.speak(move_made(replay.positions[before], replay.turns[before][0]))
        self._changed()

    def _reach(self, stage: str) -> None:
        self.replay.browsed = True
        self.replay.go_to(self.replay.index)
        self.replay.stage = stage
        self._changed()

    def _explain(self) -> None:
        """As for a hint: the reason and then a longer plan, or the plan at once if asked again."""
        moment = self.replay.moment
        if not moment:
            self._stage.refuse(NOTHING_TO_EXPLAIN)
        elif len(moment.better) == 1:
            self._reach(ANSWERED)
        elif self.replay.stage == ANSWERED:
            self._rehearsal.start(moment.better, None)
        else:
            self._reach(ANSWERED)
            self._rehearsal.start(moment.better, self.notice())

    def _judged(self, trial: Trial, data: "Json | None") -> None:
        verdict = verdicts.VerdictAnswer.from_json(data).verdict if data else verdicts.UNSURE
        if verdict == verdicts.YES:
            self._settle(trial, self._kept(trial.move))
        else:
            self._settle(trial, UNSURE if verdict == verdicts.UNSURE else LOSES)

    def _kept(self, move: Move) -> int:
        before, moment = self.replay.positions[self.replay.index], self.replay.moment
        idle = is_swap(before, move) or move in safe_moves(before)
        begins_the_plan = moment and move == moment.better[0]
        return PUTS_OFF if idle and not begins_the_plan and not before.turns_a_card(move) else KEEPS

    def _settle(self, trial: Trial, outcome: int) -> None:
        if self._is_on_the_board(trial):
            trial.outcome = outcome
            if not trial.accepted:
                self._speak()
            self._scheduler.after("trial", _SECONDS_ON_THE_BOARD, lambda: self._take_back(trial))

    def _take_back(self, trial: Trial) -> None:
        if self._is_on_the_board(trial):
            trial.on_board = False
            self._stage.study_changed(STEPPED)
            if trial.accepted:
                self.replay.stage = SOLVED
                self._speak()

    def _is_on_the_board(self, trial: Trial) -> bool:
        return self._stage.study is self and self.replay.trial is trial and trial.on_board

    def _changed(self) -> None:
        self._stage.study_changed(STEPPED)
        self._speak()

    def _speak(self) -> None:
        self._voice.speak(self.notice().in_full())
