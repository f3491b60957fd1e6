"""Walking through a game as it was played, and exploring from any point of it."""

from app.coach.coach import RESTING, Coach
from app.coach.preview import Preview
from app.coach.progress import is_the_players, puzzle_of
from app.play.messages import GOOD, PLAIN, Message
from app.play.narration import game_name, move_made
from app.play.table import STEPPED
from app.storage.saved_game import HINT, SavedGame
from app.studies.replay import (
    ANSWERED,
    SUMMARY,
    TOLD,
    TRYING,
    WEIGHED,
    Replay,
    message_of,
    slip_try_message,
    try_message,
    wrong_try_message,
)
from app.studies.report import LINES, LOST, SEARCHING, WINNABLE
from app.studies.study import Study
from app.worker.answers import Moment, ReviewAnswer
from app.worker.protocol import NEVER, NO, NO_LONGER, UNSURE, YES, VerdictAnswer
from yukon_core.game import RESTART
from yukon_core.habits import Slip, costliest
from yukon_core.language import Sentence, _, paragraph
from yukon_core.position import Position
from yukon_core.puzzles import FAILED, MISTAKE, OPEN, SOLVED, own_puzzle

_SECONDS_BETWEEN_ANSWERS = 0.25
_SECONDS_FOR_A_TRY = 6

PLAYING_ON = {
    True: _("You are back in the game, and it can be won."),
    False: _("You are back in the game."),
}


def whole_attempt(saved: SavedGame) -> SavedGame:
    """The present one, with any moves of it that have been taken back."""
    return saved.attempt((saved.game.turns + [RESTART]).index(RESTART, saved.game.cursor))


def open_review(coach: Coach, attempt: SavedGame | None = None) -> None:
    attempt = attempt or whole_attempt(coach.table.saved)
    if attempt.game.turns:
        ReviewStudy(coach, attempt).open()
    else:
        coach.tell(Message(_("There is nothing to review yet: no move has been made.")))


