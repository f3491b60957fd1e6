"""Walking through a game as it was played, and exploring from any point of it."""

from app.coach.coach import Coach
from app.coach.preview import Preview
from app.coach.progress import is_the_players, puzzle_of
from app.play.messages import GOOD, PLAIN, Message
from app.play.narration import game_name, move_made
from app.play.table import STEPPED
from app.storage.saved_game import HINT, SavedGame
from app.studies.replay import (
    ANSWERED,
    LOST,
    SUMMED_UP,
    TOLD,
    TRYING,
    WEIGHED,
    WINNABLE,
    Replay,
    message_of,
    slip_try_message,
    try_message,
    wrong_try_message,
)
from app.studies.study import Study
from app.worker.answers import Moment, ReviewAnswer
from app.worker.protocol import NEVER, NO, NO_LONGER, UNSURE, YES, VerdictAnswer
from yukon_core.habits import Slip, costliest
from yukon_core.language import Sentence, _
from yukon_core.position import Position
from yukon_core.puzzles import FAILED, MISTAKE, OPEN, SOLVED, own_puzzle

_SECONDS_BETWEEN_ANSWERS = 0.25
_SECONDS_FOR_A_TRY = 6

NOTHING_YET = _("There is nothing to review yet: no move has been made.")
REVIEW = _("Review")
PLAYING_ON = {
    True: _("You are back in the game, and it can be won."),
    False: _("You are back in the game."),
}
KEPT_AS_PLAYED = _("The game as you played it is kept too.")


def open_review(coach: Coach, attempt: SavedGame | None = None) -> None:
    """Of any attempt, or else of the table's, as far as it had come before Take me back."""
    saved, wants_the_loss = coach.table.saved, bool(coach.taken_back and not attempt)
    attempt = attempt or saved.attempt(saved.game.cursor + coach.taken_back)
    if attempt.game.turns:
        ReviewStudy(coach, attempt, wants_the_loss).open()
    else:
        coach.tell(Message(NOTHING_YET))


class ReviewStudy(Study):
    """The one writer of its `Replay`. Only “Play on from here” changes a game."""

    is_coached = True

    def __init__(self, coach: Coach, played: SavedGame, wants_the_loss: bool) -> None:
        self._wants_the_loss = wants_the_loss
        self.replay = replay = Replay(played.game)
        self._played = played
        self._all_slips: list[Slip] = []
        self._seconds_waited = 0.0
        self._verdicts: dict[Position, str] = {}
        """On positions that the player has explored."""
        self._asked_about: Position | None = None
        self._at_the_slip = ""
        """How the try stands as an answer to the slip on the board, if it is one."""
        self._why_wrong: Sentence | None = None
        heading = REVIEW, game_name(played.game.origin)
        super().__init__(coach, heading, played.attempt(replay.index))
        add = self.commands.add
        add("undo", self._step_back, lambda: self.tried or replay.index)
        add("redo", self._step_on, self._can_step_on)
        add("restart", lambda: self._browse(0), lambda: self.tried or replay.index)
        add("review-go", lambda index: self._browse(int(index)))
        add("review-next", self._go_on, lambda: replay.slips is not None)
        add("review-loss", lambda: self._browse(replay.losing_turn or 0))
        add("how-sure", lambda: self._browse(replay.index, WEIGHED))
        add("review-return", lambda: self._browse(replay.index))
        add("review-try", lambda: self._browse(replay.index, TRYING))
        add("study-again", lambda: self._browse(replay.index, TRYING))
        add("why", self._explain, lambda: replay.better and not coach.activity.hint_kind())
        add("review-play-on", self._play_on)

    def message(self) -> Message:
        if self._why_wrong:
            return wrong_try_message(self.position, self._why_wrong)
        if self._at_the_slip:
            return slip_try_message(self.replay, self._at_the_slip, self._verdict())
        if self.tried:
            return try_message(self.replay, self.tried, self._verdict(), self.position.won)
        return message_of(self.replay)

    def open(self) -> None:
        self.coach.messages.speak(review_opened(self.heading[1]))
        self.coach.stage.put_up(self)
        self.coach.workers.wake()
        self.coach.slip_log.examine(self._played, self._examined)
        self._ask()

    def leave(self) -> None:
        """If the player now knows that the game is lost, the coach offers only what can help."""
        super().leave()
        game, found = self.coach.table.game, self.replay.found
        if game.position in self.replay.positions[found.first_lost :]:
            self.coach.learn(NEVER if found.first_lost == 0 else NO_LONGER if found.loss else NO)

    def changed(self, event: str) -> None:
        self.replay.browsed = True
        self._at_the_slip, self._why_wrong = self._judge_at_the_slip()
        super().changed(event)
        if self.tried and not self._verdict() and self._asked_about != self.position:
            self._ask()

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
            ask(ReviewAnswer, _SECONDS_BETWEEN_ANSWERS, self._hear, self._played, aside=True)

    def _judged(self, position: Position, answer: VerdictAnswer | None) -> None:
        self._verdicts[position] = answer.verdict if answer else UNSURE
        if self.coach.stage.study is self:
            if position == self.position:
                self.speak()
            self._ask()

    def _hear(self, answer: ReviewAnswer | None) -> None:
        if self.coach.stage.study is not self:
            return
        self._seconds_waited += _SECONDS_BETWEEN_ANSWERS
        self.coach.workers.note_wait(self._seconds_waited)
        replay = self.replay
        had_moment, was_judged = replay.moment, replay.found.loss
        replay.learn(answer)
        if (loss := replay.found.loss) and not was_judged:
            self._remember(loss)
        has_new_moment = replay.moment and not had_moment
        is_news = has_new_moment or not answer or (answer.done and not replay.better)
        if not self._lead_on() and is_news:
            self.speak()
        self._ask()

    def _remember(self, loss: Moment) -> None:
        position = self.replay.positions[loss.index]
        self.coach.turning_points.add(position)
        is_own_mistake = loss.blame == MISTAKE and is_the_players(self._played, loss.index)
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
        if self.coach.stage.study is self:
            self._lead_on()

    def _lead_on(self) -> bool:
        """Go to the first place that matters, unless the player has begun to read or to browse."""
        replay = self.replay
        stops = replay.stops()
        if self._wants_the_loss:
            stops = [stop for stop in stops if stop == replay.losing_turn]
        if replay.browsed or not stops or replay.index in stops:
            return False
        self._browse(stops[0])
        replay.browsed = False
        return True

    def _go_on(self) -> None:
        replay = self.replay
        replay.seen.add(replay.index)
        replay.loss_was_read |= bool(replay.moment and replay.moment.blame)
        stop = replay.next_stop()
        if stop is None:
            replay.seen = set()
            self._browse(replay.index, SUMMED_UP)
        else:
            self._browse(stop)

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
        self.set_out(self._played.attempt(self.replay.index), STEPPED)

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
        coach.table.play_on(self._played, replay.index)
        kept = None if coach.table.saved is before else KEPT_AS_PLAYED
        for turn in turns:
            coach.table.play_turn(list(turn), HINT)
        if not coach.table.game.position.won:
            tone = GOOD if can_win else PLAIN
            coach.tell(Message(PLAYING_ON[can_win], tone, footnote=kept))


def review_opened(game: Sentence) -> Sentence:
    return _("Review of {game}.", game=game)
