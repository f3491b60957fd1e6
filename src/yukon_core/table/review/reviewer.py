"""Opening and closing a review. Only “Play on from here”, which ends one, changes the game."""

from ...game import Game
from ...protocol.review import ReviewAnswer
from ...protocol.verdicts import NEVER, NO_LONGER
from ..coach.link import SolverLink
from ..coach.rehearsal import Rehearsal
from ..coach.state import INTERRUPTED, Coach
from ..play.notice import GOOD, Notice
from ..play.stage import Stage
from ..play.table import Table
from ..play.voice import Voice
from . import wording
from .replay import Replay
from .walk import Walk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...protocol.question import Json
    from ..play.scheduler import Scheduler

_SECONDS_BETWEEN_ANSWERS = 0.25


class Reviewer:
    """A review is the coach's activity, so any other, or a change in the game, ends it."""

    def __init__(
        self,
        coach: Coach,
        link: SolverLink,
        table: Table,
        stage: Stage,
        voice: Voice,
        scheduler: "Scheduler",
        rehearsal: Rehearsal,
    ) -> None:
        self._coach = coach
        self._link = link
        self._table = table
        self._stage = stage
        self._voice = voice
        self._scheduler = scheduler
        self._rehearsal = rehearsal
        coach.events.on(INTERRUPTED, self._interrupted)

    @property
    def replay(self) -> Replay | None:
        """The review that is on the board."""
        study = self._stage.study
        return study.replay if isinstance(study, Walk) else None

    def open(self, game: Game) -> None:
        """Review any game's present attempt, up to its cursor or as Take me back found it."""
        on_the_table = _course(game) == _course(self._table.game)
        taken_back = self._coach.taken_back if game is self._table.game else 0
        if not game.move_count and not taken_back:
            self._coach.tell(Notice(wording.NOTHING_YET))
            return
        self._table.tick()
        replay = Replay(game, game.cursor + taken_back, on_the_table)
        walk = Walk(replay, self._link, self._stage, self._voice, self._scheduler, self._rehearsal)
        walk.commands["review-close"] = lambda _: self.close()
        walk.commands["review-play-on"] = lambda _: self._play_on(replay)
        self._coach.begin(walk, aloud=False)
        self._stage.put_up(walk)
        self._voice.speak(wording.opened(game.variant.title, game.number))
        self._ask(walk)

    def close(self) -> None:
        self._coach.rest()
        self._voice.speak(wording.CLOSED)

    def _ask(self, walk: Walk) -> None:
        question = walk.replay.question(ReviewAnswer.ASK, _SECONDS_BETWEEN_ANSWERS)
        self._link.ask(question.to_json(), lambda data: self._answered(walk, data))

    def _answered(self, walk: Walk, data: "Json | None") -> None:
        if walk is self._stage.study:
            answer = ReviewAnswer.from_json(data) if data else None
            walk.hear(answer)
            if answer and not answer.done:
                self._ask(walk)
            elif answer and walk.replay.on_the_table and not self._coach.taken_back:
                self._remember(answer)

    def _remember(self, found: ReviewAnswer) -> None:
        """The player now knows that the game is lost, so the coach offers only what can help."""
        if found.first_lost == 0:
            self._coach.learn(NEVER)
        elif found.loss:
            self._coach.learn(NO_LONGER)

    def _play_on(self, replay: Replay) -> None:
        """As Undo would, go back to before the loss. Then play the move that was found."""
        trial, table = replay.trial, self._table
        table.go_to(table.game.attempt_start + replay.index)
        if trial and trial.accepted:
            table.play(trial.move)
        if not table.game.position.won:
            self._coach.tell(Notice(wording.PLAYING_ON, GOOD))

    def _interrupted(self) -> None:
        if self.replay:
            self._table.tick()
            self._stage.put_up(None)


def _course(game: Game) -> object:
    """The same for a game and for the copy of it that Records opens."""
    return game.variant, game.number, game.turns[: game.cursor]
