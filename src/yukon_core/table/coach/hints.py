"""The Hint button: a winning hint where the solver knows one, and otherwise a fair one."""

from ...hints import explanation, fair_hint_slices
from ...language import Sentence
from ...moves import Move
from ...position import Position
from ...protocol.hints import FairHintAnswer, HintAnswer
from ..play.notice import GOOD, PLAIN, Notice
from ..play.outlook import Outlook
from ..play.places import pointing_at
from ..play.table import Table
from ..play.voice import Voice
from ..saves.preferences import Preferences
from . import wording
from .asking import Asker, Waiting
from .link import FAILED, OFF, SolverLink
from .state import Activity, Coach

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...hints import Hint

_THINKING_SECONDS = 4


class FindingHint(Waiting):
    pass


class Hinting(Activity):
    """A hint stands, and a second press plays it."""

    def __init__(
        self,
        position: Position,
        hint: HintAnswer,
        reason: Sentence,
        footnote: Sentence,
        actions: "Sequence[str]",
    ) -> None:
        self.hint = hint
        self.reason = reason
        self.footnote = footnote
        self._actions = actions
        self._marks = pointing_at(position, hint.moves[0])

    def notice(self) -> Notice:
        winning = self.hint.winning
        tone, title = (GOOD, wording.WINNING_HINT) if winning else (PLAIN, wording.FAIR_HINT)
        return Notice(self.reason, tone, title, self._actions, self._marks, self.footnote)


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
        self._plan: tuple[Position, list[Move], str] | None = None
        """Where a fair hint leads, the rest of its plan, and the solver's state at the time."""
        self._told_of_failure = False
        link.listeners.append(self._link_changed)

    def press(self) -> None:
        activity = self._coach.activity
        if self._table.game.position.won or isinstance(activity, FindingHint):
            return
        if not isinstance(activity, Hinting):
            self._find()
        elif self._voice.remark:
            self._coach.begin(activity)  # A hint that is out of sight is not played unread.
        else:
            self._table.play(activity.hint.moves[0])

    def _find(self) -> None:
        position, link = self._table.game.position, self._link
        fair_only = self._preferences["fair_hints_only"]
        if self._plan and (self._plan[0], self._plan[2]) == (position, link.state):
            self._show(HintAnswer(self._plan[1], explanation(position, self._plan[1])))
        elif link.state not in (OFF, FAILED):
            kind = FairHintAnswer if fair_only else HintAnswer
            self._asker.ask(kind, _THINKING_SECONDS, self._answered, FindingHint(link))
        else:
            self._think_here()

    def _think_here(self) -> None:
        work = fair_hint_slices(self._table.game.position, True)
        self._asker.think_here(work, self._thought, FindingHint(self._link))

    def _thought(self, hint: "Hint | None") -> None:
        self._show(HintAnswer(list(hint.moves), hint.sentence) if hint else HintAnswer([], None))

    def _answered(self, hint: HintAnswer | None) -> None:
        if hint:
            self._show(hint)
        else:
            self._think_here()

    def _show(self, hint: HintAnswer) -> None:
        game, coach, dead_end = self._table.game, self._coach, self._outlook.dead_end
        self._plan = None
        lost = hint.lost and not dead_end
        remedies = () if lost and not game.move_count else coach.remedies
        if hint.reason:
            if hint.moves[1:] and not hint.lost:
                self._plan = game.position.play(hint.moves[0]), hint.moves[1:], self._link.state
            footnote, actions = (wording.NO_WIN_LEFT, remedies) if lost else (self._footnote(), ())
            coach.begin(Hinting(game.position, hint, hint.reason, footnote, actions))
        elif dead_end:
            coach.tell(self._outlook.dead_end_notice(remedies))
        else:
            no_win = wording.NO_WIN_LEFT if lost else None
            coach.tell(Notice(wording.NO_HINT, actions=remedies, footnote=no_win))

    def _footnote(self) -> Sentence:
        if self._link.state == FAILED and not self._told_of_failure:
            self._told_of_failure = True
            return wording.SOLVER_FAILED
        return wording.PRESS_AGAIN

    def _link_changed(self) -> None:
        activity = self._coach.activity
        if isinstance(activity, Hinting) and not activity.hint.lost and not self._told_of_failure:
            activity.footnote = self._footnote()
            if self._told_of_failure:
                self._voice.speak(activity.footnote)
