"""“Can I still win?” and “Take me back”."""

from ...hints import locked_pairs
from ...language import paragraph
from ...protocol.review import ReviewAnswer
from ...protocol.verdicts import NEVER, NO, UNSURE, YES, VerdictAnswer, WayBackAnswer
from ..play.events import CHANGED
from ..play.notice import BAD, GOOD, PLAIN, Notice
from ..play.outlook import Outlook
from ..play.places import landing, lifted
from ..play.table import Table
from ..play.voice import Voice
from ..saves.preferences import Preferences
from . import wording
from .asking import Asker
from .link import FAILED, OFF, SolverLink
from .state import RESTING, Coach, Told

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.scheduler import Scheduler

_FIRST_SECONDS = 3
_LONGER_SECONDS = 15
_WAY_BACK_SECONDS = 8
_BLAME_SECONDS = 20


class Verdicts:
    def __init__(
        self,
        coach: Coach,
        asker: Asker,
        link: SolverLink,
        table: Table,
        outlook: Outlook,
        preferences: Preferences,
        voice: Voice,
        scheduler: "Scheduler",
    ) -> None:
        self._coach = coach
        self._asker = asker
        self._link = link
        self._table = table
        self._outlook = outlook
        self._preferences = preferences
        self._voice = voice
        self._scheduler = scheduler
        table.events.on(CHANGED, self._judge_soon)

    def judge(self, seconds: float = _FIRST_SECONDS) -> None:
        if not self._table.game.position.won:
            self._asker.ask(VerdictAnswer, seconds, self._give_verdict)

    def think_longer(self) -> None:
        self.judge(_LONGER_SECONDS)

    def take_back(self) -> None:
        self._asker.ask(WayBackAnswer, _WAY_BACK_SECONDS, self._go_back)

    def judge_unasked(self) -> None:
        """For the setting that keeps the verdict on show. It never talks over another message."""
        quiet = self._coach.activity is RESTING and not self._voice.remark
        if self._preferences["always_judge"] and quiet and self._link.state not in (OFF, FAILED):
            self.judge()

    def _judge_soon(self) -> None:
        if self._preferences["always_judge"]:
            self._scheduler.after("judge", 0, self.judge_unasked)

    def _give_verdict(self, answer: VerdictAnswer | None) -> None:
        game, coach = self._table.game, self._coach
        verdict = answer.verdict if answer else ""
        locks = [] if verdict == YES else locked_pairs(game.position)[:1]
        if verdict in ("", UNSURE) and (locks or self._outlook.dead_end):
            verdict = NO
        if not verdict:
            coach.tell(self._asker.no_solver())
            return
        coach.learn(verdict)
        title, text = wording.VERDICTS[verdict]
        if verdict == YES:
            actions = [] if self._preferences["always_judge"] else ["show"]
            coach.tell(Notice(text, GOOD, title, actions))
        elif verdict == UNSURE:
            coach.tell(Notice(text, PLAIN, title, ["think-longer"]))
        else:
            text = paragraph([text] + [lock.sentence for lock in locks])
            marks = [(place, "locked") for lock in locks for place in lock.places]
            remedies = coach.remedies if game.move_count else ()
            coach.tell(Notice(text, BAD, title, remedies, marks))

    def _go_back(self, answer: WayBackAnswer | None) -> None:
        game, coach = self._table.game, self._coach
        if not answer:
            coach.tell(self._asker.no_solver())
        elif answer.turns < 0 and answer.proved:
            coach.learn(NEVER)
            title, text = wording.VERDICTS[NEVER]
            coach.tell(Notice(text, BAD, title))
        elif answer.turns < 0:
            coach.tell(Notice(wording.NO_WAY_BACK))
        elif game.attempt_start + answer.turns == game.cursor:
            coach.learn(YES)
            coach.tell(Notice(wording.NO_NEED_TO_GO_BACK, GOOD))
        else:
            self._step_back(answer)

    def _step_back(self, answer: WayBackAnswer) -> None:
        """Go back at once. Whose fault the loss was takes longer to find, and follows."""
        game, coach = self._table.game, self._coach
        whole_game, before = self._asker.question(ReviewAnswer, _BLAME_SECONDS), game.move_count
        self._table.go_to(game.attempt_start + answer.turns)
        coach.learn(YES)
        coach.taken_back = len(whole_game.turns) - answer.turns
        title = wording.went_back(before - game.move_count)
        if not answer.proved:
            coach.tell(Notice(wording.CAN_BE_WON, GOOD, title))
            return
        position, move = game.position, game.turns[game.cursor][0]
        text = paragraph([wording.CAN_BE_WON, wording.gave_it_away(position, move)])
        marks = [(find(position, move), "named") for find in (lifted, landing)]

        def add_blame(review: ReviewAnswer | None) -> None:
            if review and (loss := review.loss) and loss.index == answer.turns and loss.finding:
                blamed = Notice(paragraph([text, loss.finding]), GOOD, title, ["review"], marks)
                coach.begin(Told(blamed), aloud=False)
                self._voice.speak(loss.finding)

        coach.tell(Notice(text, GOOD, title, ["review"], marks))
        self._asker.follow_up(ReviewAnswer, whole_game, add_blame)
