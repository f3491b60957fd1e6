"""“Can I still win?” and “Take me back”."""

from ..hints import locked_pairs
from .consultation import Consultation, pointing_at
from .messages import coach as messages
from .notice import BAD, GOOD, PLAIN, Notice
from .solver_link import FAILED, OFF
from .table import REFUSED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .store import Document

_FIRST_SECONDS = 3
_LONGER_SECONDS = 15
_WAY_BACK_SECONDS = 8


class Judge:
    def __init__(self, consultation: Consultation) -> None:
        self._consultation = consultation
        self._table = consultation.table
        if consultation.link.state != OFF:
            self._table.remedies = ["take-back"]
        self._table.listeners.append(self._heard)

    def judge(self, seconds: float = _FIRST_SECONDS) -> None:
        if not self._table.game.position.won:
            self._consultation.ask("verdict", seconds, self._give_verdict)

    def think_longer(self) -> None:
        self.judge(_LONGER_SECONDS)

    def take_back(self) -> None:
        self._consultation.ask("back", _WAY_BACK_SECONDS, self._go_back)

    def judge_unasked(self) -> None:
        """For the setting that keeps the verdict on show. It never talks over another notice."""
        table, absent = self._table, self._consultation.link.state in (OFF, FAILED)
        if table.preferences["always_judge"] and not table.notice and not absent:
            self.judge()

    def _heard(self, event: str) -> None:
        if event != REFUSED:
            self._table.scheduler.after("judge", 0, self.judge_unasked)

    def _give_verdict(self, answer: "Document | None") -> None:
        table = self._table
        verdict = answer["verdict"] if answer else ""
        locks = [] if verdict == "yes" else locked_pairs(table.game.position)
        if verdict in ("", "unsure") and (locks or table.dead_end):
            verdict = "no"
        if not verdict:
            table.say(self._consultation.no_solver())
            return
        title, text = messages.VERDICTS[verdict]
        if verdict == "yes":
            table.say(
                Notice(text, GOOD, title, [] if table.preferences["always_judge"] else ["show"])
            )
        elif verdict == "unsure":
            table.say(Notice(text, PLAIN, title, ["think-longer"]))
        else:
            cause = [lock.reason for lock in locks[:1]]
            marks = [(place, "locked") for lock in locks[:1] for place in lock.places]
            actions = [] if verdict == "never" or not table.game.move_count else table.remedies
            table.say(Notice(" ".join([text] + cause), BAD, title, actions, marks))

    def _go_back(self, answer: "Document | None") -> None:
        table, game = self._table, self._table.game
        if not answer:
            table.say(self._consultation.no_solver())
        elif answer["turns"] < 0 and answer["proved"]:
            title, text = messages.VERDICTS["never"]
            table.say(Notice(text, BAD, title))
        elif answer["turns"] < 0:
            table.say(Notice(messages.NO_WAY_BACK))
        elif game.attempt_start + answer["turns"] == game.cursor:
            table.say(Notice(messages.NO_NEED_TO_GO_BACK, GOOD))
        else:
            before = game.move_count
            table.go_to(game.attempt_start + answer["turns"])
            notice = Notice(messages.CAN_BE_WON, GOOD, messages.went_back(before - game.move_count))
            if answer["proved"]:
                mistake = game.turns[game.cursor][0]
                notice.text += " " + messages.gave_it_away(game.position, mistake)
                places = pointing_at(game.position, mistake)[:2]
                notice.marks = [(place, "locked") for place, _ in places]
            table.say(notice)