class ReviewStudy(Study):
    """The one writer of its `Replay`. Only “Play on from here” changes a game."""

    is_coached = True

    def __init__(self, coach: Coach, played: SavedGame) -> None:
        self.replay = replay = Replay(played, coach.has_solver)
        replay.index = 0 if replay.won else replay.last
        self._all_slips: list[Slip] = []
        self._seconds_waited = self._asked_at = 0.0
        self._spoken: list[Sentence] = [SEARCHING]
        self._patience: float = ReviewAnswer.PATIENCE * played.game.variant.decks
        self._verdicts: dict[Position, str] = {}
        """On positions that the player has explored."""
        self._asked_about: Position | None = None
        self._at_the_slip = ""
        """How the try stands as an answer to the slip on the board, if it is one."""
        self._why_wrong: Sentence | None = None
        heading = _("Review"), game_name(played.game.origin)
        super().__init__(coach, heading, played.attempt(replay.index))
        add = self.commands.add
        add("undo", self._step_back, lambda: self.tried or replay.index)
        add("redo", self._step_on, self._can_step_on)
        add("restart", lambda: self._browse(0), lambda: self.tried or replay.index)
        add("review-go", lambda index: self._browse(int(index)))
        add("summary", lambda: self._browse(replay.index, SUMMARY))
        add("think-longer", self._think_longer, lambda: replay.is_out_of_time and self._is_idle())
        add("how-sure", lambda: self._browse(replay.index, WEIGHED))
        add("review-return", lambda: self._browse(replay.index))
        add("review-try", lambda: self._browse(replay.index, TRYING))
        add("study-again", lambda: self._browse(replay.index, TRYING))
        add("why", self._explain, lambda: replay.better and not coach.activity.hint_kind())
        add("review-play-on", self._play_on)

    @property
    def is_at_the_summary(self) -> bool:
        """A move, a refusal or a hint takes its place where there is no room for both."""
        return self.replay.telling == SUMMARY and not self.tried and self._is_idle()

    def message(self) -> Message:
        if self._why_wrong:
            return wrong_try_message(self.position, self._why_wrong)
        if self._at_the_slip:
            return slip_try_message(self.replay, self._at_the_slip, self._verdict())
        if self.tried:
            return try_message(self.replay, self.tried, self._verdict(), self.position.won)
        return message_of(self.replay)

    def open(self) -> None:
        self.coach.messages.speak(_("Review of {game}.", game=self.heading[1]))
        self.coach.stage.put_up(self)
        self.coach.workers.wake()
        self.coach.scheduler.run("report", self.replay.look_over(), lambda _: self._tell_news())
        self.coach.slip_log.examine(self.replay.played, self._examined)
        self._ask()

    def leave(self) -> None:
        """If the player now knows that the game is lost, the coach offers only what can help."""
        super().leave()
        game, found = self.coach.table.game, self.replay.found
        if game.position in self.replay.positions[found.first_lost :]:
            self.coach.learn(NEVER if found.first_lost == 0 else NO_LONGER if found.loss else NO)

    def speak(self) -> None:
        if self.is_at_the_summary:
            self._spoken = [SEARCHING]
            self._tell_news()
        else:
            super().speak()

    def changed(self, event: str) -> None:
        self._at_the_slip, self._why_wrong = self._judge_at_the_slip()
        super().changed(event)
        if self.tried and not self._verdict() and self._asked_about != self.position:
            self._ask()

    def _is_idle(self) -> bool:
        return self.coach.activity is RESTING and not self.coach.messages.passing

    def _judge_at_the_slip(self) -> tuple[str, Sentence | None]:
        """Whoever plays on past the answer, or was not asked for one, is exploring."""
        replay, slip, tried = self.replay, self.replay.slip, self.tried
        if not slip or replay.moment or not tried:
            return "", None
        puzzle = puzzle_of(slip)
        if not puzzle or puzzle.judge(tried[:-1]) != OPEN:
            return "", None
        outcome = puzzle.judge(tried)
        if outcome != SOLVED and replay.telling not in (TRYING, ANSWERED):
            return "", None
        return outcome, puzzle.why_failed(tried) if outcome == FAILED else None

    def _verdict(self) -> str:
        """On the position that the try has led to. It is empty while the solver is at work."""
        replay, position = self.replay, self.position
        is_the_better_plan = replay.moment and replay.moment.better[: len(self.tried)] == self.tried
        if position.won or is_the_better_plan:
            return YES
        played = replay.positions.index(position) if position in replay.positions else -1
        if LOST in (replay.standing(replay.index), replay.standing(played)):
            return NO
        if played >= 0 and replay.standing(played) == WINNABLE:
            return YES
        return self._verdicts.get(position, "")

    def _ask(self) -> None:
        """What the player waits for comes first."""
        ask, position = self.coach.ask, self.position
        self._asked_about = None
        if self.tried and not self._verdict():
            self._asked_about = position
            ask(VerdictAnswer, _SECONDS_FOR_A_TRY, lambda a: self._judged(position, a), aside=True)
        elif self.replay.is_searching:
            self._asked_at = self.coach.scheduler.now()
            ask(ReviewAnswer, _SECONDS_BETWEEN_ANSWERS, self._hear, self.replay.played, aside=True)

    def _judged(self, position: Position, answer: VerdictAnswer | None) -> None:
        self._verdicts[position] = answer.verdict if answer else UNSURE
        if self.coach.stage.study is self:
            if position == self.position:
                self.speak()
            self._ask()

    def _hear(self, answer: ReviewAnswer | None) -> None:
        if self.coach.stage.study is not self:
            return
        replay, had_moment, was_judged = self.replay, self.replay.moment, self.replay.found.loss
        self._seconds_waited += self.coach.scheduler.now() - self._asked_at
        self.coach.workers.note_wait(self._seconds_waited)
        replay.learn(answer, self.coach.workers.is_fast or self._seconds_waited < self._patience)
        if replay.is_out_of_time:
            self.coach.workers.listeners.append(self._go_on_if_fast)
        if (loss := replay.found.loss) and not was_judged:
            self._remember(loss)
        if replay.moment and not had_moment and replay.telling != SUMMARY:
            self.speak()
        self._tell_news()
        self._ask()

    def _go_on_if_fast(self) -> None:
        if (
            self.coach.workers.is_fast
            and self.replay.is_out_of_time
            and self.coach.stage.study is self
        ):
            self._think_longer()

    def _think_longer(self) -> None:
        self._patience, self.replay.is_out_of_time = float("inf"), False
        self.coach.workers.speed_up()
        self.coach.messages.speak(SEARCHING)
        self._ask()

    def _tell_news(self) -> None:
        """Each line of the summary is read out as it comes."""
        lines = self.replay.lines()
        for text, _index, links in [lines[name] for name in LINES if name in lines]:
            if text not in self._spoken and self.coach.stage.study is self:
                self._spoken.append(text)
                self.coach.messages.speak(paragraph([text] + [label for _at, label in links]))

    def _remember(self, loss: Moment) -> None:
        position = self.replay.positions[loss.index]
        self.coach.turning_points.add(position)
        is_own_mistake = loss.blame == MISTAKE and is_the_players(self.replay.played, loss.index)
        if is_own_mistake and (puzzle := own_puzzle(position, loss.move, loss.better)):
            self.coach.slip_log.progress.add(puzzle)
        self._keep_the_losing_slip()

    def _keep_the_losing_slip(self) -> None:
        """It makes a puzzle even if it is not clear. The slips or the loss may be found first."""
        loss = self.replay.found.loss
        for slip in self._all_slips:
            if loss and slip.turn == loss.index and (puzzle := puzzle_of(slip)):
                self.coach.slip_log.progress.add(puzzle)

    def _examined(self, slips: list[Slip]) -> None:
        self._all_slips, self.replay.slips = slips, costliest(slips)
        self.coach.slip_log.make_puzzles(slips)
        self._keep_the_losing_slip()
        self._tell_news()

    def _step_back(self) -> None:
        if self.tried:
            self.undo()
        else:
            self._browse(self.replay.index - 1)

    def _can_step_on(self) -> bool:
        return self.saved.game.can_redo if self.tried else self.replay.index < self.replay.last

    def _step_on(self) -> None:
        """Through a try that was undone, or else through the game."""
        replay = self.replay
        if self.tried:
            self.saved.game.redo()
            self.changed(STEPPED)
            return
        self.coach.messages.speak(move_made(self.position, replay.turns[replay.index][0]))
        self._browse(replay.index + 1)

    def _browse(self, index: int, telling: str = TOLD) -> None:
        self.replay.index, self.replay.telling = max(0, min(index, self.replay.last)), telling
        self.set_out(self.replay.played.attempt(self.replay.index), STEPPED)

    def _explain(self) -> None:
        """As for a hint: the reason and then a longer plan, or the plan at once if asked again."""
        replay, plan = self.replay, self.replay.better
        again = replay.telling == ANSWERED and not self.tried and len(plan) > 1
        if not again:
            self._browse(replay.index, ANSWERED)
        if len(plan) > 1:
            Preview(self.coach, plan, None if again else self.message())

    def _play_on(self) -> None:
        """The moves of a try were found with the coach's help, and are signed so."""
        coach, replay = self.coach, self.replay
        could_win = replay.standing(replay.index) == WINNABLE
        can_win = self._verdict() == YES if self.tried else could_win
        turns = self.saved.game.turns[replay.index : self.saved.game.cursor]
        before = coach.table.saved
        coach.table.play_on(self.replay.played, replay.index)
        kept = None if coach.table.saved is before else _("The game as you played it is kept too.")
        for turn in turns:
            coach.table.play_turn(list(turn), HINT)
        if not coach.table.game.position.won:
            tone = GOOD if can_win else PLAIN
            coach.tell(Message(PLAYING_ON[can_win], tone, footnote=kept))
